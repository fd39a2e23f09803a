//! Starts each kind of search for any solution, on one puzzle.

use std::sync::OnceLock;

use gullet_engine::puzzle::{Move, State};

use super::flood_search::FloodSearch;
use super::floods::{FloodSettings, Floods};
use super::layout::{Layout, LayoutReader};
use super::maze_search::MazeSearch;
use super::novelty::MoveRanking;
use super::pose_key::PoseDetail;
use super::rankings::FloodRankings;
use super::stranded::is_full_of_fruit;
use super::target::Target;
use super::{Distances, Guides, PuzzleSpace};
use crate::budget::{Limit, Meter};
use crate::search::best_first::BestFirst;
use crate::search::bloom::BloomFilter;
use crate::search::{Attempt, Choice, Space};

/// A search that has run out of positions starts again with the next of these.
const POSE_DETAILS: [PoseDetail; 5] = [
    PoseDetail { cells: 4, cells_when_carrying: 8, square: 8 },
    PoseDetail { cells: 6, cells_when_carrying: 10, square: 4 },
    PoseDetail { cells: 9, cells_when_carrying: 14, square: 2 },
    PoseDetail { cells: 14, cells_when_carrying: 24, square: 1 },
    PoseDetail { cells: usize::MAX, cells_when_carrying: usize::MAX, square: 1 },
];
const MOST_FILTER_BYTES: u64 = 256 << 20;
/// A search of a maze floods only until the first fruit.
const MOST_SMALL_FILTER_BYTES: u64 = 8 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    /// Best first, one move at a time. It leaves no position out.
    Moves,
    /// Best first, one snake's trip at a time.
    Floods,
    /// Depth first, through a maze of fruit.
    Maze,
}

/// How one search differs from others of its method.
#[derive(Clone, Copy)]
pub(crate) struct Variant {
    pub rankings: FloodRankings,
    /// Picks the weights.
    pub seed: usize,
    /// How many times the poses are told apart more finely than at first.
    pub refinements: usize,
    /// These two are as in [`FloodSettings`].
    pub most_poses: usize,
    pub freezes_idle_snakes: bool,
}

impl Variant {
    /// A flood goes on to its end, unless it is huge.
    pub const WHOLE_TRIPS: Self = Self {
        rankings: FloodRankings::Trips,
        seed: 0,
        refinements: 0,
        most_poses: 20_000,
        freezes_idle_snakes: false,
    };
    /// Every position is a node.
    pub const SINGLE_MOVES: Self = Self {
        rankings: FloodRankings::Teamwork,
        refinements: POSE_DETAILS.len() - 1,
        most_poses: 1,
        ..Self::WHOLE_TRIPS
    };
    pub const HAULING: Self = Self { rankings: FloodRankings::Hauling, ..Self::SINGLE_MOVES };
    pub const CONVOY: Self = Self { rankings: FloodRankings::Convoy, ..Self::SINGLE_MOVES };

    /// `None` if all poses are told apart already.
    pub fn refined(self) -> Option<Self> {
        let refinements = self.refinements + 1;
        (refinements < POSE_DETAILS.len()).then_some(Self { refinements, ..self })
    }
}

/// It is used through `dyn`, so that what runs the searches is compiled once for all widths of key.
pub(crate) trait Attempts: Sync {
    fn suits(&self, method: Method) -> bool;
    fn start(
        &self,
        method: Method,
        variant: Variant,
        meter: &Meter,
    ) -> Result<Box<dyn Attempt + '_>, Limit>;
    /// A search of floods from one position to another, or to a win. The space must have no filter.
    fn stretch(
        &self,
        from: &State,
        to: Option<&State>,
        variant: Variant,
        meter: &Meter,
    ) -> Result<Box<dyn Attempt + '_>, Limit>;
    /// What a search's choices mean from a position.
    fn moves(&self, from: &State, choices: &[Choice]) -> Vec<Move>;
}

/// All that the searches of one puzzle share.
pub(crate) struct SearchSetup<const N: usize> {
    pub space: PuzzleSpace<N>,
    pub distances: Distances<N>,
    guides: OnceLock<Guides>,
}

impl<const N: usize> SearchSetup<N> {
    pub fn new(space: PuzzleSpace<N>, distances: Distances<N>) -> Self {
        Self { space, distances, guides: OnceLock::new() }
    }

    fn guides(&self, meter: &Meter) -> Result<&Guides, Limit> {
        match self.guides.get() {
            Some(guides) => Ok(guides),
            None => Guides::new(&self.space.codec, meter).map(|it| self.guides.get_or_init(|| it)),
        }
    }

    fn floods(
        &self,
        ends: ([u64; N], Option<[u64; N]>),
        variant: Variant,
        seen: BloomFilter,
    ) -> Box<Floods<'_, N>> {
        let settings = FloodSettings {
            detail: POSE_DETAILS[variant.refinements],
            most_poses: variant.most_poses,
            freezes_idle_snakes: variant.freezes_idle_snakes,
        };
        Box::new(Floods::new((&self.space, &self.distances), ends, settings, seen))
    }

    fn flood_search(
        &self,
        (from, to): ([u64; N], Option<[u64; N]>),
        variant: Variant,
        meter: &Meter,
    ) -> Result<Box<dyn Attempt + '_>, Limit> {
        let (codec, guides) = (&*self.space.codec, self.guides(meter)?);
        let target = to.map(|key| {
            let mut layout = Layout::default();
            LayoutReader::new(codec).read(key, key, &mut layout);
            Target::new(codec.puzzle(), &codec.terrain, guides, &layout)
        });
        let graph = self.floods((from, to), variant, BloomFilter::new(MOST_FILTER_BYTES, meter)?);
        Ok(Box::new(FloodSearch::new(
            graph,
            guides,
            target,
            (variant.rankings, variant.seed),
            meter,
        )?))
    }
}

impl<const N: usize> Attempts for SearchSetup<N> {
    fn stretch(
        &self,
        from: &State,
        to: Option<&State>,
        variant: Variant,
        meter: &Meter,
    ) -> Result<Box<dyn Attempt + '_>, Limit> {
        let key = |state| self.space.codec.key(state);
        self.flood_search((key(from), to.map(key)), variant, meter)
    }

    fn moves(&self, from: &State, choices: &[Choice]) -> Vec<Move> {
        self.space.clone().starting_from(from).replay(choices).0
    }

    fn suits(&self, method: Method) -> bool {
        let codec = &self.space.codec;
        method != Method::Maze || codec.snakes == 1 && is_full_of_fruit(codec.puzzle().board())
    }

    fn start(
        &self,
        method: Method,
        variant: Variant,
        meter: &Meter,
    ) -> Result<Box<dyn Attempt + '_>, Limit> {
        let (codec, guides, ends) =
            (&*self.space.codec, self.guides(meter)?, (self.space.start(), None));
        match method {
            Method::Moves => {
                let ranking =
                    MoveRanking::new(codec, (&self.distances, guides), variant.seed, meter)?;
                Ok(Box::new(BestFirst::new(&self.space, ranking, meter)?))
            }
            Method::Floods => self.flood_search(ends, variant, meter),
            Method::Maze => {
                let graph =
                    self.floods(ends, variant, BloomFilter::new(MOST_SMALL_FILTER_BYTES, meter)?);
                Ok(Box::new(MazeSearch::new(graph, guides, codec.puzzle().board(), &codec.terrain)))
            }
        }
    }
}
