//! The searches behind a verdict on one puzzle.

use std::sync::{Mutex, PoisonError};

use gullet_engine::level::Reading;
use gullet_engine::puzzle::{Move, Puzzle, Waypoint};

use super::diagnosis::{Diagnosis, diagnose};
use super::locks::{self, LockSearches};
use super::{Checked, report};
use crate::budget::{Budget, Limit, Meter, Monitor};
use crate::join::{Stretch, join_within};
use crate::solve::{
    Outcome, Portfolio, Searcher, Started, Until, Verdict, best_solution, portfolio,
};

/// They depend only on how a puzzle plays, so they can be kept while its name, its look and its locks change.
pub struct PuzzleSearch {
    outcome: Outcome,
    /// The locked par that it set out to prove.
    par: Option<usize>,
    pub(super) diagnosis: Option<Diagnosis>,
    pub(super) locks: LockSearches,
    /// The waypoints that it tried to join, and the stretches that it could not.
    waypoints: Vec<Waypoint>,
    unjoined: Vec<Stretch>,
    /// All that it had found, if it ran out of time with no answer.
    paused: Mutex<Option<Portfolio>>,
}

impl PuzzleSearch {
    /// Searches for a solution, and if there is none, for the reason. It goes on for at least as long as
    /// [`check`](super::check) would. `watch` is told whenever the solution or the bound improves. `None` unless the
    /// level is a valid puzzle.
    pub fn new(
        reading: &Reading,
        budget: &Budget,
        monitor: &Monitor,
        mut watch: impl FnMut(&Outcome),
    ) -> Option<Self> {
        let (puzzle, meter) = (reading.puzzle()?, Meter::new(budget, monitor));
        let (search, known) = Self::begin(reading, puzzle, &meter);
        let until = Until::ProofIsHopeless { par: search.par };
        Some(match portfolio((puzzle, puzzle.start()), &known, until, &meter) {
            Started::Running(portfolio) => search.run(puzzle, portfolio, &meter, &mut watch),
            Started::Settled(outcome) => search.with_outcome(puzzle, outcome, &meter),
        })
    }

    /// Goes on from where this search ran out of time. `None` if it did not, or has been [freed](Self::free).
    pub fn resume(
        &self,
        puzzle: &Puzzle,
        budget: &Budget,
        monitor: &Monitor,
        mut watch: impl FnMut(&Outcome),
    ) -> Option<Self> {
        let portfolio = self.paused.lock().unwrap_or_else(PoisonError::into_inner).take()?;
        let (waypoints, unjoined) = (self.waypoints.clone(), self.unjoined.clone());
        let search = Self { waypoints, unjoined, ..Self::of(self.outcome.clone(), self.par) };
        Some(search.run(puzzle, portfolio, &Meter::new(budget, monitor), &mut watch))
    }

    /// Whether [`resume`](Self::resume) would go on.
    pub fn can_resume(&self) -> bool {
        self.paused.lock().is_ok_and(|paused| paused.is_some())
    }

    /// Gives back the memory that it holds so that it can be resumed.
    pub fn free(&self) {
        self.paused.lock().unwrap_or_else(PoisonError::into_inner).take();
    }

    /// The search of [`check`](super::check), which keeps strictly to its time.
    pub(super) fn for_a_check(reading: &Reading, puzzle: &Puzzle, meter: &Meter) -> Self {
        let (search, known) = Self::begin(reading, puzzle, meter);
        let has_requirements = locks::design(reading).is_some_and(|it| !it.require.is_empty());
        let until = match search.par {
            None if !known.is_empty() && !has_requirements => Until::OneTurn,
            par => Until::ProofIsHopeless { par },
        };
        // Half of the time is kept for the searches for bypasses.
        let own = meter.for_next_search().with_part_of_the_time(1 + u32::from(has_requirements));
        let outcome = best_solution((puzzle, puzzle.start()), &known, until, &own, &mut |_| {});
        search.with_outcome(puzzle, outcome, meter)
    }

    /// With no diagnosis and no waypoints.
    pub(super) fn of(outcome: Outcome, par: Option<usize>) -> Self {
        let (diagnosis, locks, waypoints, unjoined, paused) = Default::default();
        Self { outcome, par, diagnosis, locks, waypoints, unjoined, paused }
    }

    /// Also gives a solution to start from, or else no moves: the locked one, mended if need be, or one through
    /// the waypoints of a level that is too large to solve at once. Those get three quarters of the time.
    fn begin(reading: &Reading, puzzle: &Puzzle, meter: &Meter) -> (Self, Vec<Move>) {
        let design = locks::design(reading);
        let par = design.and_then(|it| it.par).map(|par| par as usize);
        let mut search = Self::of(Outcome::not_searched(Limit::Time), par);
        let known = search.locks.solution(reading, meter).or_else(|| {
            let is_large =
                || Searcher::default().solve(puzzle, &meter.side_by_side()).limit().is_some();
            let waypoints = &design.filter(|it| !it.waypoints.is_empty() && is_large())?.waypoints;
            search.waypoints.clone_from(waypoints);
            let note = &mut |it: Stretch| search.unjoined.extend(it.moves.is_err().then_some(it));
            join_within(
                puzzle,
                waypoints,
                &[],
                &meter.for_next_search().leaving_part_of_the_time(4),
                note,
            )
        });
        search.unjoined.sort_by_key(|it| it.from);
        (search, known.unwrap_or_default())
    }

    fn run(
        mut self,
        puzzle: &Puzzle,
        mut portfolio: Portfolio,
        meter: &Meter,
        watch: &mut dyn FnMut(&Outcome),
    ) -> Self {
        let outcome = portfolio.run(meter, watch);
        self.paused = Mutex::new(Some(portfolio).filter(|_| outcome.limit() == Some(Limit::Time)));
        self.with_outcome(puzzle, outcome, meter)
    }

    fn with_outcome(self, puzzle: &Puzzle, mut outcome: Outcome, meter: &Meter) -> Self {
        let diagnosis = (outcome.verdict == Verdict::Unsolvable)
            .then(|| diagnose(puzzle, outcome.states, meter));
        outcome.states = diagnosis.as_ref().map_or(outcome.states, |diagnosis| diagnosis.states);
        Self { outcome, diagnosis, ..self }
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

    /// The stretches that were not joined, if the level still has the same waypoints.
    pub(super) fn unjoined_in(&self, reading: &Reading) -> &[Stretch] {
        let is_same = locks::design(reading).is_some_and(|it| it.waypoints == self.waypoints);
        if is_same { &self.unjoined } else { &[] }
    }

    /// Where the exact search was cut short, the level's locked solution may be the shortest known.
    pub(super) fn outcome_for(&self, reading: &Reading, puzzle: &Puzzle) -> Outcome {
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
