//! One gem.

use glam::Vec2;

/// A gem that is waiting to be collected.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gem {
    /// Where it is.
    pub point: Vec2,
    /// What it adds to the purse.
    pub value: u32,
    /// The seconds since it was dropped.
    pub age: f32,
    pub(super) velocity: Vec2,
}
