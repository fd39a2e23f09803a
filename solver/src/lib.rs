//! Proves that puzzles can be won, or that they cannot, [proves the goals](prove_goal) of arenas and reefs,
//! and measures their [`balance()`].
//!
//! [`solve`] finds a solution, [`shorten`] improves one, [`analyze`] explores every position, [`suggest`]
//! and [`what_if`] try small changes, [`storyboard`] and [`other_ways`] explain a solution, [`repair`] closes its
//! bypasses, [`mend`] makes it win again after an edit, [`join`] makes one of waypoints, [`generate`] grows new puzzles, and [`check`] gives the verdict
//! that CI and the editor show. All use rayon's current pool, keep to a [`Budget`], and can be watched
//! and cancelled from another thread through a [`Monitor`].

mod analysis;
mod balance;
mod budget;
mod check;
mod explain;
mod generator;
mod goal;
mod join;
mod mend;
mod platform;
mod repair;
mod search;
mod solve;
mod space;
mod suspects;
#[cfg(test)]
mod tests;
mod walk;

pub use analysis::{Analysis, Detail, Heat, Order, PositionCounts, analyze};
pub use balance::{
    BadSweep, Balance, Death, Estimate, Run, Sweep, balance, check_ranges, describe, percentile,
    play_runs,
};
pub use budget::{Budget, Limit, Monitor};
pub use check::{CheckStep, Checked, PuzzleSearch, check, check_game, holding_requirements};
pub use explain::{Moment, OtherWays, Way, other_ways, storyboard};
pub use generator::{BadFrame, Generated, GeneratorReport, GeneratorSettings, generate};
pub use goal::{BOTS_OF_EACH_SKILL, GoalProof, WinningRun, prove_goal};
pub use join::{Stretch, join, line_through};
pub use mend::{Mended, mend};
pub use repair::{Repair, repair};
pub use solve::{
    Advice, Algorithm, Change, Edit, Effort, Lock, Outcome, Prospect, Verdict, WhatIf, WhatIfQuery,
    best_prospect, effort, prospect, shorten, solve, suggest, try_edits, what_if,
};
pub use walk::walk_to;
