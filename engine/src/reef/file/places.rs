//! The water, and what a config places in it.

use glam::Vec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{MAX_PLAYERS, ReefFile, SpeciesEntry};
use crate::sim::config::{FARTHEST, MAX_LIST, settings};

/// The look of the water and the rock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Water {
    /// Bright blue over orange sand.
    Lagoon,
    /// Green, among tall weed.
    Forest,
    /// Dark violet, far from the sun.
    Trench,
}

settings! {
    /// A rectangle of water, from the floor to the surface.
    WorldSettings {
        /// From the left edge to the right.
        width: f32 = 180.0, 60.0 to 2500.0 "units";
        /// From the floor to the surface.
        height: f32 = 46.0, 30.0 to 500.0 "units";
        /// How it looks. The default is `lagoon`.
        water: Water = Water::Lagoon;
        /// A line in the lobby, on how this reef differs from the others.
        about: String = String::new();
    }
}

impl WorldSettings {
    /// The top right corner.
    pub fn half_size(&self) -> Vec2 {
        Vec2::new(self.width, self.height) / 2.0
    }
}

settings! {
    /// Where a player starts.
    Start {
        /// The place, as `[x, y]`. The default is `[0, 0]`.
        #[schemars(inner(range(min = -FARTHEST, max = FARTHEST)))]
        centre: [f32; 2] = [0.0; 2];
    }
}

impl ReefFile {
    /// Where each player starts, whether `starts` says so or not.
    pub fn start_points(&self) -> [Vec2; MAX_PLAYERS] {
        let (half, gap) = (self.world.half_size(), 2.5 * self.growth.start_length);
        let mut next = Vec2::new(0.0, (self.camera.start_height * 0.4 - half.y).min(0.0));
        std::array::from_fn(|player| {
            let point = self.starts.get(player).map_or(next, |start| start.centre.into());
            next = point + Vec2::X * if point.x > half.x / 2.0 { -gap } else { gap };
            point
        })
    }
}

settings! {
    /// A circle in which extra fish live.
    SpawnZone {
        /// Its middle, as `[x, y]`. The default is `[0, 0]`.
        #[schemars(inner(range(min = -FARTHEST, max = FARTHEST)))]
        centre: [f32; 2] = [0.0; 2];
        /// Its radius.
        radius: f32 = 15.0, 2.0 to 1250.0 "units";
        /// How many fish it holds at the start of a run.
        count: u32 = 20, 0 to 500 "fish";
        /// Who lives here. The default is every species, by its own weight.
        #[schemars(length(max = MAX_LIST))]
        table: Option<Vec<SpeciesEntry>> = None;
    }
}

settings! {
    /// A sea mine. It never moves, and kills whatever touches it.
    Mine {
        /// Its middle, as `[x, y]`. The default is `[0, 0]`.
        #[schemars(inner(range(min = -FARTHEST, max = FARTHEST)))]
        centre: [f32; 2] = [0.0; 2];
        /// Its radius.
        radius: f32 = 1.0, 0.4 to 4.0 "units";
    }
}

settings! {
    /// A level band across the whole reef, which the shark fills as it passes.
    SharkLane {
        /// The height of its middle.
        y: f32 = 0.0, -250.0 to 250.0 "units";
        /// From its lower edge to its upper.
        height: f32 = 7.0, 2.0 to 30.0 "units";
    }
}

settings! {
    /// The shark, which is invincible until the `climax`. It takes the lane that is nearest to a player.
    SharkSettings {
        /// The time before each visit, on average.
        every_seconds: f32 = 70.0, 5.0 to 3600.0 "s";
        /// How much sooner or later than that it can be.
        jitter: f32 = 0.3, 0.0 to 0.9 "share";
        /// How long its shadow takes to pass first.
        warning_seconds: f32 = 3.0, 0.2 to 10.0 "s";
        /// Its speed.
        speed: f32 = 24.0, 8.0 to 60.0 "units/s";
    }
}
