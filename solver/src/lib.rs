//! Proves that puzzles can be won, or that they cannot.
//!
//! [`solve`] finds a solution, [`analyze`] explores every position, and [`check`] gives the verdict
//! that CI and the editor show. All three use rayon's current pool, keep to a [`Budget`], and can be
//! watched and cancelled from another thread through a [`Monitor`].

mod advice;
mod analysis;
mod budget;
mod check;
mod diagnosis;
pub mod files;
mod job;
mod search;
mod solve;
mod space;
#[cfg(test)]
mod tests;

pub use advice::{Advice, advise};
pub use analysis::{Analysis, Census, analyze};
pub use budget::{Budget, Limit, Monitor};
pub use check::{Checked, check, check_all};
pub use job::Job;
pub use solve::{Algorithm, Outcome, Verdict, solve};
