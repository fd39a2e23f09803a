//! The one command that people and bots give a snake or a fish.

use std::f32::consts::TAU;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::math::angle_of;

const STEPS: f32 = 256.0;

/// What a snake or a fish is told to do, until it is told otherwise. With no way to turn to, a
/// snake goes straight on and a fish stops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    /// The way to turn to, in 256ths of a turn anticlockwise from the right.
    pub steer: Option<u8>,
    /// Whether to boost, or to dash.
    pub boost: bool,
}

impl Input {
    /// Steers in a direction, unless that is zero.
    pub fn toward(direction: Vec2, boost: bool) -> Self {
        let steps = (angle_of(direction) / TAU * STEPS).round() as i32;
        Self { steer: (direction != Vec2::ZERO).then_some(steps as u8), boost }
    }

    pub(crate) fn angle(self) -> Option<f32> {
        self.steer.map(|steps| f32::from(steps) / STEPS * TAU)
    }
}
