//! A lower bound on the moves that are left.
//!
//! Manhattan distance is no such bound, because a fall covers many cells in one move. These
//! distances are those of a head that needs no support: a step or a push costs one move, and
//! falling any distance, or jumping from anywhere that a body could touch a portal, costs nothing.
//! Every real move is one of these, so the bound never overestimates.
//!
//! One move can push several snakes along, so their distances cannot be added. But it pushes them
//! all one way. So the moves up, left and right that are needed are counted apart, each for
//! whichever head needs most, and those counts can be added.

use std::array::from_fn;
use std::collections::VecDeque;

use gullet_engine::puzzle::Cell;
use gullet_engine::puzzle::Direction::{self, Left, Right, Up};

use wide::i16x8;

use super::bits::Bits;
use super::codec::Codec;
use super::terrain::{EXIT, Plane, SPIKES, Spot, WALL, WATER_OR_VOID};
use crate::search::{Heuristic, Rank, each_bit, unrolled};

/// The directions that each of a `Need`'s figures counts. Going down is free.
const COUNTED: [&[Direction]; 4] = [&[Up], &[Left], &[Right], &[Up, Left, Right]];

/// The fewest moves of each kind that are `COUNTED`.
type Need = i16x8;

/// More than any distance, and small enough to add to another.
const UNREACHABLE: i16 = i16::MAX / 2;

pub(crate) struct Distances<'a, const N: usize> {
    codec: &'a Codec<N>,
    /// By the rank of a head's cell. A snake that has left needs nothing.
    to_exit: Vec<Need>,
    /// For each fruit, the way over it to an exit. A snake that has left cannot go that way.
    over_fruit: Vec<Vec<Need>>,
}

impl<'a, const N: usize> Distances<'a, N> {
    pub fn new(codec: &'a Codec<N>) -> Self {
        let terrain = &codec.terrain;
        let exits: Vec<Spot> =
            terrain.room().filter(|&spot| terrain.flags[spot] & EXIT != 0).collect();
        let to_exit = needs(codec, &exits, Need::ZERO, Need::ZERO);
        let over = |&fruit: &Spot| {
            needs(
                codec,
                &[fruit],
                to_exit[usize::from(codec.ranks[fruit])],
                Need::splat(UNREACHABLE),
            )
        };
        Self { codec, over_fruit: terrain.fruit.iter().map(over).collect(), to_exit }
    }

    /// A fruit that no head can pass on its way to an exit, though the heads do have such a way.
    pub fn fruit_off_the_way(&self, key: [u64; N]) -> Option<Cell> {
        let fruit_bits = self.codec.terrain.fruit.len() as u32;
        let bodies = key.down(fruit_bits).up(fruit_bits);
        let has_way = |fruit| self.estimate(bodies.or(Bits::of(fruit))).is_some();
        let index =
            each_bit(self.codec.fruit(key)).find(|index| has_way(0) && !has_way(1 << index))?;
        Some(self.codec.puzzle().board().fruit()[index])
    }
}

impl<const N: usize> Heuristic<[u64; N]> for Distances<'_, N> {
    #[inline(always)]
    fn estimate(&self, key: [u64; N]) -> Option<Rank> {
        let fruit = self.codec.fruit(key);
        let need = unrolled(
            self.codec.snake_slots(),
            #[inline(always)]
            |slots| {
                let heads = || slots.iter().map(|slot| self.codec.rank(key.down(slot.shift)));
                let to_exit = heads().map(|head| self.to_exit[head]).fold(Need::ZERO, Need::max);
                let over = |index: usize| {
                    heads().map(|head| self.over_fruit[index][head]).fold(Need::MAX, Need::min)
                };
                each_bit(fruit).map(over).fold(to_exit, Need::max)
            },
        );
        let [up, left, right, all, ..] = need.to_array().map(|moves| Rank::from(moves as u16));
        (all < UNREACHABLE as Rank).then(|| (up + left + right).max(all).max(1))
    }
}

/// What a head needs to get to one of `goals` and `onward` from there, by rank.
fn needs<const N: usize>(codec: &Codec<N>, goals: &[Spot], onward: Need, gone: Need) -> Vec<Need> {
    let floods = COUNTED.map(|counted| flood(codec, goals, counted));
    let need = |spot| {
        onward + Need::from_array(from_fn(|kind| floods.get(kind).map_or(0, |flood| flood[spot])))
    };
    std::iter::once(gone).chain(codec.terrain.room().map(need)).collect()
}

/// The distance from every spot to the nearest of `goals`, by a 0-1 search backward from them.
fn flood<const N: usize>(codec: &Codec<N>, goals: &[Spot], counted: &[Direction]) -> Plane<i16> {
    let terrain = &codec.terrain;
    let reach = codec.slots[codec.snakes - 1].longest as i16 - 1;
    let jump_to = |spot: Spot, exit: usize| {
        let (cell, portal) = (terrain.cell(spot), codec.puzzle().board().portals()?[exit]);
        let near = (cell.x - portal.x).abs() + (cell.y - portal.y).abs() <= reach;
        terrain.through_portal(spot, exit).filter(|_| near)
    };
    let mut distances = Plane::filled(UNREACHABLE);
    let mut queue: VecDeque<(Spot, i16)> = goals.iter().map(|&goal| (goal, 0)).collect();
    while let Some((spot, distance)) = queue.pop_front() {
        if terrain.flags[spot] & (WALL | SPIKES | WATER_OR_VOID) != 0 || distances[spot] <= distance
        {
            continue;
        }
        distances[spot] = distance;
        for from in [jump_to(spot, 0), jump_to(spot, 1)].into_iter().flatten() {
            queue.push_front((from, distance));
        }
        for (way, step) in Direction::ALL.into_iter().zip(terrain.steps) {
            if counted.contains(&way) {
                queue.push_back((spot - step, distance + 1));
            } else {
                queue.push_front((spot - step, distance));
            }
        }
    }
    distances
}
