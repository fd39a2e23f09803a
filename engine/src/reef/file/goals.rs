//! The settings of what a run aims for: the frenzy, the stages, the climax and missions.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::ReefFile;
use crate::sim::goal::Reach;

use crate::missions::{Goal, Mission};
use crate::reef::Run;
use crate::sim::TICKS_PER_SECOND;
use crate::sim::config::settings;

settings! {
    /// Quick meals build a frenzy, which multiplies the worth of the gems that they drop.
    FrenzySettings {
        /// How many in a row raise the multiplier by one. With 0 there is no frenzy.
        meals: u32 = 0, 0 to 100 "fish";
        /// With no meal for this long, the multiplier falls by one.
        seconds: f32 = 2.0, 0.2 to 30.0 "s";
        /// The highest multiplier.
        most: u32 = 3, 2 to 20 "times";
    }
}

settings! {
    /// A size to grow to.
    Stage {
        /// What the player has then become. The default is `Grown`.
        name: String = "Grown".to_owned();
        /// The size that reaches it. Each stage needs a larger one than the last.
        size: u32 = 100, 2 to 1_000_000 "size";
        /// What reaching it pays, in each run.
        gems: u32 = 0, 0 to 100_000 "gems";
    }
}

settings! {
    /// A grown fish can turn on the shark, and bite it anywhere behind its jaws.
    ClimaxSettings {
        /// The size from which a player can. With 0 the shark is invincible.
        size: u32 = 0, 0 to 1_000_000 "size";
        /// How many bites drive it off for the rest of the run. It flees after each.
        bites: u32 = 3, 1 to 20 "bites";
        /// The time between its visits meanwhile.
        every_seconds: f32 = 6.0, 1.0 to 120.0 "s";
        /// Its speed on those visits, against its usual one.
        speed: f32 = 0.4, 0.1 to 1.0 "times";
        /// What driving it off pays.
        gems: u32 = 60, 0 to 100_000 "gems";
    }
}

/// What a mission counts. What several players do adds up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum ReefGoal {
    /// Fish eaten, in any number of runs.
    #[default]
    Meals,
    /// The size that one run reaches.
    Size,
    /// The seconds that one run lasts.
    Seconds,
    /// Gems earned, in any number of runs.
    Gems,
    /// The multiplier that a frenzy reaches.
    Frenzy,
    /// Bites of the shark, in any number of runs.
    SharkBites,
}

impl ReefGoal {
    /// The one that counts the same as a level's goal, if any does.
    pub fn of(reach: Reach) -> Option<Self> {
        Some(match reach {
            Reach::Meals => Self::Meals,
            Reach::Size => Self::Size,
            Reach::Seconds => Self::Seconds,
            Reach::Gems => Self::Gems,
            Reach::Frenzy => Self::Frenzy,
            Reach::SharkBites => Self::SharkBites,
            _ => return None,
        })
    }
}

impl Goal for ReefGoal {
    type Run = Run;

    fn measure(self, run: &Run) -> u64 {
        match self {
            Self::Meals => run.meals,
            Self::Size => run.size,
            Self::Seconds => run.ticks / u64::from(TICKS_PER_SECOND),
            Self::Gems => run.gems,
            Self::Frenzy => run.best_frenzy.into(),
            Self::SharkBites => run.shark_bites.into(),
        }
    }

    fn with_reward(mut run: Run, reward: u64) -> Run {
        run.gems = run.gems.saturating_add(reward);
        run
    }

    fn adds_up(self) -> bool {
        matches!(self, Self::Meals | Self::Gems | Self::SharkBites)
    }
}

impl ReefFile {
    /// Why a mission cannot be done.
    pub(crate) fn obstacle_to(&self, mission: &Mission<ReefGoal>) -> Option<String> {
        Some(match mission.goal {
            ReefGoal::Frenzy if self.frenzy.meals == 0 => "`frenzy.meals` is 0".to_owned(),
            ReefGoal::Frenzy if mission.target > self.frenzy.most => {
                format!("`frenzy.most` is {}", self.frenzy.most)
            }
            ReefGoal::SharkBites if self.climax.size == 0 => "`climax.size` is 0".to_owned(),
            ReefGoal::SharkBites if self.shark_lanes.is_empty() => {
                "with no `sharkLanes`, the shark never comes".to_owned()
            }
            _ => return None,
        })
    }
}
