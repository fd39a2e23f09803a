//! The three fish that can be played, and what they can learn.

use serde::{Deserialize, Serialize};

use super::PlayerSettings;

/// Who a player is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Character {
    /// Balanced.
    Ivi,
    /// By default the most nimble.
    Neo,
    /// By default the fastest.
    Tod,
}

impl Character {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Ivi, Self::Neo, Self::Tod];
    /// Those of players 1, 2 and 3, until they choose others.
    pub const SEATED: [Self; 3] = [Self::Neo, Self::Ivi, Self::Tod];

    /// Its top speed, and the seconds that it takes to reach it.
    pub(super) fn handling(self, rules: &PlayerSettings) -> (f32, f32) {
        let (speed, agility) = match self {
            Self::Ivi => (rules.ivi_speed, rules.ivi_agility),
            Self::Neo => (rules.neo_speed, rules.neo_agility),
            Self::Tod => (rules.tod_speed, rules.tod_agility),
        };
        (rules.speed * speed, rules.pickup_seconds / agility)
    }
}

/// What growth unlocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ability {
    /// A burst of speed.
    Dash,
    /// Gems come by themselves.
    Magnet,
}
