//! What a player did in a game's puzzles, as one small file, and what a designer learns from it.
//!
//! A [`Record`] holds only the actions. A [`LevelReport`] plays them again, so it shows nothing that
//! the rules do not allow, whoever wrote the file.

mod idea;
mod record;
mod report;

pub use record::{Action, BadRecord, PlaySession, RECORD_EXTENSION, Record, fingerprint};
pub use report::{Attempt, Ending, LevelReport, PlayerReport};
