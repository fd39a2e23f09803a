//! What is kept between runs: the best win of each version of each level.

use std::collections::BTreeMap;

use gullet_engine::level::{Level, Reading};
use gullet_engine::playtest::fingerprint;
use gullet_engine::puzzle::{Game, Move, Puzzle, format_moves, parse_moves};
use serde::{Deserialize, Serialize};

use crate::goal::GoalWin;
use crate::level_set::LevelSet;
use crate::save::{RecordKey, Records, is_default, merge};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Progress(Records<Record>);

/// The better of two is the lesser: one with no help, and then the shorter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Win {
    /// The solver gave a hint on the way.
    #[serde(default, skip_serializing_if = "is_default")]
    pub helped: bool,
    #[serde(rename = "best_moves")]
    pub moves: usize,
}

/// A win, and how it was played.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Solution {
    #[serde(flatten)]
    win: Win,
    solution: String,
}

/// The same, with the version of the level that it won.
pub struct VersionedWin {
    version: String,
    solution: Solution,
}

impl VersionedWin {
    pub fn of(game: &Game, win: Option<Win>) -> Option<Self> {
        let solution = Solution { win: win?, solution: format_moves(&game.moves()) };
        Some(Self { version: version_of(game.puzzle()), solution })
    }
}

/// It changes with a level's tiles, bodies and rules.
fn version_of(puzzle: &Puzzle) -> String {
    format!("{:08x}", fingerprint(puzzle))
}

/// It changes with any field that changes play.
fn version_of_config(level: &Reading) -> String {
    format!("{:08x}", level.gameplay_fingerprint())
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Record {
    /// The best of any version. In older saves it is all that there is.
    #[serde(flatten)]
    best: Win,
    #[serde(default, skip_serializing_if = "is_default")]
    versions: BTreeMap<String, Solution>,
}

impl Record {
    fn merge(&mut self, theirs: &Self) {
        self.best = self.best.min(theirs.best);
        for (version, solution) in &theirs.versions {
            let known = self.versions.entry(version.clone()).or_insert_with(|| solution.clone());
            if solution < known {
                known.clone_from(solution);
            }
        }
    }
}

impl Progress {
    /// Whether any version of a level has been won.
    pub fn is_solved(&self, key: &RecordKey) -> bool {
        key.find(&self.0).is_some()
    }

    /// The best win of a level as it now is. One that names no version counts, unless par shows that it
    /// was of another.
    pub fn best(&self, key: &RecordKey, puzzle: &Puzzle, par: Option<usize>) -> Option<Win> {
        let Record { best, versions } = key.find(&self.0)?;
        let has_no_version = versions.values().all(|solution| solution.win != *best);
        let unnamed =
            Some(*best).filter(|best| has_no_version && par.is_none_or(|par| best.moves >= par));
        versions
            .get(&version_of(puzzle))
            .map(|solution| solution.win)
            .into_iter()
            .chain(unnamed)
            .min()
    }

    /// The moves of the best win whose moves are known.
    pub fn best_moves(&self, key: &RecordKey, puzzle: &Puzzle) -> Option<Vec<Move>> {
        let best = key.find(&self.0)?.versions.get(&version_of(puzzle))?;
        parse_moves(&best.solution, puzzle.start().snakes().len()).ok()
    }

    pub fn record_win(
        &mut self,
        key: &RecordKey,
        VersionedWin { version, solution }: VersionedWin,
    ) {
        let record = Record { best: solution.win, versions: [(version, solution)].into() };
        key.entry(&mut self.0, record.clone()).merge(&record);
    }

    /// The best win of a level with a goal, as that now is.
    pub fn best_run(&self, key: &RecordKey, level: &Reading) -> Option<GoalWin> {
        let best = key.find(&self.0)?.versions.get(&version_of_config(level))?;
        Some(GoalWin {
            run: best.solution.parse().ok()?,
            figure: level.level()?.goal()?.shortfall(best.win.moves as u64),
        })
    }

    /// A win's `moves` are then how far it falls short, which is also lower for a better one.
    pub fn record_run(
        &mut self,
        key: &RecordKey,
        level: &Reading,
        GoalWin { run, figure }: &GoalWin,
    ) {
        let Some(goal) = level.level().and_then(Level::goal) else { return };
        let solution = Solution {
            win: Win { helped: false, moves: goal.shortfall(*figure) as usize },
            solution: run.to_string(),
        };
        self.record_win(key, VersionedWin { version: version_of_config(level), solution });
    }

    pub fn adopt_records(&mut self, level_set: &LevelSet) {
        level_set.adopt_records(&mut self.0);
    }

    /// Takes in what another window has stored.
    pub fn merge(&mut self, theirs: &Self) {
        merge::records(&mut self.0, &theirs.0, |ours, theirs, _| ours.merge(theirs));
    }
}

#[cfg(test)]
impl Progress {
    /// As an older release would have stored it.
    pub fn record_bare_win(&mut self, key: &RecordKey, best: Win) {
        let record = Record { best, versions: BTreeMap::new() };
        key.entry(&mut self.0, record.clone()).merge(&record);
    }

    pub fn best_of_any_version(&self, key: &RecordKey) -> Option<Win> {
        Some(key.find(&self.0)?.best)
    }
}
