//! The one command that people and bots give a snake.

use std::f32::consts::TAU;

use glam::Vec2;

use super::math::angle_of;

const STEPS: f32 = 256.0;

/// What a snake is told to do, until it is told otherwise. The default is to go straight on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// The way to turn to, in 256ths of a turn anticlockwise from the right.
    pub steer: Option<u8>,
    /// Whether to boost.
    pub boost: bool,
}

impl Input {
    /// Steers in a direction, or straight on if that is zero.
    pub fn toward(direction: Vec2, boost: bool) -> Self {
        let steps = (angle_of(direction) / TAU * STEPS).round() as i32;
        Self { steer: (direction != Vec2::ZERO).then_some(steps as u8), boost }
    }

    pub(super) fn angle(self) -> Option<f32> {
        self.steer.map(|steps| f32::from(steps) / STEPS * TAU)
    }
}
