//! An arena as its file states it. Every field has a default.
//!
//! The comments on fields become the descriptions in `schemas/arena.schema.json`.

mod check;
mod contests;
mod food;
mod missions;
mod places;
mod snakes;
mod teams;

pub use crate::sim::zone::Zone;
pub use contests::{CrownSettings, FeastSettings, PowerUp, PowerUpEntry, PowerUpSettings};
pub use food::{FoodEntry, FoodSettings, FoodZone, LootSettings, Snack};
pub use missions::ArenaGoal;
pub use places::{Floor, Obstacle, SpawnZone, Surface, WorldSettings};
pub use snakes::{
    BoostSettings, BotSettings, HeadOn, RewardSettings, RivalSettings, SnakeSettings,
};
pub use teams::{MAX_TEAMS, TeamSettings};

use super::Run;
use crate::format::Header;
use crate::missions::MissionSettings;
use crate::pack::LinkedGame;
use crate::sim::balance::BalanceSettings;
use crate::sim::config::{MAX_LIST, settings};
use crate::sim::goal::{GoalSettings, RunDesign};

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
        /// What a player has to aim for. With none listed there are no missions.
        missions: MissionSettings<ArenaGoal> = MissionSettings::default();
        /// Things to pick up that help for a while.
        power_ups: PowerUpSettings = PowerUpSettings::default();
        /// A heap of rich food that is announced to everyone.
        feast: FeastSettings = FeastSettings::default();
        /// The leader's crown, and the bounty on it.
        crown: CrownSettings = CrownSettings::default();
        /// Teams, and their rounds.
        teams: TeamSettings = TeamSettings::default();
        /// Where snakes start. With none, they start anywhere.
        #[schemars(length(max = MAX_LIST))]
        spawn_zones: Vec<SpawnZone> = Vec::new();
        /// Patches of extra food.
        #[schemars(length(max = MAX_LIST))]
        food_zones: Vec<FoodZone> = Vec::new();
        /// Where power-ups appear. With none, they appear anywhere.
        #[schemars(length(max = MAX_LIST))]
        power_up_zones: Vec<Zone> = Vec::new();
        /// Where feasts are served, each in one of these by chance. With none, anywhere.
        #[schemars(length(max = MAX_LIST))]
        feast_zones: Vec<Zone> = Vec::new();
        /// Posts and walls.
        #[schemars(length(max = MAX_LIST))]
        obstacles: Vec<Obstacle> = Vec::new();
        /// What wins a run. With no `reach`, the game is endless.
        #[schemars(extend("ignoredIfMistyped" = true))]
        goal: GoalSettings = GoalSettings::default();
        /// The places that the goal is about.
        #[schemars(length(max = MAX_LIST))]
        goal_zones: Vec<Zone> = Vec::new();
        /// The snake that the goal `rival` is to beat.
        rival: RivalSettings = RivalSettings::default();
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

/// The price of the cheapest skin in coins, which is what a new player saves up for.
pub const FIRST_SKIN_PRICE: u32 = 60;

impl ArenaFile {
    /// The coins that a run has earned, apart from missions. Growth earns some, but a head start does not.
    pub fn earnings(&self, run: Run) -> u32 {
        let rewards = &self.rewards;
        (run.growth / rewards.points_per_coin)
            .saturating_add(run.feats.meals.min(rewards.paid_meals))
            .saturating_add(run.kills.saturating_mul(rewards.coins_per_kill))
            .saturating_add(run.feats.bounties.saturating_mul(self.crown.bounty))
    }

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

    /// The same with the speed power-up, if there are any.
    pub(crate) fn speed_limit(&self) -> f32 {
        self.top_speed() * if self.power_ups.count > 0 { self.power_ups.speed } else { 1.0 }
    }
}
