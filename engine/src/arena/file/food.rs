//! The settings of food.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::sim::config::{FARTHEST, MAX_LIST, settings};

/// What a piece of food looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Snack {
    /// A pair of cherries.
    Cherry,
    /// An apple.
    Apple,
    /// An orange.
    Orange,
    /// A pear.
    Pear,
    /// A sweet in its wrapper.
    Sweet,
    /// A cookie.
    Cookie,
    /// A bar of chocolate.
    Chocolate,
    /// An iced donut.
    Donut,
    /// A sandwich.
    Sandwich,
    /// A slice of pizza.
    Pizza,
    /// A burger.
    Burger,
}

settings! {
    /// One row of a table of food.
    FoodEntry {
        /// What it looks like. The default is `cherry`.
        snack: Snack = Snack::Cherry;
        /// What eating it scores.
        value: u32 = 1, 1 to 1000 "points";
        /// How often it grows, against the table's other rows.
        weight: f32 = 1.0, 0.0 to 1000.0 "parts";
    }
}

settings! {
    /// The food that grows all over the world.
    FoodSettings {
        /// How much there is before any is eaten.
        count: u32 = 800, 0 to 100_000 "pieces";
        /// How long eaten food takes to grow again, on average, here and in the zones.
        regrow_seconds: f32 = 8.0, 0.1 to 600.0 "s";
        /// What grows. The default has every snack, from cherries of 1 point to burgers of 10.
        #[schemars(length(max = MAX_LIST))]
        table: Vec<FoodEntry> = default_table();
    }
}

fn default_table() -> Vec<FoodEntry> {
    use Snack::*;
    let rows = [
        (Cherry, 1, 20.0),
        (Apple, 2, 10.0),
        (Orange, 2, 10.0),
        (Pear, 2, 8.0),
        (Sweet, 3, 12.0),
        (Cookie, 3, 10.0),
        (Chocolate, 4, 6.0),
        (Donut, 5, 7.0),
        (Sandwich, 6, 4.0),
        (Pizza, 8, 4.0),
        (Burger, 10, 3.0),
    ];
    rows.map(|(snack, value, weight)| FoodEntry { snack, value, weight }).into()
}

settings! {
    /// A circle in which extra food grows.
    FoodZone {
        /// Its middle, as `[x, y]`. The default is `[0, 0]`.
        #[schemars(inner(range(min = -FARTHEST, max = FARTHEST)))]
        centre: [f32; 2] = [0.0; 2];
        /// Its radius.
        radius: f32 = 15.0, 2.0 to 1250.0 "units";
        /// How much food it holds before any is eaten.
        count: u32 = 40, 0 to 5000 "pieces";
        /// What grows. The default is the table of `food`.
        #[schemars(length(max = MAX_LIST))]
        table: Option<Vec<FoodEntry>> = None;
    }
}

settings! {
    /// What a dead snake leaves along its body.
    LootSettings {
        /// How much of the food that made its body is left.
        share: f32 = 0.8, 0.0 to 1.0 "share";
        /// How much of the body makes one piece.
        segments_per_piece: u32 = 3, 1 to 50 "segments";
        /// The most loot in the world. The oldest makes way.
        max_pieces: u32 = 600, 0 to 100_000 "pieces";
        /// How long a piece lasts.
        seconds: f32 = 45.0, 1.0 to 600.0 "s";
    }
}
