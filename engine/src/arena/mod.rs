//! Snake vs Worms: its configs, and a [`World`] that plays one in fixed ticks.
//!
//! The simulation is deterministic: the same arena, seed and inputs give the same bits on any
//! machine. Distances are in *units*, about the width of a new snake. The origin is the middle of
//! the world, and y grows upward.

mod event;
mod file;
mod flaws;
mod food_store;
pub mod online;
mod snake;
mod terrain;
#[cfg(test)]
mod tests;
mod world;

use std::sync::Arc;

pub use event::{Cause, Event};
pub use file::*;
pub use food_store::{Food, Origin};
pub use glam::Vec2;
pub use snake::{Feats, Run, Snake, SnakeId};
pub(crate) use world::{Bot, Errand};
pub use world::{Feast, Pickup, Round, World};

pub use crate::sim::{Input, TICKS_PER_SECOND};
use crate::sim::{TICK, ticks};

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

    /// How far a point is from the nearest wall, negative from inside one.
    pub(crate) fn clearance(&self, point: Vec2) -> f32 {
        self.terrain.nearest_wall(point).distance
    }
}
