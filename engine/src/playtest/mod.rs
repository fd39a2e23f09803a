//! What a player did in a game's levels, as one small file, and what a designer learns from it.
//!
//! A [`Record`] holds the actions, and the puzzles that they were in. A [`LevelReport`] plays them again, so it shows nothing that
//! the rules do not allow, whoever wrote the file.

mod feedback;
mod goal_runs;
mod idea;
mod play_session;
mod record;
mod report;

pub use feedback::{Feedback, Note};
pub use goal_runs::{GoalRun, PlayerRuns};
pub use play_session::{Action, PlaySession, fingerprint};
pub use record::{BadRecord, RECORD_EXTENSION, Record};
pub use report::{Attempt, Ending, LevelReport, PlayedVersion, PlayerReport};
