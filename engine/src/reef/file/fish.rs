//! The settings of the fish that nobody plays.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::sim::config::{MAX_LIST, settings};

/// A species' colour, which is also its temper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    /// Passive: it schools and flees.
    Green,
    /// Passive: it schools and flees.
    Yellow,
    /// Aggressive: it chases what it can eat.
    Red,
    /// Aggressive: it chases what it can eat.
    Blue,
}

impl Colour {
    /// Whether it chases what it can eat.
    pub(crate) fn is_aggressive(self) -> bool {
        matches!(self, Self::Red | Self::Blue)
    }
}

/// A species' outline. It changes only the look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    /// Slim, with a forked tail.
    Dart,
    /// Tall and flat.
    Disc,
    /// Round and prickly.
    Puffer,
    /// Long, with a pointed snout.
    Pike,
    /// Heavy, with a large head.
    Grouper,
    /// With a high fin on its back.
    Sail,
}

settings! {
    /// A kind of fish.
    Species {
        /// What tables call it. The default is `fish`.
        name: String = "fish".to_owned();
        /// Its size number.
        size: u32 = 5, 1 to 1_000_000 "size";
        /// What eating it adds to a player's size. The default is a sixth of its size.
        #[schemars(range(min = 1, max = 1_000_000), extend("unit" = "size"))]
        value: Option<u32> = None;
        /// Its colour and temper. The default is `green`.
        colour: Colour = Colour::Green;
        /// Its outline. The default is `dart`.
        shape: Shape = Shape::Dart;
        /// Its speed, against that of `fish`.
        speed: f32 = 1.0, 0.3 to 2.0 "times";
        /// How many arrive together while it is prey.
        school: u32 = 1, 1 to 20 "fish";
        /// How often it comes where no table is given, against the other species.
        weight: f32 = 1.0, 0.0 to 1000.0 "parts";
    }
}

pub(super) fn default_species() -> Vec<Species> {
    use {Colour::*, Shape::*};
    let rows = [
        ("fry", 3, Yellow, Dart, 5),
        ("sprat", 5, Green, Dart, 4),
        ("damsel", 7, Yellow, Disc, 3),
        ("nipper", 12, Red, Dart, 1),
        ("puffer", 17, Green, Puffer, 2),
        ("needle", 25, Blue, Pike, 1),
        ("butterfly", 36, Yellow, Disc, 3),
        ("snapper", 52, Red, Grouper, 1),
        ("wrasse", 75, Green, Sail, 3),
        ("jack", 110, Blue, Dart, 1),
        ("boxfish", 160, Yellow, Puffer, 2),
        ("lionfish", 240, Red, Sail, 1),
        ("parrot", 350, Green, Grouper, 3),
        ("barracuda", 520, Blue, Pike, 1),
        ("angel", 780, Yellow, Sail, 2),
        ("grouper", 1200, Red, Grouper, 1),
        ("sunfish", 1800, Green, Disc, 2),
        ("marlin", 2700, Blue, Sail, 1),
    ];
    let species = |(name, size, colour, shape, school): (&str, _, _, _, _)| Species {
        name: name.to_owned(),
        size,
        colour,
        shape,
        school,
        ..Species::default()
    };
    rows.map(species).into()
}

settings! {
    /// One row of a table of species.
    SpeciesEntry {
        /// The `name` of a species. The default is `fish`.
        species: String = "fish".to_owned();
        /// How often it comes, against the table's other rows.
        weight: f32 = 1.0, 0.0 to 1000.0 "parts";
    }
}

settings! {
    /// Which other fish come, and how they behave.
    FishSettings {
        /// How many roam the whole reef at the start of a run. As the view grows they thin out, here
        /// and in the zones, so that it holds about as many.
        count: u32 = 200, 0 to 5000 "fish";
        /// Species smaller than this, against a player, no longer come.
        smallest: f32 = 0.2, 0.01 to 0.8 "times";
        /// Species larger than this, against a player, do not come yet.
        largest: f32 = 3.0, 1.2 to 6.0 "times";
        /// How many arrivals are of larger fish. Even at 0, one is kept within reach of each player.
        danger: f32 = 0.3, 0.0 to 1.0 "share";
        /// More prey is sent whenever a player has less than this within reach.
        least_prey: u32 = 4, 1 to 30 "fish";
        /// How long a swim still counts as within reach.
        reach_seconds: f32 = 4.0, 2.0 to 20.0 "s";
        /// How long a fish stays before it may leave, unseen, and make room for another.
        stay_seconds: f32 = 15.0, 5.0 to 600.0 "s";
        /// The speed of a calm fish.
        speed: f32 = 2.6, 0.5 to 12.0 "units/s";
        /// The speed of a fish that flees.
        flee_speed: f32 = 4.6, 0.5 to 20.0 "units/s";
        /// The speed of a fish that chases.
        chase_speed: f32 = 5.4, 0.5 to 20.0 "units/s";
        /// How long a fish takes to reach its speed from rest.
        pickup_seconds: f32 = 0.6, 0.1 to 3.0 "s";
        /// How far beyond its body a passive fish notices danger.
        flee_sight: f32 = 2.6, 0.0 to 12.0 "units";
        /// How far beyond its body an aggressive fish notices prey.
        chase_sight: f32 = 4.5, 0.0 to 12.0 "units";
        /// How long it keeps up a chase.
        chase_seconds: f32 = 2.5, 0.2 to 30.0 "s";
        /// How long it rests after a chase or a meal.
        rest_seconds: f32 = 5.0, 0.2 to 60.0 "s";
    }
}

/// What a fish is to a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Smaller.
    Prey,
    /// Larger.
    Predators,
}

settings! {
    /// A crowd of one species that crosses the view.
    Wave {
        /// When it first comes, from the start of a run.
        at_seconds: f32 = 30.0, 0.0 to 3600.0 "s";
        /// How often it comes again, or 0 for never.
        every_seconds: f32 = 0.0, 0.0 to 3600.0 "s";
        /// How many come.
        count: u32 = 8, 1 to 100 "fish";
        /// What they are to a player. The default is `prey`.
        brings: Role = Role::Prey;
        /// Who may come. The default is every species. If none of them suits, the wave stays away.
        #[schemars(length(max = MAX_LIST))]
        table: Option<Vec<SpeciesEntry>> = None;
    }
}
