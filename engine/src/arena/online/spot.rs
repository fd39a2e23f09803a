//! Places as whole numbers, which take few bytes in a message.

use glam::Vec2;

const STEPS_PER_UNIT: f32 = 64.0;

/// A place, or the difference of two, in 64ths of a unit.
pub(super) type Spot = [i32; 2];

pub(super) fn spot(point: Vec2) -> Spot {
    point.to_array().map(|axis| (axis * STEPS_PER_UNIT).round() as i32)
}

pub(super) fn point(spot: Spot) -> Vec2 {
    Vec2::from(spot.map(|axis| axis as f32)) / STEPS_PER_UNIT
}
