//! The verdict on a level file, as CI and the editor show it.

use gullet_engine::level::{Problem, Reading, Severity};
use gullet_engine::puzzle::{Move, Puzzle};
use rayon::prelude::*;

use crate::budget::{Budget, Limit, Meter, Monitor};
use crate::diagnosis::Survey;
use crate::search::{Found, bfs};
use crate::solve::{Outcome, Verdict};
use crate::space::with_space;

/// The result of checking one level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checked {
    /// What the search found. An invalid level is not searched.
    pub outcome: Option<Outcome>,
    /// The file's problems, then the search's.
    pub problems: Vec<Problem>,
    /// For an unsolvable level, the moves that come nearest to a win.
    pub best_attempt: Option<Vec<Move>>,
}

impl Checked {
    /// Whether the level is valid and proven solvable.
    pub fn passed(&self) -> bool {
        !self.problems.iter().any(Problem::is_error)
    }

    /// The verdict, if the level is valid.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.outcome.as_ref().map(|outcome| &outcome.verdict)
    }
}

/// Checks that a level can be won, and says why if it cannot.
pub fn check(reading: &Reading, budget: &Budget, monitor: &Monitor) -> Checked {
    let mut checked =
        Checked { outcome: None, problems: reading.problems().to_vec(), best_attempt: None };
    if let Some(puzzle) = reading.puzzle() {
        let outcome = search(reading, puzzle, Meter::new(budget, monitor), &mut checked);
        if let Verdict::Undecided(limit) = outcome.verdict {
            checked.problems.push(Problem::new(
                Severity::Error,
                "undecided",
                outcome.progress(limit),
            ));
        }
        checked.outcome = Some(outcome);
    }
    checked
}

fn search(reading: &Reading, puzzle: &Puzzle, mut meter: Meter, checked: &mut Checked) -> Outcome {
    with_space!(puzzle, |space| {
        let mut survey = Survey::new(&space.codec);
        let found = bfs::search(&space, &mut meter, &mut |first, keys| survey.see(first, keys));
        if let Ok(Found::Nothing(trail)) = &found {
            let (attempt, end) = space.replay(&trail.path_to(survey.best_position()));
            checked.problems.extend(survey.reasons(&attempt, &end).into_iter().map(|reason| {
                reading.at_tile(
                    Problem::new(Severity::Error, reason.code, reason.message),
                    reason.cell,
                )
            }));
            checked.best_attempt = Some(attempt);
        }
        Outcome::new(&found, &space, &meter)
    })
}

/// Checks many levels, each within `budget`. `done` is called as each is finished.
///
/// Most levels are small, and are checked side by side. Those that prove large start again one at a
/// time, with every core and all the memory, so that no verdict depends on a level's neighbours.
pub fn check_all(
    readings: &[Reading],
    budget: &Budget,
    monitor: &Monitor,
    done: impl Fn() + Sync,
) -> Vec<Checked> {
    const SMALL: u64 = 100_000;
    let share = Budget {
        states: Some(budget.states.map_or(SMALL, |states| states.min(SMALL))),
        memory: budget.memory / rayon::current_num_threads() as u64,
        time: budget.time,
    };
    let small = |reading| {
        let checked = check(reading, &share, monitor);
        let cut_short = matches!(checked.verdict(), Some(Verdict::Undecided(limit)) if *limit != Limit::Cancelled);
        (!cut_short).then_some(checked).inspect(|_| done())
    };
    let first_pass: Vec<Option<Checked>> = readings.par_iter().map(small).collect();
    let finish = |(reading, checked): (&Reading, Option<Checked>)| {
        checked.unwrap_or_else(|| {
            let checked = check(reading, budget, monitor);
            done();
            checked
        })
    };
    readings.iter().zip(first_pass).map(finish).collect()
}
