//! The world's shape, and what a config places in it.

use glam::Vec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::sim::config::{FARTHEST, settings};

/// What touching something does to a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Surface {
    /// The snake slides along it.
    Solid,
    /// The snake dies.
    Lethal,
}

/// The look of the floor, and of what lies beyond the edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Floor {
    /// A dark grid, among crystals.
    Grid,
    /// A checked cloth, on a lawn with bushes.
    Cloth,
    /// Large tiles, among tables with parasols.
    Tiles,
    /// Dark broth, over glowing coals.
    Broth,
}

settings! {
    /// A rectangle with round corners.
    WorldSettings {
        /// From the left edge to the right.
        width: f32 = 160.0, 40.0 to 2500.0 "units";
        /// From the bottom edge to the top.
        height: f32 = 160.0, 40.0 to 2500.0 "units";
        /// How much of the shorter side is rounded off. At 1, a square world is a circle.
        roundness: f32 = 1.0, 0.1 to 1.0 "share";
        /// What the edge does. The default is `solid`.
        edge: Surface = Surface::Solid;
        /// How it looks, unless the player has chosen a theme. The default is `grid`.
        floor: Floor = Floor::Grid;
    }
}

impl WorldSettings {
    /// The top right corner, were it not rounded.
    pub fn half_size(&self) -> Vec2 {
        Vec2::new(self.width, self.height) / 2.0
    }

    /// The radius of the corners, in units.
    pub fn corner_radius(&self) -> f32 {
        self.half_size().min_element() * self.roundness
    }
}

settings! {
    /// A circle in which snakes start.
    SpawnZone {
        /// Its middle, as `[x, y]`. The default is `[0, 0]`.
        #[schemars(inner(range(min = -FARTHEST, max = FARTHEST)))]
        centre: [f32; 2] = [0.0; 2];
        /// Its radius.
        radius: f32 = 15.0, 2.0 to 1250.0 "units";
        /// The only team that starts here, counted from 1. The default is any.
        #[schemars(range(min = 1, max = 4))]
        team: Option<u32> = None;
    }
}

settings! {
    /// A round post, or a wall with round ends.
    Obstacle {
        /// A post's middle or one end of a wall, as `[x, y]`. The default is `[0, 0]`.
        #[schemars(inner(range(min = -FARTHEST, max = FARTHEST)))]
        centre: [f32; 2] = [0.0; 2];
        /// The other end, which makes it a wall.
        #[schemars(inner(range(min = -FARTHEST, max = FARTHEST)))]
        to: Option<[f32; 2]> = None;
        /// Half of its thickness.
        radius: f32 = 2.0, 0.5 to 200.0 "units";
        /// What touching it does. The default is `solid`.
        surface: Surface = Surface::Solid;
    }
}

impl Obstacle {
    /// Its two ends, which for a post are the same.
    pub fn ends(&self) -> [Vec2; 2] {
        [self.centre, self.to.unwrap_or(self.centre)].map(Vec2::from)
    }
}
