//! Makes a solution shorter, by beam searches that grow wider as they stop gaining.

use std::collections::HashMap;

use pathfinding::directed::bfs::bfs;

use crate::budget::{Limit, Meter};
use crate::search::beam::{self, BeamResult, BeamSettings};
use crate::search::parallel;
use crate::space::{Distances, LineSimilarity, PuzzleSpace};

/// Searches in a round. It is not the number of cores, so that the result does not depend on that.
const BEAMS: usize = 2;
const FIRST_WIDTH: usize = 48;
/// After a round that gains less, the beams are made wider.
const LEAST_PERCENT_GAINED: usize = 2;

pub(super) struct Shortener<'a, const N: usize> {
    space: &'a PuzzleSpace<N>,
    distances: &'a Distances<N>,
    /// The position before each move of the best solution so far.
    pub line: Vec<[u64; N]>,
    pub is_shortest: bool,
    /// The children that its searches have made: in all, and by the time of the last gain.
    pub work: usize,
    pub work_at_last_gain: usize,
    width: usize,
    random: fastrand::Rng,
}

impl<'a, const N: usize> Shortener<'a, N> {
    pub fn new(space: &'a PuzzleSpace<N>, distances: &'a Distances<N>, line: &[[u64; N]]) -> Self {
        Self {
            space,
            distances,
            line: shortest_through(&[line]),
            is_shortest: false,
            work: 0,
            work_at_last_gain: 0,
            width: FIRST_WIDTH,
            random: fastrand::Rng::with_seed(1),
        }
    }

    /// About what `work` will be after one more round.
    pub fn work_after_round(&self) -> usize {
        self.work + BEAMS * self.width * self.line.len()
    }

    /// What is gained is kept, even if it then fails.
    pub fn round(&mut self, meter: &Meter) -> Result<(), Limit> {
        let seeds: [u64; BEAMS] = std::array::from_fn(|_| self.random.u64(..));
        let search = |seed| self.search(seed, &meter.with_part_of_the_memory(BEAMS));
        let results = parallel::map(seeds, search);
        let (before, found) = (self.line.len(), || results.iter().flatten());
        // The newest go first, so that a line of equal length gives the next round other neighbours.
        let lines: Vec<_> = found().map(|it| &it.line[..]).chain([&self.line[..]]).collect();
        self.line = shortest_through(&lines);
        self.is_shortest = found().any(|it| it.was_exhaustive);
        self.work += found().map(|it| it.children).sum::<usize>();
        if self.line.len() < before {
            self.work_at_last_gain = self.work;
        }
        if 100 * (before - self.line.len()) < LEAST_PERCENT_GAINED * before {
            self.width += self.width / 2;
        }
        results.into_iter().try_for_each(|result| result.map(drop))
    }

    /// No one way of judging similarity suits every level, or every part of one, so it is drawn by lot.
    fn search(&self, seed: u64, meter: &Meter) -> Result<BeamResult<[u64; N]>, Limit> {
        let mut random = fastrand::Rng::with_seed(seed);
        let stride = [1, 1, 2, 4][random.usize(..4)].min(self.line.len() / 40 + 1);
        let half_moves = [1, 2, 2, 3, 4][random.usize(..5)];
        let most_apart = [3, 6, 12][random.usize(..3)];
        let settings = BeamSettings {
            width: self.width,
            part: [2, 4, 8][random.usize(..3)] * stride as u32,
            moves_per_doubling: [1.0, 2.0, 4.0, 8.0][random.usize(..4)],
            most_lead: [0, 4, 16][random.usize(..3)],
        };
        let mut guide =
            LineSimilarity::new(&self.space.codec, &self.line, stride, half_moves, most_apart);
        beam::search(
            &mut self.space.clone(),
            (self.distances, &mut guide),
            &self.line,
            &settings,
            meter,
        )
    }
}

/// The shortest line that is made of pieces of these. It has no loops.
fn shortest_through<K: Copy + Eq + std::hash::Hash>(lines: &[&[K]]) -> Vec<K> {
    let mut onward: HashMap<K, Vec<K>> = HashMap::new();
    for &[from, to] in lines.iter().flat_map(|line| line.array_windows()) {
        onward.entry(from).or_default().push(to);
    }
    let wins = |key: &K| lines.iter().any(|line| line.last() == Some(key));
    let shortest = bfs(&lines[0][0], |key| onward.get(key).cloned().unwrap_or_default(), wins);
    shortest.expect("each line leads to its end")
}
