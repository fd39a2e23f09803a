//! Several best-first searches for any solution, each ranking positions in its own way.
//!
//! Some levels need one long search. On others, luck in the first few moves decides between a second and
//! an hour. So two explorers keep going, and two start afresh with other weights, ever less often.

use crate::budget::{Limit, Meter};
use crate::search::best_first::{BestFirst, Explored};
use crate::search::{Found, parallel};
use crate::space::{Distances, Novelty, PuzzleSpace};

/// It is not the number of cores, so that the result does not depend on that.
const EXPLORERS: usize = 4;
/// The positions after which an explorer that restarts first does so.
const FIRST_RESTART: usize = 400_000;
/// Any that runs out of memory also starts afresh, at most this often.
const MOST_TIMES_OUT_OF_MEMORY: usize = 16;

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
    /// `None` for one that keeps going.
    restarts_after: Option<usize>,
    times_out_of_memory: usize,
}

impl<'a, const N: usize> Explorers<'a, N> {
    pub fn new(
        space: &'a PuzzleSpace<N>,
        distances: &'a Distances<'a, N>,
        meter: &Meter<'a>,
    ) -> Self {
        let explorer = |seed| Explorer {
            space,
            distances,
            seed,
            search: None,
            meter: meter.with_part_of_the_memory(EXPLORERS),
            positions: 0,
            restarts_after: (seed >= 2).then_some(FIRST_RESTART),
            times_out_of_memory: 0,
        };
        // Each half of the list, and so each of two threads, has one of either sort.
        Self { all: [0, 2, 1, 3].map(explorer).into() }
    }

    /// The most that one of them has found.
    pub fn positions(&self) -> usize {
        self.all.iter().map(|explorer| explorer.positions).max().unwrap_or(0)
    }

    /// Lets each pair find this many more positions. It fails once all have failed.
    pub fn advance(&mut self, positions: usize) -> Explored<[u64; N]> {
        let results = parallel::map(&mut self.all, |it| it.advance(positions));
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
        if self.times_out_of_memory > MOST_TIMES_OUT_OF_MEMORY {
            return Err(Limit::Memory);
        }
        let thirds = if self.restarts_after.is_some() { 1 } else { 2 };
        let result = self.go_on(positions * thirds / 3);
        let found = self.search.as_ref().map_or(0, BestFirst::positions);
        match (&result, &mut self.restarts_after) {
            (Err(Limit::Memory), _) => self.times_out_of_memory += 1,
            (Ok(None), Some(most)) if found >= *most => *most += *most / 8,
            _ => return result,
        }
        (self.search, self.meter) = (None, self.meter.for_next_search());
        self.seed += EXPLORERS;
        Ok(None)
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
