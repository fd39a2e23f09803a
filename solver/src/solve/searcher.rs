//! The searches of one thread, for callers that go through many small puzzles.

use std::any::Any;

use gullet_engine::puzzle::{Move, Puzzle, Requirement};

use super::Outcome;
use super::effort::{self, Effort};
use crate::budget::{Budget, Limit, Meter, Monitor};
use crate::search::layered::Search;
use crate::search::{Found, exact};
use crate::space::{BypassFilter, Distances, PuzzleSpace, with_key_words};

/// `None` if the puzzle cannot be won, or the budget runs out.
pub fn effort(puzzle: &Puzzle, budget: &Budget, monitor: &Monitor) -> Option<Effort> {
    Searcher::default().effort(puzzle, &Meter::new(budget, monitor)).ok().flatten()
}

/// Keeps its planes, sets and lists from one puzzle to the next, since setting them up takes longer
/// than a small search. A search is charged for what is kept, and finds what a new searcher would.
#[derive(Default)]
pub(crate) struct Searcher {
    /// The `SearchBuffers` of the last puzzle's width of key.
    kept: Option<Box<dyn Any>>,
}

struct SearchBuffers<const N: usize> {
    space: PuzzleSpace<N>,
    search: Search<[u64; N]>,
}

impl Searcher {
    /// Finds a shortest solution.
    pub fn solve(&mut self, puzzle: &Puzzle, meter: &Meter) -> Outcome {
        self.search(puzzle, None, meter)
    }

    fn search(&mut self, puzzle: &Puzzle, filter: Option<&BypassFilter>, meter: &Meter) -> Outcome {
        // Setting a search up takes a while on a large board.
        if let Err(limit) = meter.may_go_on() {
            return Outcome::not_searched(limit);
        }
        let meter = &mut meter.for_next_search();
        with_key_words!(puzzle, filter, |WORDS| self.with::<WORDS, _>(puzzle, filter, |kept| {
            let found = kept.search(meter);
            Outcome::new(found, true, &kept.space, meter)
        }))
    }

    /// The shortest solution that does not meet a requirement, if there is one.
    pub fn bypass(
        &mut self,
        puzzle: &Puzzle,
        requirement: &Requirement,
        meter: &Meter,
    ) -> Result<Option<Vec<Move>>, Limit> {
        meter.may_go_on()?;
        let Some(filter) = BypassFilter::new(puzzle, requirement) else { return Ok(None) };
        let found = self.search(puzzle, Some(&filter), meter).decided()?;
        let is_met = found.as_ref().is_some_and(|moves| requirement.is_met_by(puzzle, moves));
        assert!(!is_met, "the search and the engine disagree");
        Ok(found)
    }

    /// `None` if the puzzle cannot be won.
    pub fn effort(&mut self, puzzle: &Puzzle, meter: &Meter) -> Result<Option<Effort>, Limit> {
        meter.may_go_on()?;
        let meter = &meter.for_next_search();
        with_key_words!(puzzle, None, |WORDS| {
            self.with::<WORDS, _>(puzzle, None, |kept| effort::search(&mut kept.space, meter))
        })
    }

    fn with<const N: usize, R>(
        &mut self,
        puzzle: &Puzzle,
        filter: Option<&BypassFilter>,
        work: impl FnOnce(&mut SearchBuffers<N>) -> R,
    ) -> R {
        let (space, search) = match self.kept.take().map(|kept| kept.downcast::<SearchBuffers<N>>())
        {
            Some(Ok(kept)) => (kept.space.reused_for(puzzle), kept.search),
            _ => (PuzzleSpace::new(puzzle), Search::default()),
        };
        let mut kept = Box::new(SearchBuffers { space: space.filtered_by(filter), search });
        let result = work(&mut kept);
        self.kept = Some(kept);
        result
    }
}

impl<const N: usize> SearchBuffers<N> {
    /// A search that has all the threads and all the memory has no use for what is kept.
    fn search(&mut self, meter: &mut Meter) -> Result<Found<()>, Limit> {
        let heuristic = &mut Distances::new(&self.space.codec);
        if meter.is_side_by_side() {
            self.search.run(&mut self.space, heuristic, meter)
        } else {
            exact::search(&mut self.space, heuristic, meter)
        }
    }
}
