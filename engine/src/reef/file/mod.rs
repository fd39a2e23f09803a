//! A reef as its file states it. Every field has a default.
//!
//! The comments on fields become the descriptions in `schemas/reef.schema.json`.

mod check;
mod fish;
mod goals;
mod places;
mod players;
mod rocks;
mod shop;

pub use fish::{Colour, FishSettings, Role, Shape, Species, SpeciesEntry, Wave};
pub use goals::{ClimaxSettings, FrenzySettings, ReefGoal, Stage};
pub use places::{Mine, SharkLane, SharkSettings, SpawnZone, Start, Water, WorldSettings};
pub use players::{AbilitySettings, CameraSettings, GrowthSettings, PlayerSettings};
pub use rocks::{Current, Rock};
pub use shop::{GemSettings, GolemSettings, Ornament, Perk, ShopEntry};

use crate::format::Header;
use crate::missions::MissionSettings;
use crate::pack::LinkedGame;
use crate::sim::balance::BalanceSettings;
use crate::sim::config::{MAX_LIST, settings};
use crate::sim::goal::{GoalSettings, RunDesign};
use crate::sim::zone::Zone;

/// The most fish that people play in one game.
pub const MAX_PLAYERS: usize = 3;

settings! {
    /// A Fish Eat Fish reef, seen from the side. The origin is the middle of the water, and y grows
    /// upward. Speeds and ranges are those of the start of a run: they grow with the view.
    #[schemars(title = "Gullet reef")]
    ReefFile {
        /// The fields that every kind of level has.
        #[serde(flatten)]
        header: Header = Header::default();
        /// The size and the colour of the water.
        world: WorldSettings = WorldSettings::default();
        /// How the players swim.
        players: PlayerSettings = PlayerSettings::default();
        /// How size numbers become lengths.
        growth: GrowthSettings = GrowthSettings::default();
        /// How much of the reef is in view.
        camera: CameraSettings = CameraSettings::default();
        /// What growth unlocks.
        abilities: AbilitySettings = AbilitySettings::default();
        /// Which other fish come, and how they behave.
        fish: FishSettings = FishSettings::default();
        /// What meals drop.
        gems: GemSettings = GemSettings::default();
        /// When the shark comes.
        shark: SharkSettings = SharkSettings::default();
        /// The Head of the Stone Golem, which is the shop's last item.
        golem: GolemSettings = GolemSettings::default();
        /// What a player has to aim for. With none listed there are no missions.
        missions: MissionSettings<ReefGoal> = MissionSettings::default();
        /// What quick meals build.
        frenzy: FrenzySettings = FrenzySettings::default();
        /// How a grown fish can turn on the shark.
        climax: ClimaxSettings = ClimaxSettings::default();
        /// The sizes that a run aims for, one after another.
        #[schemars(length(max = MAX_LIST))]
        stages: Vec<Stage> = Vec::new();
        /// The kinds of fish. The default is a ladder of 18, from size 3 to size 2700.
        #[schemars(length(max = MAX_LIST))]
        species: Vec<Species> = fish::default_species();
        /// Where each player starts. Those without an entry start beside the one before, and the
        /// first in the middle, near the floor.
        #[schemars(length(max = MAX_PLAYERS))]
        starts: Vec<Start> = Vec::new();
        /// Homes of extra fish.
        #[schemars(length(max = MAX_LIST))]
        spawn_zones: Vec<SpawnZone> = Vec::new();
        /// Crowds that cross the view at set times.
        #[schemars(length(max = MAX_LIST))]
        waves: Vec<Wave> = Vec::new();
        /// Sea mines.
        #[schemars(length(max = MAX_LIST))]
        mines: Vec<Mine> = Vec::new();
        /// Where the shark swims. With none, it never comes.
        #[schemars(length(max = MAX_LIST))]
        shark_lanes: Vec<SharkLane> = Vec::new();
        /// What gems buy before the Golem. The default is one of everything.
        #[schemars(length(max = MAX_LIST))]
        shop: Vec<ShopEntry> = shop::default_stock();
        /// What wins a run. With no `reach`, the game is endless.
        #[schemars(extend("ignoredIfMistyped" = true))]
        goal: GoalSettings = GoalSettings::default();
        /// The places that the goal is about.
        #[schemars(length(max = MAX_LIST))]
        goal_zones: Vec<Zone> = Vec::new();
        /// Boulders and ridges.
        #[schemars(length(max = MAX_LIST))]
        rocks: Vec<Rock> = Vec::new();
        /// Water that carries fish along.
        #[schemars(length(max = MAX_LIST))]
        currents: Vec<Current> = Vec::new();
        /// A line that is shown with the goal, before a run.
        #[schemars(extend("ignoredIfMistyped" = true))]
        intro: Option<String> = None;
        /// A line that is shown once it is won.
        #[schemars(extend("ignoredIfMistyped" = true))]
        outro: Option<String> = None;
        /// What the designer wants to stay true of the goal.
        #[schemars(extend("ignoredIfMistyped" = true))]
        design: RunDesign = RunDesign::default();
        /// How bots try it out, and what must come of that.
        balance: BalanceSettings = BalanceSettings::default();
        /// The game that it was shared from. A link adds this.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schemars(extend("ignoredIfMistyped" = true))]
        game: Option<Box<LinkedGame>> = None;
    }
}
