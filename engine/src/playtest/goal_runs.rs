//! Runs at the goals of arenas and reefs, as a record keeps them and as a report lists them.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::play_session::shortened;
use crate::goal::RunLog;
use crate::level::Reading;

/// One run, to its end or until it was given up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GoalRun {
    /// Random, so that two windows can add to one record.
    pub(super) id: u32,
    level: String,
    pub(super) fingerprint: u32,
    /// All that the player did. Only playing it again tells whether it wins.
    pub run: RunLog,
    /// Where the player died. It is stated, so that it outlives an edit of the level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub death: Option<Vec2>,
}

impl GoalRun {
    /// `id` should be random.
    pub fn new(id: u32, level: &Reading, run: RunLog, death: Option<Vec2>) -> Self {
        Self {
            id,
            level: shortened(&level.id()),
            fingerprint: level.gameplay_fingerprint(),
            run,
            death,
        }
    }

    /// Whether it was of the level with this id, in any version.
    pub fn is_of_level(&self, id: &str) -> bool {
        self.level == shortened(id)
    }
}

/// One player's runs at one goal.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayerRuns {
    /// The name that they gave, or else such as "Player 2".
    pub name: String,
    /// What they thought of the level, in any version.
    pub note: super::Note,
    /// Those in the level as it is now, from the first.
    pub runs: Vec<GoalRun>,
    /// Those in other versions of it, which cannot be played again.
    pub older: Vec<GoalRun>,
}
