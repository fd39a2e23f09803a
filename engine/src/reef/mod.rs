//! Fish Eat Fish: its configs, and a [`World`] that plays one in fixed ticks.
//!
//! The simulation is deterministic, as the arena's is. It is seen from the side: the origin is the
//! middle of the water, and y grows upward. The camera is part of the world, because fish must
//! arrive from out of view in a window of any shape.

mod body;
mod camera;
mod character;
mod event;
mod file;
mod fish;
mod flaws;
mod frenzy;
mod gem;
mod gems;
mod ladder;
mod player;
mod rock_grid;
mod run;
mod scale;
mod setup;
mod shark;
#[cfg(test)]
mod tests;
mod world;

use std::sync::Arc;

pub use body::Body;
pub use camera::View;
pub use character::{Ability, Character};
pub use event::{Cause, Event};
pub use file::*;
pub use fish::{Fish, Mood};
pub use frenzy::Frenzy;
pub use gem::Gem;
pub use player::Player;
pub use run::Run;
pub use setup::Setup;
pub use shark::Shark;
pub(crate) use world::Bot;
pub use world::World;

/// A config that has passed every check of its file. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Reef {
    config: Arc<ReefFile>,
}

impl Reef {
    /// Its settings, with every default filled in.
    pub fn config(&self) -> &ReefFile {
        &self.config
    }
}
