//! An arena or a reef played by bots alone, to measure it or to watch it.

use super::kinds::Level;
pub use crate::sim::balance::{BalanceSettings, Bots, Figure, RangeLock};
use crate::{arena, reef};

/// A world of either game. In one that [`new`](Self::new) makes, a bot stands in for the player, and starts again whenever it
/// dies. The config
/// and the seed decide all of it, down to [who plays](Bots::of_seed).
#[derive(Clone)]
pub enum Trial {
    /// With the snake that stands in for the player.
    Arena(Box<arena::World>, arena::SnakeId),
    /// With one player.
    Reef(Box<reef::World>),
}

impl Trial {
    /// `None` unless the level is an arena or a reef. Any goal is passed over.
    pub fn new(level: &Level, seed: u64) -> Option<Self> {
        let skill = Bots::of_seed(seed).skill();
        match level {
            Level::Puzzle(_) => None,
            Level::Arena(arena) => {
                let mut world = arena::World::new(arena, seed);
                let subject = world.add_bot("Test bot", 0, seed, skill);
                Some(Self::Arena(Box::new(world), subject))
            }
            Level::Reef(reef) => {
                let setup = reef::Setup::trial(skill, Self::seat(seed));
                Some(Self::Reef(Box::new(reef::World::new(reef, seed, &setup))))
            }
        }
    }

    /// In a reef, whose start and fish the bot of this seed has, counted from 0.
    pub fn seat(seed: u64) -> usize {
        (seed / 2 % reef::MAX_PLAYERS as u64) as usize
    }

    /// Plays one tick.
    pub fn step(&mut self) {
        match self {
            Self::Arena(world, _) => _ = world.step(),
            Self::Reef(world) => _ = world.step(),
        }
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> u64 {
        match self {
            Self::Arena(world, _) => world.tick(),
            Self::Reef(world) => world.tick(),
        }
    }

    /// The bot's score in an arena, or its size in a reef.
    pub fn score(&self) -> u64 {
        match self {
            Self::Arena(world, subject) => world.snake(*subject).score().into(),
            Self::Reef(world) => world.score(),
        }
    }

    /// A hash of the world, to tell whether two games have diverged.
    pub fn checksum(&self) -> u64 {
        match self {
            Self::Arena(world, _) => world.checksum(),
            Self::Reef(world) => world.checksum(),
        }
    }
}
