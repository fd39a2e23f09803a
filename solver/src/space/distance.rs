//! A lower bound on the moves that are left.
//!
//! Manhattan distance is no such bound, because a fall covers many cells in one move. These
//! distances are those of a head that needs no support: a step or a push costs one move, and
//! falling any distance, or jumping from anywhere that a body could touch a portal, costs nothing.
//! Such a head passes through every cell that a body could ever cover, whatever its tile stops now.
//! Every real move is one of these, so the bound never overestimates, for any table of tiles.
//!
//! One move can push several snakes along, so their distances cannot be added. But it pushes them
//! all one way. So the moves up, left and right that are needed are counted apart, each for
//! whichever head needs most, and those counts can be added. Each fruit also takes a move of its own.

use std::array::from_fn;
use std::sync::Arc;

use gullet_engine::puzzle::Cell;
use gullet_engine::puzzle::Direction::{self, Left, Right, Up};

use wide::i16x8;

use super::bits::Bits;
use super::codec::Codec;
use super::reach::Reach;
use super::terrain::{EXIT, Spot};
use crate::budget::Meter;
use crate::search::{Heuristic, Rank, unrolled};

/// The directions that each of the `MoveCounts` counts. Going down is free.
const COUNTED: [&[Direction]; 4] = [&[Up], &[Left], &[Right], &[Up, Left, Right]];

/// The fewest moves of each kind that are `COUNTED`.
type MoveCounts = i16x8;

/// More than any distance, and small enough to add to another.
const UNREACHABLE: i16 = i16::MAX / 2;

pub(crate) struct Distances<const N: usize> {
    codec: Arc<Codec<N>>,
    /// By the rank of a head's cell. A snake that has left needs nothing.
    to_exit: Vec<MoveCounts>,
    /// For each fruit, the way over it to an exit. A snake that has left cannot go that way.
    over_fruit: Vec<Vec<MoveCounts>>,
    /// It takes longer to set up than a small search takes.
    reach: Option<Reach>,
}

impl<const N: usize> Distances<N> {
    pub fn new(codec: &Arc<Codec<N>>) -> Self {
        let terrain = &codec.terrain;
        let exits: Vec<Spot> =
            terrain.room().filter(|&spot| terrain.flags[spot] & EXIT != 0).collect();
        let mut floods = Floods::new(codec);
        let to_exit = floods.needs(&exits, MoveCounts::ZERO, MoveCounts::ZERO);
        let over = |&fruit: &Spot| {
            let onward = to_exit[usize::from(codec.ranks[fruit])];
            floods.needs(&[fruit], onward, MoveCounts::splat(UNREACHABLE))
        };
        let over_fruit = terrain.fruit.iter().map(over).collect();
        Self { codec: Arc::clone(codec), over_fruit, to_exit, reach: None }
    }

    /// A fruit that no head can pass on its way to an exit, though the heads do have such a way.
    pub fn fruit_off_the_way(&self, key: [u64; N]) -> Option<Cell> {
        let bodies = key.xor(key.and(self.codec.fruit_mask));
        let is_off =
            |&index: &usize| self.estimate(bodies.or(self.codec.fruit_bit(index))).is_none();
        self.estimate(bodies)?;
        Some(self.codec.puzzle().board().fruit()[self.codec.fruit(key).each_bit().find(is_off)?])
    }
}

impl<const N: usize> Heuristic<[u64; N]> for Distances<N> {
    #[inline(never)]
    fn estimate(&self, key: [u64; N]) -> Option<Rank> {
        self.estimate_inline(key)
    }

    #[inline(always)]
    fn estimate_inline(&self, key: [u64; N]) -> Option<Rank> {
        let (fruit, mut meals) = (self.codec.fruit(key), 0);
        let need = unrolled(
            self.codec.snake_slots(),
            #[inline(always)]
            |slots| {
                let heads = || slots.iter().map(|slot| self.codec.rank(slot, key));
                let to_exit =
                    heads().map(|head| self.to_exit[head]).fold(MoveCounts::ZERO, MoveCounts::max);
                let mut need = to_exit;
                for index in fruit.each_bit() {
                    let over = heads().map(|head| self.over_fruit[index][head]);
                    (need, meals) =
                        (need.max(over.fold(MoveCounts::MAX, MoveCounts::min)), meals + 1);
                }
                need
            },
        );
        let [up, left, right, all, ..] = need.to_array().map(|moves| Rank::from(moves as u16));
        (all < UNREACHABLE as Rank).then(|| (up + left + right).max(all).max(meals).max(1))
    }

    #[inline]
    fn rules_out(&self, key: [u64; N]) -> bool {
        self.reach.as_ref().is_some_and(|reach| !reach.allows(&self.codec, key))
    }

    fn prepare_for_a_large_search(&mut self, meter: &Meter) {
        self.reach = Reach::new(&self.codec, meter);
    }
}

/// Searches backward from goals, with buffers that all of a puzzle's searches share.
struct Floods {
    /// The spot of each rank, from 1.
    room: Vec<Spot>,
    steps: [Spot; 4],
    /// For each portal, and by spot, where a jump from that portal to the spot starts, or else 0, which is a wall.
    jumps: Vec<Vec<Spot>>,
    /// By spot: `UNREACHABLE`, or where no head can be, a distance that nothing improves on.
    blank: Vec<i16>,
    distances: [Vec<i16>; COUNTED.len()],
    /// The spots at the present distance and at the next. No spot is twice in one list.
    queues: [Vec<Spot>; 2],
}

impl Floods {
    fn new<const N: usize>(codec: &Codec<N>) -> Self {
        let (terrain, count) = (&codec.terrain, codec.terrain.spot_count());
        let room: Vec<Spot> = terrain.room().collect();
        let mut blank = vec![-1; count];
        room.iter().for_each(|&spot| blank[spot as usize] = UNREACHABLE);
        let reach = codec.slots[codec.snakes - 1].longest as i16 - 1;
        let jump_to = |spot: Spot, pair: usize, exit: usize| {
            let (cell, portal) = (terrain.cell(spot), terrain.portals[pair][exit]);
            let near = (cell.x - portal.x).abs() + (cell.y - portal.y).abs() <= reach;
            terrain.through_portal(spot, pair, exit).filter(|_| near).unwrap_or(0)
        };
        let by_spot =
            |end: usize| (0..count as Spot).map(|it| jump_to(it, end / 2, end % 2)).collect();
        let jumps = (0..2 * terrain.portals.len()).map(by_spot).collect();
        let (distances, queues) = (from_fn(|_| blank.clone()), from_fn(|_| vec![0; count]));
        Self { room, steps: terrain.steps, jumps, blank, distances, queues }
    }

    /// What a head needs to get to one of `goals` and `onward` from there, by rank.
    fn needs(&mut self, goals: &[Spot], onward: MoveCounts, gone: MoveCounts) -> Vec<MoveCounts> {
        (0..COUNTED.len()).for_each(|kind| self.flood(goals, kind));
        let need = |&spot: &Spot| {
            let distance =
                |kind| self.distances.get(kind).map_or(0, |all: &Vec<_>| all[spot as usize]);
            onward + MoveCounts::from_array(from_fn(distance))
        };
        std::iter::once(gone).chain(self.room.iter().map(need)).collect()
    }

    /// Finds the distance from every spot to the nearest of `goals`, one distance at a time.
    fn flood(&mut self, goals: &[Spot], kind: usize) {
        let distances = self.distances[kind].as_mut_slice();
        distances.copy_from_slice(&self.blank);
        let is_counted = Direction::ALL.map(|way| COUNTED[kind].contains(&way));
        let [mut now, mut next] = self.queues.each_mut().map(Vec::as_mut_slice);
        now[..goals.len()].copy_from_slice(goals);
        goals.iter().for_each(|&goal| distances[goal as usize] = 0);
        let (mut distance, mut now_len) = (0, goals.len());
        while now_len > 0 {
            let (mut done, mut next_len) = (0, 0);
            while done < now_len {
                let spot = now[done];
                done += 1;
                // Improvements cannot be predicted, so this does not branch on them.
                let mut improve = |from: Spot, new: i16, queue: &mut [Spot], len: &mut usize| {
                    let old = distances[from as usize];
                    (distances[from as usize], queue[*len]) = (old.min(new), from);
                    *len += usize::from(new < old);
                };
                for (step, is_counted) in self.steps.into_iter().zip(is_counted) {
                    if is_counted {
                        improve(spot - step, distance + 1, next, &mut next_len);
                    } else {
                        improve(spot - step, distance, now, &mut now_len);
                    }
                }
                for starts in &self.jumps {
                    improve(starts[spot as usize], distance, now, &mut now_len);
                }
            }
            (now, next, now_len, distance) = (next, now, next_len, distance + 1);
        }
    }
}
