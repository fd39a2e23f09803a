//! The verdict on a level file, as CI and the editor show it.

use gullet_engine::level::{Problem, Reading, Severity, count};
use gullet_engine::puzzle::{Move, Puzzle};
use rayon::prelude::*;

use crate::budget::{Budget, Limit, Meter, Monitor};
use crate::diagnosis::diagnose;
use crate::locks::{self, UNDECIDED_LOCK};
use crate::solve::{Algorithm, Outcome, Verdict, solve_within};

pub(crate) const UNDECIDED: &str = "undecided";

/// The result of checking one level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checked {
    /// What the search found. Only a valid puzzle is searched.
    pub outcome: Option<Outcome>,
    /// The file's problems, then the search's.
    pub problems: Vec<Problem>,
    /// For an unsolvable level, the moves that come nearest to a win.
    pub best_attempt: Option<Vec<Move>>,
}

impl Checked {
    /// Whether the level is valid and, if it is a puzzle, proven solvable and true to its locks.
    pub fn passed(&self) -> bool {
        !self.problems.iter().any(Problem::is_error)
    }

    /// Whether it has not passed, and only because a search was cut short.
    pub fn is_undecided(&self) -> bool {
        !self.passed()
            && self.problems.iter().filter(|problem| problem.is_error()).all(is_undecided)
    }

    /// The verdict, if the level is a valid puzzle.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.outcome.as_ref().map(|outcome| &outcome.verdict)
    }
}

fn is_undecided(problem: &Problem) -> bool {
    [UNDECIDED, UNDECIDED_LOCK].contains(&problem.code)
}

/// Checks that a level can be won and keeps its locks, and says why if not.
///
/// An arena or a reef is checked for its flaws, and its ranges are left to
/// [`check_ranges`](crate::check_ranges).
///
/// The exact search gets half of the time. If it outgrows its budget, [`Algorithm::Any`] gets the rest.
pub fn check(reading: &Reading, budget: &Budget, monitor: &Monitor) -> Checked {
    let meter = Meter::new(budget, monitor);
    let outcome = reading.puzzle().map(|puzzle| {
        let exact = solve_within(puzzle, Algorithm::Bfs, meter.anew().with_half_the_time());
        match exact.verdict {
            Verdict::Undecided(limit) if limit != Limit::Cancelled => {
                fall_back(reading, puzzle, &exact, &meter)
            }
            _ => exact,
        }
    });
    report(reading, outcome, &meter)
}

/// Any solution will do, and the one in the level's `design` may be the shortest that is known.
fn fall_back(reading: &Reading, puzzle: &Puzzle, exact: &Outcome, meter: &Meter) -> Outcome {
    let mut outcome = solve_within(puzzle, Algorithm::Any, meter.anew());
    (outcome.states, outcome.depth) = (outcome.states.max(exact.states), exact.depth);
    let intended = locks::design(reading).and_then(|design| locks::intended(puzzle, design)?.ok());
    let known = outcome.solution().map(<[_]>::to_vec).into_iter().chain(intended);
    if let Some(solution) = known.min_by_key(Vec::len) {
        outcome.verdict =
            Verdict::Solvable { optimal: solution.len() == exact.depth + 1, solution };
    }
    outcome
}

/// Adds what an outcome has to say to the file's own problems.
fn report(reading: &Reading, outcome: Option<Outcome>, meter: &Meter) -> Checked {
    let mut checked = Checked {
        outcome,
        problems: [reading.problems(), &reading.flaws()].concat(),
        best_attempt: None,
    };
    let (Some(puzzle), Some(outcome)) = (reading.puzzle(), &mut checked.outcome) else {
        return checked;
    };
    match &outcome.verdict {
        Verdict::Solvable { optimal: true, .. } => {}
        Verdict::Solvable { solution, .. } => {
            let (most, fewest) = (count(solution.len(), "move"), outcome.depth + 1);
            let message = format!(
                "solvable in {most}, which is not proven shortest: the exact search outgrew its \
                 budget, and showed only that a solution needs at least {fewest}"
            );
            checked.problems.push(Problem::new(Severity::Warning, "not-proven-shortest", message));
        }
        Verdict::Undecided(limit) => {
            checked.problems.push(Problem::new(
                Severity::Error,
                UNDECIDED,
                outcome.progress(*limit),
            ));
        }
        Verdict::Unsolvable => {
            let diagnosis = diagnose(puzzle, outcome.states, meter);
            checked.problems.extend(diagnosis.reasons.into_iter().map(|reason| {
                reading.at_tile(
                    Problem::new(Severity::Error, reason.code, reason.message),
                    reason.cell,
                )
            }));
            (checked.best_attempt, outcome.states) = (diagnosis.best_attempt, diagnosis.states);
        }
    }
    checked.problems.extend(locks::check(reading, outcome, meter));
    checked
}

/// Checks many levels, each within `budget`. `done` is called as each is finished.
///
/// Most levels are small and solvable, and are checked side by side. The others start again one at a
/// time, with every core and all the memory, so that no verdict depends on a level's neighbours.
pub fn check_all(
    readings: &[Reading],
    budget: &Budget,
    monitor: &Monitor,
    done: impl Fn() + Sync,
) -> Vec<Checked> {
    let small = |reading: &Reading| {
        let meter = Meter::new(budget, monitor).side_by_side();
        let outcome =
            reading.puzzle().map(|puzzle| solve_within(puzzle, Algorithm::Bfs, meter.anew()));
        // A diagnosis may be large though the proof was small.
        let is_settled = outcome.as_ref().is_none_or(|outcome| outcome.solution().is_some());
        let checked = is_settled.then(|| report(reading, outcome, &meter));
        checked.filter(|checked| !checked.problems.iter().any(is_undecided)).inspect(|_| done())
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
