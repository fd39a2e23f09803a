//! Snake vs Worms: its configs, and a [`World`] that plays one in fixed ticks.
//!
//! The simulation is deterministic: the same arena, seed and inputs give the same bits on any
//! machine. Distances are in *units*, about the width of a new snake. The origin is the middle of
//! the world, and y grows upward.

mod bot;
mod crash;
mod file;
mod grid;
mod input;
mod larder;
mod math;
mod snake;
mod spawn;
mod terrain;
#[cfg(test)]
mod tests;
mod world;

use std::sync::Arc;

pub use file::*;
pub use glam::Vec2;
pub use input::Input;
pub use larder::{Food, Origin};
pub use snake::{Run, Snake, SnakeId};
pub use world::{Cause, Event, World};

/// How many times [`World::step`] is called for a second of play.
pub const TICKS_PER_SECOND: u32 = 60;
/// The seconds in a tick.
const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

fn ticks(seconds: f32) -> u64 {
    (seconds * TICKS_PER_SECOND as f32).round() as u64
}

/// A config that has passed every check of its file. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Arena {
    config: Arc<ArenaFile>,
    terrain: Arc<terrain::Terrain>,
}

impl Arena {
    /// Its settings, with every default filled in.
    pub fn config(&self) -> &ArenaFile {
        &self.config
    }
}
