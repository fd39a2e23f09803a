//! An arena as its file states it. Every field has a default.
//!
//! The comments on fields become the descriptions in `schemas/arena.schema.json`.

/// Declares a group of settings. A number's default, limits and unit are written once, for the
/// reader, the schema and the game alike.
macro_rules! settings {
    ($(#[$about:meta])* $name:ident {$(
        $(#[$meta:meta])* $field:ident: $type:ty = $default:expr $(, $min:literal to $max:literal $unit:literal)?;
    )*}) => {
        #[derive(Clone, Debug, PartialEq, serde::Deserialize, schemars::JsonSchema)]
        $(#[$about])*
        #[serde(default, rename_all = "camelCase")]
        #[non_exhaustive]
        pub struct $name {$(
            $(#[$meta])*
            $(#[schemars(range(min = $min, max = $max), extend("default" = $default, "unit" = $unit))])?
            pub $field: $type,
        )*}

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default),* }
            }
        }
    };
}

mod check;
mod food;
mod places;
mod snakes;

pub use food::{FoodEntry, FoodSettings, FoodZone, LootSettings, Snack};
pub use places::{Obstacle, SpawnZone, Surface, WorldSettings};
pub use snakes::{BoostSettings, BotSettings, HeadOn, RewardSettings, SnakeSettings};

use crate::level::Header;

/// The most entries in any list of a config.
const MAX_LIST: usize = 128;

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
    }
}

impl ArenaFile {
    /// The speed of a boost, in units a second.
    pub(super) fn top_speed(&self) -> f32 {
        self.snake.speed * self.boost.speed
    }
}
