//! What is kept between runs: the best win of each level.

use serde::{Deserialize, Serialize};

use crate::level_set::LevelSet;
use crate::save::{RecordKey, Records, merge};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Progress(Records<Record>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Record {
    best_moves: usize,
}

impl Progress {
    /// The fewest moves in which a puzzle has been won.
    pub fn best_moves(&self, key: &RecordKey) -> Option<usize> {
        Some(key.find(&self.0)?.best_moves)
    }

    pub fn record_win(&mut self, key: &RecordKey, moves: usize) {
        key.entry(&mut self.0, Record { best_moves: moves }).improve(moves);
    }

    pub fn adopt_records(&mut self, level_set: &LevelSet) {
        level_set.adopt_records(&mut self.0);
    }

    /// Takes in what another window has stored.
    pub fn merge(&mut self, theirs: &Self) {
        merge::records(&mut self.0, &theirs.0, |ours, theirs, _| ours.improve(theirs.best_moves));
    }
}

impl Record {
    fn improve(&mut self, moves: usize) {
        self.best_moves = self.best_moves.min(moves);
    }
}
