//! The settings of what snakes compete for beside food: power-ups, the feast and the crown.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{FoodEntry, Snack};
use crate::sim::config::{MAX_LIST, settings};

/// What a power-up does for the snake that picks it up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum PowerUp {
    /// Food is drawn in from further away.
    Magnet,
    /// Food scores twice, but for what boosts have dropped.
    DoubleScore,
    /// The snake is faster, at no cost.
    Speed,
    /// The camera pulls back, and a bot sees further.
    WideView,
}

impl PowerUp {
    /// All of them.
    pub const ALL: &[Self] = &[Self::Magnet, Self::DoubleScore, Self::Speed, Self::WideView];
}

settings! {
    /// One row of the table of power-ups.
    PowerUpEntry {
        /// What it does. The default is `magnet`.
        effect: PowerUp = PowerUp::Magnet;
        /// How long that lasts.
        seconds: f32 = 12.0, 1.0 to 120.0 "s";
        /// How often it appears, against the table's other rows.
        weight: f32 = 1.0, 0.0 to 1000.0 "parts";
    }
}

settings! {
    /// Things to pick up that help for a while.
    PowerUpSettings {
        /// How many lie about before any is taken. With 0 there are none.
        count: u32 = 0, 0 to 200 "pieces";
        /// How long one that is taken stays away, on average.
        regrow_seconds: f32 = 12.0, 0.1 to 600.0 "s";
        /// How much further the magnet draws food in.
        magnet_range: f32 = 4.5, 0.5 to 12.0 "units";
        /// How much faster the speed power-up is.
        speed: f32 = 1.3, 1.0 to 2.0 "times";
        /// How much further the wide view reaches.
        view: f32 = 1.45, 1.0 to 2.0 "times";
        /// Which appear, and how long each lasts. The default has all four.
        #[schemars(length(max = MAX_LIST))]
        table: Vec<PowerUpEntry> = default_power_ups();
    }
}

fn default_power_ups() -> Vec<PowerUpEntry> {
    let rows = PowerUp::ALL.iter().zip([12.0, 12.0, 8.0, 20.0]);
    rows.map(|(&effect, seconds)| PowerUpEntry { effect, seconds, weight: 1.0 }).collect()
}

settings! {
    /// A heap of rich food that is announced to everyone before it is served.
    FeastSettings {
        /// The time from the start, or from the end of one, until the next is announced. With 0
        /// there is none.
        every_seconds: f32 = 0.0, 0.0 to 3600.0 "s";
        /// The time from the announcement until it is served.
        warning_seconds: f32 = 8.0, 0.0 to 60.0 "s";
        /// How long what is not eaten stays.
        seconds: f32 = 25.0, 1.0 to 600.0 "s";
        /// How much is served.
        count: u32 = 60, 1 to 1000 "pieces";
        /// Its radius, where there are no `feastZones`.
        radius: f32 = 10.0, 2.0 to 100.0 "units";
        /// What is served. The default is donuts, pizzas and burgers of 8 to 15 points.
        #[schemars(length(max = MAX_LIST))]
        table: Vec<FoodEntry> = default_feast();
    }
}

fn default_feast() -> Vec<FoodEntry> {
    let rows = [(Snack::Donut, 8), (Snack::Pizza, 12), (Snack::Burger, 15)];
    rows.map(|(snack, value)| FoodEntry { snack, value, weight: 1.0 }).into()
}

settings! {
    /// The leader wears a crown, and whoever kills it earns a bounty.
    CrownSettings {
        /// What that kill earns, beside what any does. With 0 there is no crown.
        bounty: u32 = 0, 0 to 10_000 "coins";
        /// The score that the leader needs to wear it.
        least_score: u32 = 100, 1 to 1_000_000 "points";
    }
}
