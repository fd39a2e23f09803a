//! The verdict on a level file, as CI and the editor show it.

mod diagnosis;
mod game;
mod ideas;
mod locks;
mod search;

use gullet_engine::level::{Code, Problem, Reading, count};
use gullet_engine::puzzle::Move;
use serde::{Deserialize, Serialize};

use crate::budget::{Budget, Limit, Meter, Monitor};
use crate::goal::{GoalProof, prove};
use crate::solve::{Outcome, Verdict};
#[cfg(test)]
pub(crate) use game::check_all;
pub use game::{CheckStep, check_game};
pub use ideas::holding_requirements;
pub use search::PuzzleSearch;

/// The result of checking one level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checked {
    /// What the search found. Only a valid puzzle is searched.
    pub outcome: Option<Outcome>,
    /// The file's problems, then the search's.
    #[serde(serialize_with = "Problem::serialize_whole")]
    pub problems: Vec<Problem>,
    /// For an unsolvable level, the moves that come nearest to a win.
    pub best_attempt: Option<Vec<Move>>,
    /// The same as `outcome`, for an arena or a reef with a goal that is not certainly impossible.
    pub proof: Option<GoalProof>,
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
    problem.code == Code::Undecided || problem.code == Code::UndecidedLock
}

/// Checks that a level can be won and keeps its locks, and says why if not.
///
/// An arena or a reef is checked for its flaws and its goal, and its ranges are left to
/// [`check_ranges`](crate::check_ranges).
///
/// The exact search and [`Algorithm::Any`](crate::Algorithm::Any) take turns. Once there is a solution, it is shortened, and
/// the exact search goes on for as long as it may yet prove that shortest. If the level's only lock is
/// a solution that wins or can be mended, or its waypoints are joined, they get one short turn each.
pub fn check(reading: &Reading, budget: &Budget, monitor: &Monitor) -> Checked {
    let meter = Meter::new(budget, monitor);
    let search = reading.puzzle().map(|puzzle| PuzzleSearch::for_a_check(reading, puzzle, &meter));
    report(reading, search.as_ref(), &meter)
}

/// Adds what a search has to say to the file's own problems.
fn report(reading: &Reading, search: Option<&PuzzleSearch>, meter: &Meter) -> Checked {
    let mut checked = Checked {
        outcome: None,
        problems: reading.problems().to_vec(),
        best_attempt: None,
        proof: None,
    };
    let (Some(puzzle), Some(search)) = (reading.puzzle(), search) else {
        checked.problems.extend(flaws(reading, meter));
        if !checked
            .problems
            .iter()
            .any(|it| [Code::ImpossibleGoal, Code::Overcrowded].contains(&it.code))
        {
            checked.proof = prove(reading, meter);
            checked.problems.extend(checked.proof.iter().flat_map(|proof| proof.problems(reading)));
        }
        return checked;
    };
    let outcome = checked.outcome.insert(search.outcome_for(reading, puzzle));
    match &outcome.verdict {
        Verdict::Solvable { optimal: true, .. } | Verdict::Unsolvable => {}
        Verdict::Solvable { solution, .. } => {
            let (most, fewest) = (count(solution.len(), "move"), outcome.depth + 1);
            let message = format!(
                "solvable in {most}, which is not proven shortest: the exact search showed only that \
                 a solution needs at least {fewest}"
            );
            checked.problems.push(Problem::of(Code::NotProvenShortest, message));
        }
        Verdict::Undecided(limit) => {
            checked.problems.push(Problem::of(Code::Undecided, outcome.progress(*limit)));
        }
    }
    if let Some(diagnosis) = &search.diagnosis {
        checked.problems.extend(diagnosis.reasons.iter().map(|reason| {
            let problem = Problem::of(reason.code, &reason.message);
            reading.at_tile(problem, reason.cell)
        }));
        checked.best_attempt.clone_from(&diagnosis.best_attempt);
    }
    let unjoined = search.unjoined_in(reading).iter().filter_map(|stretch| {
        let field = format!("/design/waypoints/{}", stretch.to.or(stretch.from)?);
        Some((Problem::of(Code::UnjoinedWaypoint, stretch.failure()?), field))
    });
    checked.problems.extend(reading.at_fields(unjoined));
    checked.problems.extend(locks::check(reading, outcome, &search.locks, meter));
    checked
}

/// One config's flaws are found quickly, but those of a whole folder would hold up Ctrl-C.
fn flaws(reading: &Reading, meter: &Meter) -> Vec<Problem> {
    match meter.may_go_on() {
        Err(limit @ Limit::Cancelled) if reading.balance().is_some() => {
            vec![Problem::of(Code::Undecided, format!("the check {limit}"))]
        }
        _ => reading.flaws(),
    }
}
