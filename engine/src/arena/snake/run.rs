//! The figures of one life.

use serde::{Deserialize, Serialize};

/// The figures of a snake's present life, or while it is dead of its last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Run {
    /// How long it has lasted.
    pub ticks: u64,
    /// The score that it began with, less what it has spent of that if it was bought.
    pub head_start: u32,
    /// The highest score that it has had, without the head start.
    pub growth: u32,
    /// How many snakes have died on it.
    pub kills: u32,
    /// What else missions and rewards count.
    pub feats: Feats,
}

/// What a snake has done in one life.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Feats {
    /// The pieces of food that it has eaten.
    pub meals: u32,
    /// Those of them that were part of a feast.
    pub feast_meals: u32,
    /// The power-ups that it has picked up.
    pub power_ups: u32,
    /// How long it has worn the crown.
    pub crown_ticks: u32,
    /// How many snakes have died on it while they wore the crown.
    pub bounties: u32,
}
