//! The exact search, for callers that solve many small puzzles one after another.

use std::any::Any;
use std::sync::Arc;

use gullet_engine::puzzle::Puzzle;

use super::Outcome;
use crate::budget::Meter;
use crate::search::layered::Search;
use crate::space::{Distances, PuzzleSpace, with_key_words};

/// Keeps its planes, sets and lists from one puzzle to the next, since setting them up takes longer
/// than a small search. A search is charged for what is kept, and finds what a new searcher would.
#[derive(Default)]
pub(crate) struct Searcher {
    /// The `Kept` of the last puzzle's width of key.
    kept: Option<Box<dyn Any>>,
}

type Kept<const N: usize> = (PuzzleSpace<N>, Search<[u64; N]>);

impl Searcher {
    /// Finds a shortest solution.
    pub fn solve(&mut self, puzzle: &Puzzle, mut meter: Meter) -> Outcome {
        // Setting a search up takes a while on a large board.
        if let Err(limit) = meter.may_go_on() {
            return Outcome::not_searched(limit);
        }
        with_key_words!(puzzle, |WORDS| self.solve_with::<WORDS>(puzzle, &mut meter))
    }

    fn solve_with<const N: usize>(&mut self, puzzle: &Puzzle, meter: &mut Meter) -> Outcome {
        let kept = self.kept.take().and_then(|kept| kept.downcast::<Kept<N>>().ok());
        let (mut space, mut search) = match kept.map(|kept| *kept) {
            Some((space, search)) => (space.reused_for(puzzle), search),
            None => (PuzzleSpace::new(puzzle), Search::default()),
        };
        let codec = Arc::clone(&space.codec);
        let found = search.run(&mut space, &mut Distances::new(&codec), meter);
        let outcome = Outcome::new(found, true, &space, meter);
        self.kept = Some(Box::new((space, search)));
        outcome
    }
}
