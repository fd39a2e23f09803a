//! Gems, and what they buy.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::ReefFile;
use crate::sim::config::{FARTHEST, settings};

settings! {
    /// What meals drop.
    GemSettings {
        /// How many meals drop one.
        chance: f32 = 0.35, 0.0 to 1.0 "share";
        /// What one is worth from a fish of a new player's size, or smaller.
        value: u32 = 1, 1 to 1000 "gems";
        /// A larger fish's is worth more: its size against that one's, to this power.
        power: f32 = 0.45, 0.0 to 1.0 "exponent";
        /// How fast one sinks.
        sink_speed: f32 = 0.7, 0.0 to 10.0 "units/s";
        /// How long one lasts.
        seconds: f32 = 12.0, 2.0 to 120.0 "s";
    }
}

/// Something that the shop sells.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Ornament {
    /// A plant: low green blades.
    Seagrass,
    /// A plant: tall weed.
    Kelp,
    /// A plant: branching orange coral.
    Staghorn,
    /// A plant: soft pink tentacles.
    Anemone,
    /// A plant: a purple sea fan.
    Fan,
    /// A plant: yellow tubes.
    Sponge,
    /// A decoration: a giant clam with its pearl.
    Clam,
    /// A decoration: old jars.
    Amphora,
    /// A decoration: a chest of gold.
    Chest,
    /// An inhabitant of the floor.
    Starfish,
    /// An inhabitant that scuttles.
    Crab,
    /// An inhabitant that drifts.
    Jellyfish,
    /// An inhabitant that tours the reef.
    Turtle,
}

/// How something that has been bought changes play in its reef.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Perk {
    /// Players swim 8% faster.
    Speed,
    /// Players can dash from the start.
    EarlyDash,
    /// A dash is ready again in two thirds of the time.
    QuickDash,
    /// Players draw gems in from the start.
    EarlyMagnet,
    /// A quarter more meals drop a gem.
    MoreGems,
    /// A frenzy waits half as long again for the next meal.
    LongFrenzy,
    /// Hunters notice prey from three quarters as far.
    Cover,
}

impl Perk {
    /// All of them, in the order of their numbers in a run.
    pub const ALL: [Self; 7] = {
        use Perk::*;
        [Speed, EarlyDash, QuickDash, EarlyMagnet, MoreGems, LongFrenzy, Cover]
    };

    pub(in crate::reef) fn apply(self, config: &mut ReefFile) {
        match self {
            Self::Speed => config.players.speed *= 1.08,
            Self::EarlyDash => config.abilities.dash_size = 1,
            Self::QuickDash => {
                config.abilities.dash_rest_seconds =
                    (config.abilities.dash_rest_seconds / 1.5).max(0.1);
            }
            Self::EarlyMagnet => config.abilities.magnet_size = 1,
            Self::MoreGems => config.gems.chance *= 1.25,
            Self::LongFrenzy => config.frenzy.seconds *= 1.5,
            Self::Cover => config.fish.chase_sight *= 0.75,
        }
    }
}

settings! {
    /// One thing in the shop.
    ShopEntry {
        /// What it is. Each can be listed once. The default is `seagrass`.
        item: Ornament = Ornament::Seagrass;
        /// What it costs.
        price: u32 = 10, 0 to 100_000 "gems";
        /// Where it appears along the floor. By default the stock is spread over the reef.
        #[schemars(range(min = -FARTHEST, max = FARTHEST), extend("unit" = "units"))]
        x: Option<f32> = None;
        /// How it changes play, once it is bought. By default it does not.
        perk: Option<Perk> = None;
    }
}

impl ReefFile {
    /// Where each entry of the shop appears along the floor, whether it says so or not.
    pub fn shop_places(&self) -> impl Iterator<Item = f32> {
        let gap = self.world.width * 0.85 / (self.shop.len() + 1) as f32;
        self.shop.iter().enumerate().map(move |(index, entry)| {
            // Outward from the middle, on alternate sides.
            let spread = (index / 2) as f32 * gap + [0.3, 1.6][index % 2] * gap;
            entry.x.unwrap_or(spread * [-1.0, 1.0][index % 2])
        })
    }
}

pub(super) fn default_stock() -> Vec<ShopEntry> {
    use Ornament::*;
    let rows = [
        (Seagrass, 3),
        (Starfish, 8),
        (Staghorn, 15),
        (Kelp, 25),
        (Crab, 35),
        (Anemone, 50),
        (Clam, 70),
        (Sponge, 90),
        (Amphora, 110),
        (Jellyfish, 140),
        (Fan, 170),
        (Chest, 200),
        (Turtle, 260),
    ];
    rows.map(|(item, price)| ShopEntry { item, price, x: None, perk: None }).into()
}

settings! {
    /// The Head of the Stone Golem. It can be bought once all else has been.
    GolemSettings {
        /// What it costs, which is more than anything else does.
        price: u32 = 500, 1 to 1_000_000 "gems";
        /// Where it lies along the floor.
        x: f32 = 9.0, -1250.0 to 1250.0 "units";
        /// How much rarer the shark is once it is awake.
        shark_rarity: f32 = 5.0, 1.0 to 100.0 "times";
    }
}
