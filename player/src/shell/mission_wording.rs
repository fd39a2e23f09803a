//! What each mission asks for, in words.

use gullet_engine::arena::ArenaGoal;
use gullet_engine::missions::{Goal, Mission};
use gullet_engine::reef::ReefGoal;

use crate::language::tr;

pub trait GoalWording: Goal {
    /// The id of a message that takes the target as its count.
    fn message(self) -> &'static str;
}

pub fn describe(mission: &Mission<impl GoalWording>) -> String {
    tr!(mission.goal.message(), count = mission.target)
}

impl GoalWording for ArenaGoal {
    fn message(self) -> &'static str {
        match self {
            Self::Meals => "arena-mission-meals",
            Self::Score => "arena-mission-score",
            Self::Seconds => "mission-seconds",
            Self::Kills => "arena-mission-kills",
            Self::PowerUps => "arena-mission-power-ups",
            Self::FeastMeals => "arena-mission-feast",
            Self::CrownSeconds => "arena-mission-crown",
            Self::Bounties => "arena-mission-bounties",
        }
    }
}

impl GoalWording for ReefGoal {
    fn message(self) -> &'static str {
        match self {
            Self::Meals => "reef-mission-meals",
            Self::Size => "reef-mission-size",
            Self::Seconds => "mission-seconds",
            Self::Gems => "reef-mission-gems",
            Self::Frenzy => "reef-mission-frenzy",
            Self::SharkBites => "reef-mission-bites",
        }
    }
}
