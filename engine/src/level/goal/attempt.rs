//! One logged run of an arena or a reef, from its start.

use super::referee::Referee;
use crate::level::kinds::Level;
use crate::level::trial::Trial;
use crate::sim::Input;
use crate::sim::run_log::RunLog;
use crate::{arena, reef};

/// A world and its referee. At a goal the player has no head start, no perks and, in a reef, the usual fish.
#[derive(Clone)]
pub struct Attempt {
    /// The world.
    pub game: Trial,
    /// How the run stands.
    pub referee: Referee,
}

impl Attempt {
    /// In the world of the goal's own seed. `None` unless the level has a goal.
    pub fn new(level: &Level) -> Option<Self> {
        Self::with_seed(level, level.goal()?.seed)
    }

    /// In the world of any seed, with a goal or without. `None` for a puzzle.
    pub fn with_seed(level: &Level, seed: u32) -> Option<Self> {
        let game = match level {
            Level::Puzzle(_) => return None,
            Level::Arena(arena) => {
                let (world, player) = arena::World::for_player(arena, seed.into());
                Trial::Arena(Box::new(world), player)
            }
            Level::Reef(reef) => {
                Trial::Reef(Box::new(reef::World::new(reef, seed.into(), &reef::Setup::default())))
            }
        };
        let bots = if let Level::Arena(arena) = level { arena.config().bots.count } else { 0 };
        Some(Self { game, referee: Referee::new(level.goal(), level.goal_zones(), bots, seed) })
    }

    /// As [`Referee::step`], for one player.
    pub fn step(&mut self, wanted: Input) -> bool {
        self.referee.step(self.game.world_mut(), &[wanted])
    }

    /// As [`Referee::replay_step`].
    pub fn replay_step(&mut self, run: &RunLog) -> bool {
        self.referee.replay_step(self.game.world_mut(), run)
    }

    /// Plays a whole run, in the world of its own seed.
    pub fn replay(level: &Level, run: &RunLog) -> Option<Self> {
        let mut attempt = Self::with_seed(level, run.seed)?;
        while attempt.replay_step(run) {}
        Some(attempt)
    }
}
