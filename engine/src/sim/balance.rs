//! The `balance` field of an arena or a reef: how bots try it out, and what must come of that.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::config::{MAX_LIST, check_length, settings};
use crate::format::Code;
use crate::format::{Report, field_name};

/// Something that is measured over many runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Figure {
    /// The mean length of the first life, in seconds. One that outlasts its run counts as that long.
    Survival,
    /// The mean seconds to the first meal.
    FirstMeal,
    /// The 10th percentile of a run's highest score or size.
    GrowthLow,
    /// The median of a run's highest score or size.
    GrowthMedian,
    /// The 90th percentile of a run's highest score or size.
    GrowthHigh,
    /// The share of deaths that other snakes or fish cause.
    RivalDeaths,
    /// The share of deaths on lethal edges, obstacles or mines.
    HazardDeaths,
    /// For a reef, the share of deaths that the shark causes.
    SharkDeaths,
    /// Growth in a life's first 20 seconds from the worst spawn zone or player, against the best.
    Fairness,
    /// The mean of the most snakes and food, or fish and gems, that a run has at once.
    PeakEntities,
    /// For a reef, the minutes of play that pay for the whole shop and the Golem.
    GolemMinutes,
    /// The median of how many runs like the first 15 seconds pay for the cheapest thing on sale, missions included.
    FirstPurchase,
    /// The mean of the missions that are done.
    Missions,
    /// For an arena, the mean of the power-ups that are picked up.
    PowerUps,
    /// For an arena, the mean of the pieces of feasts that are eaten.
    FeastMeals,
    /// For an arena, the mean seconds with the crown.
    CrownSeconds,
    /// For a reef, the mean seconds in a frenzy.
    FrenzySeconds,
    /// For a reef, the mean of the most stages that a life reaches.
    Stages,
    /// For a reef, the mean of the bites of the shark.
    SharkBites,
    /// For a config with a goal, the share of bots that win it.
    Wins,
}

impl Figure {
    /// All of them.
    pub const ALL: [Self; 20] = {
        use Figure::*;
        [
            Wins,
            Survival,
            FirstMeal,
            GrowthLow,
            GrowthMedian,
            GrowthHigh,
            RivalDeaths,
            HazardDeaths,
            SharkDeaths,
            Fairness,
            PeakEntities,
            GolemMinutes,
            FirstPurchase,
            Missions,
            PowerUps,
            FeastMeals,
            CrownSeconds,
            FrenzySeconds,
            Stages,
            SharkBites,
        ]
    };
}

/// Whose runs count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Bots {
    /// Those of a bot that is slow and often daydreams. They have odd seeds.
    Novice,
    /// Those of a bot that is quick and looks far ahead. They have even seeds.
    Skilled,
    /// Both.
    All,
}

impl Bots {
    /// Who plays the run with this seed.
    pub fn of_seed(seed: u64) -> Self {
        if seed.is_multiple_of(2) { Self::Skilled } else { Self::Novice }
    }

    /// Its word in a file.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Novice => "novice",
            Self::Skilled => "skilled",
            Self::All => "all",
        }
    }

    pub(crate) fn skill(self) -> f32 {
        if self == Self::Novice { 0.15 } else { 0.9 }
    }
}

settings! {
    /// The range in which a figure must stay.
    RangeLock {
        /// What is measured. The default is `survival`.
        figure: Figure = Figure::Survival;
        /// Whose runs count. The default is `all`.
        bots: Bots = Bots::All;
        /// The least that it may be.
        #[schemars(range(min = 0, max = 1_000_000_000))]
        min: Option<f64> = None;
        /// The most that it may be.
        #[schemars(range(min = 0, max = 1_000_000_000))]
        max: Option<f64> = None;
    }
}

settings! {
    /// How bots try the config out, and what must come of that.
    BalanceSettings {
        /// How many runs they play, with the seeds from 1. More give narrower intervals.
        runs: u32 = 32, 8 to 1000 "runs";
        /// How long each lasts. A bot that dies starts again.
        seconds: u32 = 180, 30 to 3600 "s";
        /// What `check` holds the figures to.
        #[schemars(length(max = MAX_LIST))]
        locks: Vec<RangeLock> = Vec::new();
    }
}

impl BalanceSettings {
    pub(crate) fn check(&self, report: &mut Report) {
        check_length(self.locks.len(), "/balance/locks", report);
        for (index, lock) in self.locks.iter().enumerate() {
            let pointer = format!("/balance/locks/{index}");
            if let (Some(min), Some(max)) = (lock.min, lock.max)
                && min > max
                && report.is_sound(&pointer)
            {
                let message = format!(
                    "{} has a `min` of {min}, above its `max` of {max}",
                    field_name(&pointer)
                );
                report.problem(Code::BadValue, message).at(&pointer);
            }
        }
    }
}
