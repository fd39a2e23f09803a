//! Angles and chance that give the same bits on every machine, as `std`'s trigonometry does not.

use std::f32::consts::{PI, TAU};

use glam::Vec2;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// The vector of length 1 at an angle, anticlockwise from the right.
pub(super) fn toward(angle: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(angle);
    Vec2::new(cos, sin)
}

pub(super) fn angle_of(direction: Vec2) -> f32 {
    libm::atan2f(direction.y, direction.x)
}

/// The same angle, from -π to π.
pub(super) fn wrap(angle: f32) -> f32 {
    angle - ((angle + PI) / TAU).floor() * TAU
}

/// The point of a line segment that is nearest to `point`.
pub(super) fn nearest_on([from, to]: [Vec2; 2], point: Vec2) -> Vec2 {
    let along = to - from;
    from + along * ((point - from).dot(along) / along.length_squared().max(1e-9)).clamp(0.0, 1.0)
}

#[derive(Clone)]
pub(super) struct Dice(Pcg32);

impl Dice {
    /// Dice with different `streams` are independent.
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

    pub fn angle(&mut self) -> f32 {
        self.share() * TAU
    }

    /// A point of the circle of radius 1, evenly.
    pub fn in_circle(&mut self) -> Vec2 {
        toward(self.angle()) * self.share().sqrt()
    }
}
