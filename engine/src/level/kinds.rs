//! The one place that lists the games.

use serde_json::Value;

use super::Kind;
use crate::arena::{Arena, ArenaFile, Zone};
use crate::format::Flaw;
use crate::pack::Pack;
use crate::puzzle::{Puzzle, PuzzleFile};
use crate::reef::{Reef, ReefFile};
use crate::sim::balance::BalanceSettings;
use crate::sim::goal::GoalSettings;

/// A level that has passed every check of its file.
#[derive(Clone, Debug)]
pub enum Level {
    /// For 404 Snake.
    Puzzle(Box<Puzzle>),
    /// For Snake vs Worms.
    Arena(Arena),
    /// For Fish Eat Fish.
    Reef(Reef),
}

impl Level {
    pub(super) fn balance(&self) -> Option<&BalanceSettings> {
        match self {
            Self::Puzzle(_) => None,
            Self::Arena(arena) => Some(&arena.config().balance),
            Self::Reef(reef) => Some(&reef.config().balance),
        }
    }

    /// That of an arena or a reef which has one.
    pub fn goal(&self) -> Option<&GoalSettings> {
        let goal = match self {
            Self::Puzzle(_) => return None,
            Self::Arena(arena) => &arena.config().goal,
            Self::Reef(reef) => &reef.config().goal,
        };
        goal.reach.map(|_| goal)
    }

    /// The `goalZones` of an arena or a reef.
    pub fn goal_zones(&self) -> &[Zone] {
        match self {
            Self::Puzzle(_) => &[],
            Self::Arena(arena) => &arena.config().goal_zones,
            Self::Reef(reef) => &reef.config().goal_zones,
        }
    }

    pub(super) fn flaws(&self) -> Vec<Flaw> {
        match self {
            Self::Puzzle(_) => Vec::new(),
            Self::Arena(arena) => arena.flaws(),
            Self::Reef(reef) => reef.config().flaws(),
        }
    }
}

impl Kind {
    /// The JSON Schema of this kind's files. The reader holds files to this same schema.
    pub fn schema(self) -> &'static Value {
        match self {
            Self::Puzzle => PuzzleFile::schema(),
            Self::Arena => ArenaFile::schema(),
            Self::Reef => ReefFile::schema(),
            Self::Pack => Pack::schema(),
        }
    }
}
