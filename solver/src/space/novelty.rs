//! Leads a search to positions unlike those that it has seen, which finds some solution soon.
//!
//! Heading for the exit is not enough: a hard level is won by first building something far from it.
//! So a position is also judged by its *features*, such as where the blocks lie, and by how many
//! visited positions had the same. That is best-first width search, with counts in place of its
//! "seen or not". Nothing is dropped for being stale, only put off, so the search stays complete.

use super::Distances;
use super::bits::Bits;
use super::codec::{Codec, Slot};
use crate::budget::{Limit, Meter};
use crate::search::{Heuristic, Key, Rank};

/// What each of these adds to a rank.
const PER_DOUBLING_OF_VISITS: Rank = 2;
const PER_TWO_MOVES_LEFT: Rank = 3;
const PER_FRUIT_LEFT: Rank = 4;
const PER_LOST_BLOCK: Rank = 8;

const MOST_COUNTERS: u64 = 1 << 22;

/// The kinds of feature. Each is counted apart for every stage: the fruit and snakes that are left.
#[derive(Clone, Copy)]
enum Kind {
    Blocks,
    BlocksAndOneHead,
    Heads,
    TwoBodies,
}

const KINDS: usize = Kind::TwoBodies as usize + 1;

pub(crate) struct Novelty<'a, const N: usize> {
    codec: &'a Codec<N>,
    distances: Distances<'a, N>,
    /// By a feature's hash. Features that collide are only thought less novel than they are.
    visits: Vec<u16>,
}

impl<'a, const N: usize> Novelty<'a, N> {
    pub fn new(codec: &'a Codec<N>, meter: &Meter) -> Result<Self, Limit> {
        let counters = (meter.bytes_left() / 32).next_power_of_two().min(MOST_COUNTERS);
        Ok(Self {
            codec,
            distances: Distances::new(codec),
            visits: meter.filled(0, counters as usize)?,
        })
    }
}

impl<const N: usize> Heuristic<[u64; N]> for Novelty<'_, N> {
    const EXACT: bool = false;

    fn estimate(&self, key: [u64; N]) -> Option<Rank> {
        let moves = self.distances.estimate(key)?;
        let (mut rarest, mask) = ([u16::MAX; KINDS], self.visits.len() - 1);
        features(self.codec, key, |kind, hash| {
            rarest[kind as usize] = rarest[kind as usize].min(self.visits[hash & mask]);
        });
        let doublings: Rank = rarest.map(|visits| u16::BITS - visits.leading_zeros()).iter().sum();
        let blocks = &self.codec.slots[self.codec.snakes..];
        let lost = blocks.iter().filter(|slot| slot.code(key).low() == 0).count() as Rank;
        let fruit = self.codec.fruit(key).count_ones();
        Some(
            doublings * PER_DOUBLING_OF_VISITS
                + moves * PER_TWO_MOVES_LEFT / 2
                + fruit * PER_FRUIT_LEFT
                + lost * PER_LOST_BLOCK,
        )
    }

    fn see(&mut self, _: usize, keys: &[[u64; N]]) {
        let mask = self.visits.len() - 1;
        for &key in keys {
            features(self.codec, key, |_, hash| {
                self.visits[hash & mask] = self.visits[hash & mask].saturating_add(1);
            });
        }
    }
}

#[inline(always)]
fn features<const N: usize>(codec: &Codec<N>, key: [u64; N], mut visit: impl FnMut(Kind, usize)) {
    let place = |slot: &Slot<N>| codec.rank(key.down(slot.shift)) as u64;
    let heads = || codec.snake_slots().iter().map(place);
    let stage = [codec.fruit(key), heads().filter(|&head| head != 0).count() as u64].mix();
    let mut visit = |kind, what: u64| visit(kind, [stage ^ kind as u64, what].mix() as usize);

    let blocks = key.and(codec.block_mask).mix();
    visit(Kind::Blocks, blocks);
    heads().for_each(|head| visit(Kind::BlocksAndOneHead, blocks ^ head));
    // A sum, since it does not matter which snake is where.
    visit(Kind::Heads, heads().map(|head| [head].mix()).fold(0, u64::wrapping_add));
    for (last, later) in (0..).zip(&codec.slots) {
        for (first, earlier) in (0..=last).zip(&codec.slots) {
            visit(Kind::TwoBodies, last << 48 | first << 32 | place(later) << 16 | place(earlier));
        }
    }
}
