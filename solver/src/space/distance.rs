//! A lower bound on the moves that are left.
//!
//! Manhattan distance is no such bound, because a fall covers many cells in one move. These
//! distances are those of a head that needs no support: a step or a push costs one move, and
//! falling any distance, or jumping from anywhere that a body could touch a portal, costs nothing.
//! Every real move is one of these, so the bound never overestimates.

use std::collections::VecDeque;

use super::codec::Codec;
use super::terrain::{EXIT, Plane, SINK, SPIKES, Spot, WALL, each_bit};

const UNREACHABLE: u16 = u16::MAX;

pub(crate) struct Distances<'a, const N: usize> {
    codec: &'a Codec<N>,
    to_exit: Plane<u16>,
    to_fruit: Vec<Plane<u16>>,
}

impl<'a, const N: usize> Distances<'a, N> {
    pub fn new(codec: &'a Codec<N>) -> Self {
        let terrain = &codec.terrain;
        let exits = terrain.room().filter(|&spot| terrain.flags[spot] & EXIT != 0);
        let to_fruit = terrain.fruit.iter().map(|&fruit| flood(codec, [fruit])).collect();
        Self { codec, to_exit: flood(codec, exits), to_fruit }
    }

    /// No solution from `key` is shorter than this. `None` means that there is none at all.
    #[inline]
    pub fn lower_bound(&self, key: [u64; N]) -> Option<u16> {
        // One move can push several snakes along, so their distances cannot be added.
        let heads = || self.codec.head_spots(key);
        let fruit = self.codec.fruit(key);
        let mut bound =
            heads().map(|head| self.to_exit[head]).fold(fruit.count_ones() as u16, u16::max);
        for index in each_bit(fruit) {
            let nearest =
                heads().map(|head| self.to_fruit[index][head]).fold(UNREACHABLE, u16::min);
            bound =
                bound.max(nearest.saturating_add(self.to_exit[self.codec.terrain.fruit[index]]));
        }
        (bound != UNREACHABLE).then_some(bound.max(1))
    }
}

/// The distance from every spot to the nearest of `goals`, by a 0-1 search backward from them.
fn flood<const N: usize>(codec: &Codec<N>, goals: impl IntoIterator<Item = Spot>) -> Plane<u16> {
    let terrain = &codec.terrain;
    let reach = codec.slots[codec.snakes - 1].longest as i16 - 1;
    let jump_to = |spot: Spot, exit: usize| {
        let (cell, portal) = (terrain.cell(spot), codec.puzzle().board().portals()?[exit]);
        let near = (cell.x - portal.x).abs() + (cell.y - portal.y).abs() <= reach;
        terrain.through_portal(spot, exit).filter(|_| near)
    };
    let mut distances = Plane::filled(UNREACHABLE);
    let mut queue: VecDeque<(Spot, u16)> = goals.into_iter().map(|goal| (goal, 0)).collect();
    while let Some((spot, distance)) = queue.pop_front() {
        if terrain.flags[spot] & (WALL | SPIKES | SINK) != 0 || distances[spot] <= distance {
            continue;
        }
        distances[spot] = distance;
        for from in
            [Some(spot - terrain.down), jump_to(spot, 0), jump_to(spot, 1)].into_iter().flatten()
        {
            queue.push_front((from, distance));
        }
        queue.extend(terrain.steps.map(|step| (spot + step, distance + 1)));
    }
    distances
}
