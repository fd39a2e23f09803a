//! An arena as its file states it. Every field has a default.
//!
//! The comments on fields become the descriptions in `schemas/arena.schema.json`.

mod check;
mod food;
mod places;
mod snakes;

pub use food::{FoodEntry, FoodSettings, FoodZone, LootSettings, Snack};
pub use places::{Obstacle, SpawnZone, Surface, WorldSettings};
pub use snakes::{BoostSettings, BotSettings, HeadOn, RewardSettings, SnakeSettings};

use crate::format::Header;
use crate::sim::balance::BalanceSettings;
use crate::sim::config::{MAX_LIST, settings};

settings! {
    /// A Snake vs Worms arena. A unit is about the width of a new snake; the origin is the middle
    /// of the world, and y grows upward.
    #[schemars(title = "Gullet arena")]
    ArenaFile {
        /// The fields that every kind of level has.
        #[serde(flatten)]
        header: Header = Header::default();
        /// The size and the edge of the world.
        world: WorldSettings = WorldSettings::default();
        /// How every snake moves, grows and dies.
        snake: SnakeSettings = SnakeSettings::default();
        /// Going faster, at a price.
        boost: BoostSettings = BoostSettings::default();
        /// The food that grows all over the world.
        food: FoodSettings = FoodSettings::default();
        /// What a dead snake leaves.
        loot: LootSettings = LootSettings::default();
        /// The snakes that the game plays.
        bots: BotSettings = BotSettings::default();
        /// Coins, and what they buy for a run.
        rewards: RewardSettings = RewardSettings::default();
        /// Where snakes start. With none, they start anywhere.
        #[schemars(length(max = MAX_LIST))]
        spawn_zones: Vec<SpawnZone> = Vec::new();
        /// Patches of extra food.
        #[schemars(length(max = MAX_LIST))]
        food_zones: Vec<FoodZone> = Vec::new();
        /// Posts and walls.
        #[schemars(length(max = MAX_LIST))]
        obstacles: Vec<Obstacle> = Vec::new();
        /// How bots try it out, and what must come of that.
        balance: BalanceSettings = BalanceSettings::default();
    }
}

impl ArenaFile {
    /// How far the camera's view reaches round a snake of this radius, in a square window.
    pub fn view_reach(&self, radius: f32) -> f32 {
        /// That of a snake of no length, in its radii, and the power of its width by which it grows.
        const RADII: f32 = 30.0;
        const PULL_BACK: f32 = 0.6;
        RADII * self.snake.radius * libm::powf(radius / self.snake.radius, PULL_BACK)
    }

    /// The speed of a boost, in units a second.
    pub(super) fn top_speed(&self) -> f32 {
        self.snake.speed * self.boost.speed
    }
}
