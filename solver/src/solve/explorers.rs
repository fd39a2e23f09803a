//! Several best-first searches for any solution, each ranking positions in its own way.

use rayon::prelude::*;

use crate::budget::{Limit, Meter};
use crate::search::Found;
use crate::search::best_first::{BestFirst, Explored};
use crate::space::{Distances, Novelty, PuzzleSpace};

/// It is not the number of cores, so that the result does not depend on that.
const EXPLORERS: usize = 2;
/// One that runs out of memory starts afresh with other weights, at most this often.
const MOST_RESTARTS: usize = 16;

pub(super) struct Explorers<'a, const N: usize> {
    all: Vec<Explorer<'a, N>>,
}

struct Explorer<'a, const N: usize> {
    space: &'a PuzzleSpace<N>,
    distances: &'a Distances<'a, N>,
    seed: usize,
    search: Option<BestFirst<PuzzleSpace<N>, Novelty<'a, N>>>,
    meter: Meter<'a>,
    /// With those from before its restarts.
    positions: usize,
}

impl<'a, const N: usize> Explorers<'a, N> {
    pub fn new(
        space: &'a PuzzleSpace<N>,
        distances: &'a Distances<'a, N>,
        meter: &Meter<'a>,
    ) -> Self {
        let explorer = |seed| {
            let meter = meter.with_part_of_the_memory(EXPLORERS);
            Explorer { space, distances, seed, search: None, meter, positions: 0 }
        };
        Self { all: (0..EXPLORERS).map(explorer).collect() }
    }

    /// The most that one of them has found.
    pub fn positions(&self) -> usize {
        self.all.iter().map(|explorer| explorer.positions).max().unwrap_or(0)
    }

    /// Lets each find this many more positions. It fails once all have failed.
    pub fn advance(&mut self, positions: usize) -> Explored<[u64; N]> {
        let results: Vec<_> = self.all.par_iter_mut().map(|it| it.advance(positions)).collect();
        let preference = |result: &Explored<[u64; N]>| match result {
            Ok(Some(Found::Solution(line))) => (0, line.len()),
            Ok(Some(Found::Nothing(()))) => (1, 0),
            Ok(None) => (2, 0),
            Err(_) => (3, 0),
        };
        results.into_iter().min_by_key(preference).unwrap_or(Ok(None))
    }
}

impl<const N: usize> Explorer<'_, N> {
    fn advance(&mut self, positions: usize) -> Explored<[u64; N]> {
        if self.seed >= EXPLORERS * (MOST_RESTARTS + 1) {
            return Err(Limit::Memory);
        }
        let result = self.go_on(positions);
        if matches!(result, Err(Limit::Memory)) {
            (self.search, self.meter) = (None, self.meter.for_next_search());
            self.seed += EXPLORERS;
            return Ok(None);
        }
        result
    }

    fn go_on(&mut self, positions: usize) -> Explored<[u64; N]> {
        self.meter.may_go_on()?;
        let room = self.meter.max_states().checked_sub(self.positions).ok_or(Limit::States)?;
        let search = match &mut self.search {
            Some(search) => search,
            empty => {
                let novelty =
                    Novelty::new(&self.space.codec, self.distances, self.seed, &self.meter)?;
                empty.insert(BestFirst::new(self.space, novelty, &self.meter)?)
            }
        };
        let before = search.positions();
        let result = search.advance(before + positions.min(room.saturating_add(1)), &self.meter);
        self.positions += search.positions() - before;
        result
    }
}
