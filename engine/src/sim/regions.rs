//! The connected parts of a world that a body of some size can get round.

use glam::Vec2;

use super::grid::Grid;

/// The most cells along a side of the map.
const MOST_CELLS: f32 = 400.0;

/// The middles of a region's cells.
pub(crate) type Region = Vec<Vec2>;

/// The side of a cell, for the world that reaches `half` from the origin.
pub(crate) fn cell_size(half: Vec2) -> f32 {
    (2.0 * half.max_element() / MOST_CELLS).max(1.0)
}

/// Floods the cells whose middles are free. The largest region comes last.
pub(crate) fn regions(half: Vec2, is_free: impl Fn(Vec2) -> bool) -> Vec<Region> {
    let cell = cell_size(half);
    let mut seen = Grid::<bool>::new(half, cell);
    let starts = seen.centres(-half, half);
    let mut enter = |point: &Vec2| !std::mem::replace(seen.at_mut(*point), true) && is_free(*point);
    let mut regions = Vec::new();
    for start in starts {
        let (mut region, mut done) = (Vec::from_iter(Some(start).filter(&mut enter)), 0);
        while let Some(&point) = region.get(done) {
            let steps = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
            region.extend(steps.map(|step| point + step * cell).into_iter().filter(&mut enter));
            done += 1;
        }
        regions.extend((done > 0).then_some(region));
    }
    regions.sort_by_key(Vec::len);
    regions
}

pub(crate) fn area(region: &[Vec2], half: Vec2) -> f32 {
    region.len() as f32 * cell_size(half) * cell_size(half)
}

pub(crate) fn touches(region: &[Vec2], centre: [f32; 2], reach: f32) -> bool {
    region.iter().any(|point| point.distance_squared(centre.into()) <= reach * reach)
}

/// Whole numbers that name a place in a region, near its middle.
pub(crate) fn landmark(region: &[Vec2]) -> Vec2 {
    let middle = region.iter().sum::<Vec2>() / region.len() as f32;
    let nearest = region.iter().min_by(|a, b| a.distance(middle).total_cmp(&b.distance(middle)));
    nearest.map_or(middle, |point| point.round() + 0.0)
}
