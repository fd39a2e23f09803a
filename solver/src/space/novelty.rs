//! Leads a search to positions unlike those that it has seen, which finds some solution soon.
//!
//! Heading for the exit is not enough: a hard level is won by first building something far from it.
//! So a position is also judged by its *features*, such as where the blocks lie, and by how many
//! earlier positions had the same. That is best-first width search, with counts in place of its
//! "seen or not".

use gullet_engine::puzzle::Cell;

use super::Distances;
use super::bits::Bits;
use super::codec::Codec;
use super::features::{FeatureCounts, Grouping};
use super::guides::Guides;
use super::layout::{Layout, LayoutReader, PlacedBody};
use super::rankings::{self, MOST_QUEUES, Term, Weights};
use super::target::Target;
use crate::budget::{Limit, Meter};
use crate::search::best_first::{QUEUES, Ranking};
use crate::search::{Heuristic, Rank, quick_log2};

/// A fruit that is never eaten would otherwise make each position rank behind all before it.
const MOST_RARITY: f32 = 8.0;
const RANKS_PER_UNIT: f32 = 4.0;

/// Ranks layouts for several queues at once.
pub(super) struct Novelty<'a> {
    guides: &'a Guides,
    target: Option<Target>,
    weights: Weights,
    counts: FeatureCounts,
    meals: MealCounts,
    /// Since they were last taken.
    pub discoveries: Vec<u64>,
}

impl<'a> Novelty<'a> {
    pub fn new(
        guides: &'a Guides,
        target: Option<Target>,
        weights: Weights,
        meter: &Meter,
    ) -> Result<Self, Limit> {
        Ok(Self {
            guides,
            target,
            weights,
            discoveries: Vec::new(),
            meals: MealCounts::default(),
            counts: FeatureCounts::new(meter)?,
        })
    }

    /// Counts the position's features, and gives its rank in each queue.
    pub fn ranks(&mut self, layout: &Layout) -> [f32; MOST_QUEUES] {
        self.counts.begin_a_position();
        for &(term, _) in &self.weights {
            if let Term::Seen(feature) = term {
                self.counts.note(feature, layout, self.guides);
            }
        }
        self.counts.note_discoveries(layout, &mut self.discoveries);
        let (guides, blocks, mut sums) = (self.guides, layout.blocks(), [0.0; MOST_QUEUES]);
        for &(term, weights) in &self.weights {
            let value = match term {
                Term::Seen(feature) => self.counts.count_next(feature),
                Term::Bound => layout.bound as f32,
                Term::Route => route(guides, layout),
                Term::BlockRoutes => mean(blocks, |it| guides.routes.to_exit(it.rank).into()),
                Term::MeanRoute if layout.fruit != [0; 4] => route(guides, layout),
                Term::MeanRoute => {
                    mean(layout.snakes(), |it| guides.routes.to_exit(it.rank).into())
                }
                Term::BlockProgress => guides.sum_over_blocks(layout, |it| it.way_left),
                Term::LostPlaces => guides.sum_over_blocks(layout, |it| it.lost_places),
                Term::FruitLeft => layout.fruit.count() as f32,
                Term::RareFruitLeft => self.meals.add(layout),
                Term::StrandedFruit => layout.stranded_fruit as f32,
                Term::LostBlocks => layout.lost_blocks as f32,
                Term::Spread => extent(layout, |cell| cell.x) + extent(layout, |cell| cell.y),
                Term::Depth => mean(&layout.bodies, |it| it.cell.y.into()),
                Term::ToTarget => self.target.as_ref().map_or(0.0, |it| it.distance(layout)),
            };
            sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += weight * value);
        }
        sums
    }

    /// The group of the position that was last ranked.
    pub fn group(&mut self, grouping: Grouping, layout: &Layout) -> u64 {
        self.counts.group(grouping, layout, self.guides)
    }
}

/// How many positions there have been, and by fruit in how many of them it was left.
#[derive(Default)]
struct MealCounts {
    positions: u64,
    left: Vec<u64>,
}

impl MealCounts {
    /// Counts a position. Each fruit that it has left adds the binary logarithm of how seldom that is eaten.
    fn add(&mut self, layout: &Layout) -> f32 {
        self.positions += 1;
        self.left.resize(self.left.len().max(layout.fruit.top() as usize + 1), 0);
        let rarity = |index: usize| {
            self.left[index] += 1;
            quick_log2((self.positions + 1) as f32 / (self.positions + 1 - self.left[index]) as f32)
                .min(MOST_RARITY)
        };
        layout.fruit.each_bit().map(rarity).sum()
    }
}

fn route(Guides { routes, .. }: &Guides, layout: &Layout) -> f32 {
    let heads = || layout.snakes().iter().map(|it| it.rank);
    let to_fruit = |index| heads().map(move |head| routes.to_fruit(index, head));
    let nearest = layout.fruit.each_bit().flat_map(to_fruit).min();
    nearest.or_else(|| heads().map(|head| routes.to_exit(head)).max()).unwrap_or(0).into()
}

fn extent(layout: &Layout, axis: impl Fn(Cell) -> i16) -> f32 {
    let values = || layout.bodies.iter().map(|it| axis(it.cell));
    (values().max().unwrap_or(0) - values().min().unwrap_or(0)).into()
}

fn mean(bodies: &[PlacedBody], value: impl Fn(&PlacedBody) -> f32) -> f32 {
    bodies.iter().map(value).sum::<f32>() / bodies.len().max(1) as f32
}

/// The ranking of a best-first search that goes one move at a time.
pub(crate) struct MoveRanking<'a, const N: usize> {
    distances: &'a Distances<N>,
    reader: LayoutReader<'a, N>,
    layout: Layout,
    novelty: Novelty<'a>,
}

impl<'a, const N: usize> MoveRanking<'a, N> {
    /// `explorer` picks the rankings.
    pub fn new(
        codec: &'a Codec<N>,
        (distances, guides): (&'a Distances<N>, &'a Guides),
        explorer: usize,
        meter: &Meter,
    ) -> Result<Self, Limit> {
        let weights = rankings::for_moves(explorer, guides.is_full_of_fruit);
        let novelty = Novelty::new(guides, None, weights, meter)?;
        Ok(Self { distances, reader: LayoutReader::new(codec), layout: Layout::default(), novelty })
    }
}

impl<const N: usize> Ranking<[u64; N]> for MoveRanking<'_, N> {
    fn ranks(&mut self, parent: [u64; N], key: [u64; N]) -> Option<[Rank; QUEUES]> {
        self.layout.bound =
            self.distances.estimate(key).filter(|_| !self.distances.rules_out(key))?;
        self.reader.read(parent, key, &mut self.layout);
        let ranks = self.novelty.ranks(&self.layout);
        Some(std::array::from_fn(|queue| (ranks[queue] * RANKS_PER_UNIT) as Rank))
    }

    fn take_discoveries(&mut self) -> Vec<u64> {
        std::mem::take(&mut self.novelty.discoveries)
    }
}
