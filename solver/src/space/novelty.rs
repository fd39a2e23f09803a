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
use super::rankings::{self, Feature, Term};
use super::routes::Routes;
use super::stranded::StrandedFruit;
use super::terrain::Spot;
use crate::budget::{Limit, Meter};
use crate::search::best_first::{QUEUES, Ranking};
use crate::search::{Heuristic, Key, Rank, Zeroed, quick_log2};

const MOST_COUNTERS: u64 = 1 << 23;
const RANKS_PER_UNIT: f32 = 4.0;
const MOST_TILE_BITS_TOLD_APART: u32 = 10;
const COARSE_CELLS: i16 = 3;

pub(crate) struct Novelty<'a, const N: usize> {
    codec: &'a Codec<N>,
    distances: &'a Distances<'a, N>,
    routes: Routes,
    stranded: Option<StrandedFruit>,
    /// By spot.
    cells: Vec<Cell>,
    weights: Vec<(Term, [f32; QUEUES])>,
    /// A `u32` for each hash of a feature. Features that collide only seem less novel than they are.
    counts: Zeroed,
    /// Those of the position that is being ranked, snakes first.
    bodies: Vec<Body>,
    snakes: usize,
}

struct Body {
    /// Equal for snakes of one length, and for blocks of one shape.
    kind: u64,
    /// Of its head or first cell.
    cell: Cell,
    rank: usize,
    hash: u64,
    has_moved: bool,
}

fn hash(kind: u64, x: i16, y: i16) -> u64 {
    [kind << 32 | u64::from(x as u16) << 16 | u64::from(y as u16)].mix()
}

/// A sum, since it does not matter which of two like bodies is where.
fn joint_hash(bodies: &[Body], hash: impl Fn(&Body) -> u64) -> u64 {
    bodies.iter().map(hash).fold(0, u64::wrapping_add)
}

impl<'a, const N: usize> Novelty<'a, N> {
    /// `explorer` picks the rankings.
    pub fn new(
        codec: &'a Codec<N>,
        distances: &'a Distances<'a, N>,
        explorer: usize,
        meter: &Meter,
    ) -> Result<Self, Limit> {
        let counters = (meter.bytes_left() / 64).next_power_of_two().clamp(2, MOST_COUNTERS);
        let (bytes, terrain) = (counters as usize * size_of::<u32>(), &codec.terrain);
        meter.take(bytes)?;
        let stranded = StrandedFruit::new(codec);
        Ok(Self {
            codec,
            distances,
            routes: Routes::new(codec, meter)?,
            weights: rankings::weights(explorer, stranded.is_some()),
            stranded,
            cells: (0..terrain.spot_count() as Spot).map(|spot| terrain.cell(spot)).collect(),
            counts: Zeroed::new(bytes).ok_or(Limit::Memory)?,
            bodies: Vec::new(),
            snakes: 0,
        })
    }

    fn find_bodies(&mut self, parent: [u64; N], key: [u64; N]) {
        let codec = self.codec;
        self.bodies.clear();
        self.snakes = 0;
        for (index, slot) in codec.slots.iter().enumerate() {
            let rank = codec.rank(slot, key);
            if rank == 0 {
                continue;
            }
            let (kind, has_moved) = if index < codec.snakes {
                self.snakes += 1;
                let code = slot.code(key);
                (codec.slots.len() as u64 + u64::from(code.top()), code != slot.code(parent))
            } else {
                (slot.first_alike as u64, rank != codec.rank(slot, parent))
            };
            let cell = self.cells[codec.anchor(rank) as usize];
            let hash = hash(kind, cell.x, cell.y);
            self.bodies.push(Body { kind, cell, rank, hash, has_moved });
        }
    }

    /// Counts the position, and says how many have now had the feature.
    fn count(&mut self, feature: Feature, stage: u64) -> u32 {
        let counts: &mut [u32] = bytemuck::cast_slice_mut(self.counts.words());
        let mut count = |what: u64| {
            let hash = [stage ^ feature as u64, what].mix() >> 32;
            let counter = &mut counts[hash as usize & (counts.len() - 1)];
            *counter = counter.saturating_add(1);
            *counter
        };
        let (bodies, (snakes, blocks)) = (&self.bodies, self.bodies.split_at(self.snakes));
        let exact = |bodies| joint_hash(bodies, |it| it.hash);
        let rarest = match feature {
            Feature::Stage => Some(count(0)),
            Feature::Blocks => Some(count(exact(blocks))),
            Feature::Heads => Some(count(exact(snakes))),
            Feature::Outline => Some(count(exact(bodies))),
            Feature::CoarseOutline => Some(count(joint_hash(bodies, |it| {
                hash(it.kind, it.cell.x / COARSE_CELLS, it.cell.y / COARSE_CELLS)
            }))),
            Feature::Formation => Some(count(joint_hash(bodies, |it| {
                hash(it.kind, it.cell.x - bodies[0].cell.x, it.cell.y - bodies[0].cell.y)
            }))),
            Feature::Body => bodies.iter().map(|it| count(it.hash)).min(),
            Feature::BlocksAndHead => {
                let moved = snakes.iter().filter(|it| it.has_moved);
                moved.map(|it| count(exact(blocks).wrapping_add(it.hash))).min()
            }
            Feature::Pair if bodies.len() == 1 => Some(count(bodies[0].hash)),
            Feature::Pair => {
                let mut rarest = u32::MAX;
                for (first, body) in bodies.iter().enumerate().filter(|(_, it)| it.has_moved) {
                    let earlier = bodies[..first].iter().filter(|it| !it.has_moved);
                    for other in earlier.chain(&bodies[first + 1..]) {
                        rarest = rarest.min(count(body.hash.wrapping_add(other.hash)));
                    }
                }
                Some(rarest)
            }
        };
        rarest.unwrap_or(u32::MAX)
    }

    fn route(&self, fruit: [u64; N]) -> f32 {
        let heads = || self.bodies[..self.snakes].iter().map(|it| it.rank);
        let to_fruit = |index| heads().map(move |head| self.routes.to_fruit(index, head));
        let nearest = fruit.each_bit().flat_map(to_fruit).min();
        nearest.or_else(|| heads().map(|head| self.routes.to_exit(head)).max()).unwrap_or(0).into()
    }

    fn extent(&self, axis: impl Fn(Cell) -> i16) -> f32 {
        let values = || self.bodies.iter().map(|it| axis(it.cell));
        (values().max().unwrap_or(0) - values().min().unwrap_or(0)).into()
    }
}

fn mean(bodies: &[Body], value: impl Fn(&Body) -> f32) -> f32 {
    bodies.iter().map(value).sum::<f32>() / bodies.len().max(1) as f32
}

impl<const N: usize> Ranking<[u64; N]> for Novelty<'_, N> {
    fn ranks(&mut self, parent: [u64; N], key: [u64; N]) -> Option<[Rank; QUEUES]> {
        let (codec, bound) = (self.codec, self.distances.estimate(key)?);
        self.find_bodies(parent, key);
        let fruit = codec.fruit(key);
        let lost = codec.slots.len() - codec.snakes - (self.bodies.len() - self.snakes);
        // Among much fruit, hardly two positions have eaten the same.
        let eaten = if self.stranded.is_some() { fruit.count().into() } else { fruit.mix() };
        // So it is with many other cells that can change, such as a bank of dirt.
        let tiles = key.and(codec.tile_mask);
        let changed = match codec.tile_mask.count() {
            0 => 0,
            1..=MOST_TILE_BITS_TOLD_APART => tiles.mix(),
            _ => [u64::from(tiles.count())].mix(),
        };
        let stage = [eaten ^ changed, self.snakes as u64, lost as u64].mix();
        let mut sums = [0.0; QUEUES];
        for index in 0..self.weights.len() {
            let (term, weights) = self.weights[index];
            let value = match term {
                Term::Seen(feature) => quick_log2(self.count(feature, stage) as f32),
                Term::Bound => bound as f32,
                Term::Route => self.route(fruit),
                Term::BlockRoutes => {
                    mean(&self.bodies[self.snakes..], |it| self.routes.to_exit(it.rank).into())
                }
                Term::FruitLeft => fruit.count() as f32,
                Term::StrandedFruit => {
                    self.stranded.as_ref().map_or(0.0, |it| it.count(codec, key) as f32)
                }
                Term::LostBlocks => lost as f32,
                Term::Spread => self.extent(|cell| cell.x) + self.extent(|cell| cell.y),
                Term::Depth => mean(&self.bodies, |it| it.cell.y.into()),
            };
            sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += weight * value);
        }
        Some(sums.map(|sum| (sum * RANKS_PER_UNIT) as Rank))
    }
}
