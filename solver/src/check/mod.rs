//! The verdict on a level file, as CI and the editor show it.

mod diagnosis;
mod game;
mod ideas;
mod locks;

use gullet_engine::level::{Code, Problem, Reading, count};
use gullet_engine::puzzle::{Move, Puzzle};
use serde::{Deserialize, Serialize};

use crate::budget::{Budget, Limit, Meter, Monitor};
use crate::solve::{Outcome, Until, Verdict, best_solution};
use diagnosis::{Diagnosis, diagnose};
#[cfg(test)]
pub(crate) use game::check_all;
pub use game::{CheckStep, check_game};
pub use ideas::holding_requirements;
use locks::LockSearches;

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
/// An arena or a reef is checked for its flaws, and its ranges are left to
/// [`check_ranges`](crate::check_ranges).
///
/// The exact search and [`Algorithm::Any`](crate::Algorithm::Any) take turns. Once there is a solution, it is shortened, and
/// the exact search goes on for as long as it may yet prove that shortest. If the level's only lock is
/// a solution that wins or can be mended, they get one short turn each.
pub fn check(reading: &Reading, budget: &Budget, monitor: &Monitor) -> Checked {
    let meter = Meter::new(budget, monitor);
    let search = reading.puzzle().map(|puzzle| {
        let searches = LockSearches::default();
        let (known, par) = locked_solution_and_par(reading, &searches, &meter);
        let has_requirements = locks::design(reading).is_some_and(|it| !it.require.is_empty());
        let until = match par {
            None if !known.is_empty() && !has_requirements => Until::OneTurn,
            par => Until::ProofIsHopeless { par },
        };
        // Half of the time is kept for the searches for bypasses.
        let own = meter.for_next_search().with_part_of_the_time(1 + u32::from(has_requirements));
        let outcome = best_solution((puzzle, puzzle.start()), &known, until, &own, &mut |_| {});
        PuzzleSearch::explained(puzzle, outcome, par, searches, &meter)
    });
    report(reading, search.as_ref(), &meter)
}

/// The solution is empty unless it wins, or can be mended.
fn locked_solution_and_par(
    reading: &Reading,
    searches: &LockSearches,
    meter: &Meter,
) -> (Vec<Move>, Option<usize>) {
    let par = locks::design(reading).and_then(|design| design.par).map(|par| par as usize);
    (searches.solution(reading, meter).unwrap_or_default(), par)
}

/// The searches behind [`check`]. They depend only on how a puzzle plays, so they can be kept while
/// its name, its look and its locks change.
pub struct PuzzleSearch {
    outcome: Outcome,
    /// The locked par that it set out to prove.
    par: Option<usize>,
    diagnosis: Option<Diagnosis>,
    locks: LockSearches,
}

impl PuzzleSearch {
    /// Searches for a solution, and if there is none, for the reason. It goes on for at least as long as
    /// [`check`] would. `watch` is told whenever the solution or the bound improves. `None` unless the
    /// level is a valid puzzle.
    pub fn new(
        reading: &Reading,
        budget: &Budget,
        monitor: &Monitor,
        mut watch: impl FnMut(&Outcome),
    ) -> Option<Self> {
        let (puzzle, meter) = (reading.puzzle()?, Meter::new(budget, monitor));
        let searches = LockSearches::default();
        let (known, par) = locked_solution_and_par(reading, &searches, &meter);
        let until = Until::ProofIsHopeless { par };
        let outcome = best_solution((puzzle, puzzle.start()), &known, until, &meter, &mut watch);
        Some(Self::explained(puzzle, outcome, par, searches, &meter))
    }

    /// Whether it will do for a later text of its puzzle. One that stopped short of a proof will not once
    /// another par is locked, since a search goes on for longer to prove that.
    pub fn suffices_for(&self, reading: &Reading) -> bool {
        let is_proven = self.outcome.par().is_some() || self.outcome.verdict == Verdict::Unsolvable;
        let par = locks::design(reading).and_then(|design| design.par);
        is_proven || par.is_none_or(|par| self.par == Some(par as usize))
    }

    /// What was found.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// Checks a level whose puzzle plays like the one that was searched. Only a requirement that it
    /// has not seen before costs a search.
    pub fn check(&self, reading: &Reading, budget: &Budget, monitor: &Monitor) -> Checked {
        report(reading, Some(self), &Meter::new(budget, monitor))
    }

    fn explained(
        puzzle: &Puzzle,
        mut outcome: Outcome,
        par: Option<usize>,
        locks: LockSearches,
        meter: &Meter,
    ) -> Self {
        let diagnosis = (outcome.verdict == Verdict::Unsolvable)
            .then(|| diagnose(puzzle, outcome.states, meter));
        outcome.states = diagnosis.as_ref().map_or(outcome.states, |diagnosis| diagnosis.states);
        Self { outcome, par, diagnosis, locks }
    }

    /// Where the exact search was cut short, the level's locked solution may be the shortest known.
    fn outcome_for(&self, reading: &Reading, puzzle: &Puzzle) -> Outcome {
        let mut outcome = self.outcome.clone();
        if outcome.par().is_some() || outcome.verdict == Verdict::Undecided(Limit::Cancelled) {
            return outcome;
        }
        let intended =
            locks::design(reading).and_then(|design| locks::intended(puzzle, design)?.ok());
        let known = outcome.solution().map(<[_]>::to_vec).into_iter().chain(intended);
        if let Some(solution) = known.min_by_key(Vec::len) {
            outcome.verdict =
                Verdict::Solvable { optimal: solution.len() == outcome.depth + 1, solution };
        }
        outcome
    }
}

/// Adds what a search has to say to the file's own problems.
fn report(reading: &Reading, search: Option<&PuzzleSearch>, meter: &Meter) -> Checked {
    let mut checked =
        Checked { outcome: None, problems: reading.problems().to_vec(), best_attempt: None };
    let (Some(puzzle), Some(search)) = (reading.puzzle(), search) else {
        checked.problems.extend(flaws(reading, meter));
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
