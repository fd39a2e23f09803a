//! What is kept between runs: the best win of each level.

use serde::{Deserialize, Serialize};

use crate::level_set::LevelSet;
use crate::save::{RecordKey, Records, merge};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Progress(Records<Win>);

/// The better of two is the lesser: one with no help, and then the shorter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Win {
    /// The solver gave a hint on the way.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
    #[serde(rename = "best_moves")]
    pub moves: usize,
}

impl Progress {
    pub fn best(&self, key: &RecordKey) -> Option<Win> {
        key.find(&self.0).copied()
    }

    pub fn record_win(&mut self, key: &RecordKey, win: Win) {
        let best = key.entry(&mut self.0, win);
        *best = win.min(*best);
    }

    pub fn adopt_records(&mut self, level_set: &LevelSet) {
        level_set.adopt_records(&mut self.0);
    }

    /// Takes in what another window has stored.
    pub fn merge(&mut self, theirs: &Self) {
        merge::records(&mut self.0, &theirs.0, |ours, &theirs, _| *ours = theirs.min(*ours));
    }
}
