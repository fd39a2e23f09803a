//! What a logged run needs of either game's world.

use glam::Vec2;

use crate::level::trial::Trial;
use crate::missions::Goal;
use crate::sim::goal::Reach;
use crate::sim::run_log::{Action, Inputs};
use crate::{arena, reef};

/// A world that people play in.
pub trait RunWorld {
    /// Plays one tick.
    fn play(&mut self, inputs: Inputs);
    /// Does what a player has asked for, if it is of this game.
    fn act(&mut self, action: &Action);
    /// Where the first player is.
    fn head(&self) -> Vec2;
    /// Whether the player's life is over.
    fn has_died(&self) -> bool;
    /// How much of a goal the player has done, of those that the world itself counts.
    fn count(&self, reach: Reach) -> u64;
}

impl RunWorld for arena::World {
    fn play(&mut self, [input, ..]: Inputs) {
        self.steer(self.player().id(), input);
        self.step();
    }

    fn act(&mut self, action: &Action) {
        if let Action::Respawn(extra_length) = *action {
            self.respawn(self.player().id(), extra_length);
        }
    }

    fn head(&self) -> Vec2 {
        self.player().head()
    }

    fn has_died(&self) -> bool {
        !self.player().is_alive() && self.player().run().ticks > 0
    }

    fn count(&self, reach: Reach) -> u64 {
        match reach {
            Reach::LastAlive | Reach::Rival => self.bots_out().into(),
            Reach::TeamScore => {
                self.player().team().map_or(0, |team| self.team_scores()[team].into())
            }
            _ => arena::ArenaGoal::of(reach).map_or(0, |goal| goal.measure(&self.player().run())),
        }
    }
}

impl RunWorld for reef::World {
    fn play(&mut self, inputs: Inputs) {
        (0..self.players().len()).for_each(|player| self.steer(player, inputs[player]));
        self.step();
    }

    fn act(&mut self, action: &Action) {
        match action {
            Action::Players { fish, versus } => self.seat(
                fish.iter().map(|&it| reef::Character::ALL[usize::from(it)]).collect(),
                *versus,
            ),
            Action::Perks(perks) => self.set_perks(
                perks.iter().filter_map(|&it| reef::Perk::ALL.get(usize::from(it)).copied()),
            ),
            Action::Protect => self.protect(),
            Action::Respawn(_) => {}
        }
    }

    fn head(&self) -> Vec2 {
        self.players()[0].body.point
    }

    fn has_died(&self) -> bool {
        self.is_over()
    }

    fn count(&self, reach: Reach) -> u64 {
        match reach {
            Reach::Size => self.score(),
            _ => reef::ReefGoal::of(reach).map_or(0, |goal| goal.measure(&self.run())),
        }
    }
}

impl Trial {
    /// Its world, whichever game that is of.
    pub fn world(&self) -> &dyn RunWorld {
        match self {
            Self::Arena(world, _) => &**world,
            Self::Reef(world) => &**world,
        }
    }

    /// The same, to play it.
    pub fn world_mut(&mut self) -> &mut dyn RunWorld {
        match self {
            Self::Arena(world, _) => &mut **world,
            Self::Reef(world) => &mut **world,
        }
    }
}
