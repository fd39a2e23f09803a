//! What an arena's missions can ask for, and what stands in their way.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::ArenaFile;
use crate::arena::{Run, TICKS_PER_SECOND};
use crate::sim::goal::Reach;

use crate::missions::Goal;

/// What a mission counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum ArenaGoal {
    /// Pieces of food eaten, in any number of runs.
    #[default]
    Meals,
    /// The score of one run, without any head start.
    Score,
    /// The seconds that one run lasts.
    Seconds,
    /// Kills, in any number of runs.
    Kills,
    /// Power-ups picked up, in any number of runs.
    PowerUps,
    /// Pieces of a feast eaten, in any number of runs.
    FeastMeals,
    /// Seconds with the crown, in any number of runs.
    CrownSeconds,
    /// Kills of the snake with the crown, in any number of runs.
    Bounties,
}

impl ArenaGoal {
    /// The one that counts the same as a level's goal, if any does.
    pub fn of(reach: Reach) -> Option<Self> {
        Some(match reach {
            Reach::Meals => Self::Meals,
            Reach::Score => Self::Score,
            Reach::Seconds => Self::Seconds,
            Reach::Kills => Self::Kills,
            Reach::PowerUps => Self::PowerUps,
            Reach::FeastMeals => Self::FeastMeals,
            Reach::CrownSeconds => Self::CrownSeconds,
            Reach::Bounties => Self::Bounties,
            _ => return None,
        })
    }
}

impl Goal for ArenaGoal {
    type Run = Run;

    fn measure(self, run: &Run) -> u64 {
        match self {
            Self::Meals => run.feats.meals.into(),
            Self::Score => run.growth.into(),
            Self::Seconds => run.ticks / u64::from(TICKS_PER_SECOND),
            Self::Kills => run.kills.into(),
            Self::PowerUps => run.feats.power_ups.into(),
            Self::FeastMeals => run.feats.feast_meals.into(),
            Self::CrownSeconds => (run.feats.crown_ticks / TICKS_PER_SECOND).into(),
            Self::Bounties => run.feats.bounties.into(),
        }
    }

    fn adds_up(self) -> bool {
        !matches!(self, Self::Score | Self::Seconds)
    }
}

impl ArenaFile {
    /// Why a player who is alone with the bots can make no progress toward a goal.
    pub(crate) fn obstacle_to(&self, goal: ArenaGoal) -> Option<&'static str> {
        let (has_bots, has_feast) = (self.bots.count > 0, self.feast.every_seconds > 0.0);
        let has_loot = has_bots && self.loot.share > 0.0 && self.loot.max_pieces > 0;
        let grows = self.food.count > 0 || self.food_zones.iter().any(|zone| zone.count > 0);
        use ArenaGoal::*;
        Some(match goal {
            Kills | Bounties if !has_bots => "`bots.count` is 0",
            PowerUps if self.power_ups.count == 0 => "`powerUps.count` is 0",
            FeastMeals if !has_feast => "`feast.everySeconds` is 0",
            CrownSeconds | Bounties if self.crown.bounty == 0 => "`crown.bounty` is 0",
            Meals | Score | CrownSeconds if !(grows || has_feast || has_loot) => {
                "there is nothing to eat"
            }
            _ => return None,
        })
    }
}
