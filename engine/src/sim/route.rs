//! The way to a circle from anywhere in a world, round whatever stands in between.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::Vec2;

use super::grid::Grid;
use super::regions::cell_size;

/// The cost of a step to a neighbouring cell. Seven is about five times the root of two.
const STEPS: [([f32; 2], u32); 8] = [
    ([1.0, 0.0], 5),
    ([0.0, 1.0], 5),
    ([-1.0, 0.0], 5),
    ([0.0, -1.0], 5),
    ([1.0, 1.0], 7),
    ([-1.0, 1.0], 7),
    ([-1.0, -1.0], 7),
    ([1.0, -1.0], 7),
];
/// How many cells ahead a traveller aims.
const CELLS_AHEAD: usize = 5;

#[derive(Debug)]
pub(crate) struct Route {
    /// What the rest of the way costs from each cell that has one.
    costs: Grid<Option<u32>>,
    centre: Vec2,
    cell: f32,
}

impl Route {
    /// `clearance` is the distance from a point to the nearest wall, negative inside one. Cells near a wall cost more, and
    /// only those that are wholly inside one are shut. So a place with no route certainly cannot be reached.
    pub fn to(centre: Vec2, radius: f32, half: Vec2, clearance: impl Fn(Vec2) -> f32) -> Self {
        let cell = cell_size(half);
        let toll = |point: Vec2| match clearance(point) {
            gap if gap < -0.75 * cell => None,
            ..0.4 => Some(40),
            ..2.2 => Some(4),
            _ => Some(1),
        };
        let mut costs = Grid::<Option<u32>>::new(half, cell);
        let near = costs.centres(centre - radius - cell, centre + radius + cell);
        let inside =
            near.filter(|&it| it.distance(centre) < radius.max(cell) && toll(it).is_some());
        let entry = |cost: u32, point: Vec2| Reverse((cost, point.to_array().map(f32::to_bits)));
        let mut open: BinaryHeap<_> = inside.map(|point| entry(0, point)).collect();
        while let Some(Reverse((cost, bits))) = open.pop() {
            let point = Vec2::from(bits.map(f32::from_bits));
            if costs.at(point).is_some() {
                continue;
            }
            *costs.at_mut(point) = Some(cost);
            for (step, length) in STEPS {
                let next = point + Vec2::from(step) * cell;
                if costs.at(next).is_none()
                    && let Some(toll) = toll(next)
                {
                    open.push(entry(cost + length * toll, next));
                }
            }
        }
        Self { costs, centre, cell }
    }

    /// About how many units are left from a point, with those beside a wall counted several times.
    pub fn distance(&self, from: Vec2) -> Option<f32> {
        self.costs.at(from).map(|cost| cost as f32 * self.cell / 5.0)
    }

    /// The point to aim for.
    pub fn next_point(&self, from: Vec2) -> Vec2 {
        let cost = |point: Vec2| self.costs.at(point).unwrap_or(u32::MAX);
        let downhill = |point: Vec2, _| {
            let steps =
                STEPS.iter().map(|&(step, length)| (point + Vec2::from(step) * self.cell, length));
            let best = steps.min_by_key(|&(next, length)| cost(next).saturating_add(length));
            best.map_or(point, |(next, _)| next)
        };
        let ahead = (0..CELLS_AHEAD).fold(from, downhill);
        if cost(ahead) == 0 { self.centre } else { ahead }
    }
}
