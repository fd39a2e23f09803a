//! Proves that puzzles can be won, or that they cannot, and measures the [`balance()`] of arenas and
//! reefs.
//!
//! [`solve`] finds a solution, [`analyze`] explores every position, [`suggest`] tries every change
//! of one tile, and [`check`] gives the verdict that CI and the editor show. All use rayon's current
//! pool, keep to a [`Budget`], and can be watched and cancelled from another thread through a
//! [`Monitor`].

mod advice;
mod analysis;
mod balance;
mod budget;
mod check;
mod diagnosis;
pub mod files;
mod heat;
mod job;
mod locks;
mod memory;
mod orders;
mod search;
mod solve;
mod space;
mod suggestion;
#[cfg(test)]
mod tests;

pub use advice::{Advice, Prospect, advise, prospect};
pub use analysis::{Analysis, Census, Detail, analyze};
pub use balance::{Balance, Death, Estimate, Run, balance, check_ranges, describe, percentile};
pub use budget::{Budget, Limit, Monitor};
pub use check::{Checked, PuzzleSearch, check, check_all};
pub use files::ids::{repeated_id_in_folder, repeated_ids};
pub use heat::Heat;
pub use job::Job;
pub use orders::Order;
pub use solve::{Algorithm, Outcome, Verdict, solve};
pub use suggestion::{Edit, suggest};
