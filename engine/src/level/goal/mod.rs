//! Runs of arenas and reefs that are logged, and the goals that win them.
//!
//! A [`Referee`] passes each input through a [`RunLog`] to a world, and says how the goal stands. An [`Attempt`] is the two
//! together. Nothing else touches such a world, so the log is the whole run. A [`Pilot`] is a bot that goes for the goal.

mod attempt;
mod flaws;
mod pilot;
mod referee;
mod world;

pub use attempt::Attempt;
pub(crate) use flaws::flaws;
pub use pilot::{Pilot, Routes};
pub use referee::{Referee, RunEnding};
pub use world::RunWorld;

pub use crate::sim::goal::{GoalSettings, Medal, Reach, RunDesign};
pub use crate::sim::run_log::{Action, BadRun, Inputs, RunLog};
