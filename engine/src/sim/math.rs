//! Angles and chance that give the same bits on every machine, as `std`'s trigonometry does not.

use std::f32::consts::{PI, TAU};

use glam::Vec2;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;

/// The vector of length 1 at an angle, anticlockwise from the right.
pub(crate) fn toward(angle: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(angle);
    Vec2::new(cos, sin)
}

pub(crate) fn angle_of(direction: Vec2) -> f32 {
    libm::atan2f(direction.y, direction.x)
}

/// The same angle, from -π to π.
pub(crate) fn wrap(angle: f32) -> f32 {
    angle - ((angle + PI) / TAU).floor() * TAU
}

/// The point of a line segment that is nearest to `point`.
pub(crate) fn nearest_on([from, to]: [Vec2; 2], point: Vec2) -> Vec2 {
    let along = to - from;
    from + along * ((point - from).dot(along) / along.length_squared().max(1e-9)).clamp(0.0, 1.0)
}

pub(crate) fn bits(point: Vec2) -> u64 {
    u64::from(point.x.to_bits()) << 32 | u64::from(point.y.to_bits())
}

pub(crate) fn checksum(tick: u64, words: impl Iterator<Item = u64>) -> u64 {
    words.fold(tick, |hash, word| (hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

pub(crate) fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

#[derive(Clone)]
pub(crate) struct Rng(Pcg32);

impl Rng {
    /// Generators with different `streams` are independent.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    /// From 0 to just under 1.
    pub fn share(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.share() < probability
    }

    pub fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.0.next_u32()) * limit as u64) >> 32) as usize
    }

    /// From -1 to 1.
    pub fn spread(&mut self) -> f32 {
        self.share() * 2.0 - 1.0
    }

    /// One of some weighted things, unless no weight is above 0.
    pub fn pick<T>(&mut self, table: impl Iterator<Item = (T, f32)> + Clone) -> Option<T> {
        let table = table.filter(|&(_, weight)| weight > 0.0);
        let mut left = self.share() * table.clone().map(|(_, weight)| weight).sum::<f32>();
        let is_reached = |(_, weight): &(T, f32)| {
            left -= weight;
            left < 0.0
        };
        // Rounding can leave a little over.
        table.clone().find(is_reached).or_else(|| table.last()).map(|(thing, _)| thing)
    }

    pub fn angle(&mut self) -> f32 {
        self.share() * TAU
    }

    /// A point of the circle of radius 1, evenly.
    pub fn in_circle(&mut self) -> Vec2 {
        toward(self.angle()) * self.share().sqrt()
    }
}
