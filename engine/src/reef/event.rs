//! What a tick reports.

use glam::Vec2;

use super::{Ability, Gem};

/// What killed a fish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A fish of this size.
    Fish(u64),
    /// The player with this index.
    Player(usize),
    /// A sea mine.
    Mine,
    /// The shark.
    Shark,
}

/// Something that happened in a tick. Players are given by their index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A player ate a fish.
    Ate {
        /// Who ate.
        player: usize,
        /// Where the prey was.
        point: Vec2,
        /// How long it was.
        length: f32,
        /// What it added to the player's size.
        value: u64,
    },
    /// A player met an equal.
    Bounced(usize),
    /// A player began a dash.
    Dashed(usize),
    /// A player grew into an ability.
    Unlocked(usize, Ability),
    /// A player's frenzy rose to this multiplier.
    Frenzied(usize, u32),
    /// The run reached the config's stage with this index.
    Reached(usize),
    /// A player bit the shark.
    BitShark(usize),
    /// A dead player came back.
    Returned(usize),
    /// A player collected a gem.
    Collected(usize, Gem),
    /// A player died.
    Died(usize, Cause),
    /// Another fish died, and not as a player's meal.
    Perished {
        /// Where it was.
        point: Vec2,
        /// How long it was.
        length: f32,
        /// What killed it.
        cause: Cause,
    },
    /// The shark's shadow appeared.
    SharkWarning,
    /// The shark set off.
    SharkAttack,
}
