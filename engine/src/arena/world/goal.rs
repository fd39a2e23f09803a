//! What differs in a world that is played for a goal: its rival, and bots that do not come back.

use super::spawn::PendingSpawn;
use super::{World, bot};
use crate::arena::{Arena, Cause, Snake, SnakeId, ticks};
use crate::sim::goal::Reach;

impl World {
    /// With the arena's bots, then its rival if the goal has one, and then the player, who with no goal has yet to start.
    pub(crate) fn for_player(arena: &Arena, seed: u64) -> (Self, SnakeId) {
        let (config, mut world) = (arena.config(), Self::new(arena, seed));
        world.reach = config.goal.reach;
        if world.reach == Some(Reach::Rival) {
            let name =
                Some(config.rival.name.trim()).filter(|it| !it.is_empty()).unwrap_or(bot::NAMES[1]);
            world.add_bot(name, config.rival.length, seed, config.rival.skill);
        }
        let player = world.add_snake("");
        if world.reach.is_some() {
            world.respawn(player, 0);
            world.spawn_pending();
        }
        (world, player)
    }

    /// The last snake to join, which in a world with a goal is the player's.
    pub(crate) fn player(&self) -> &Snake {
        &self.snakes[self.snakes.len() - 1]
    }

    /// The snake that the goal is to beat, if it has one.
    pub fn rival(&self) -> Option<SnakeId> {
        self.bots.last().filter(|_| self.reach == Some(Reach::Rival)).map(|bot| bot.snake)
    }

    /// Changes what a snake is called, and nothing else.
    pub fn rename(&mut self, snake: SnakeId, name: String) {
        self.snakes[snake.index()].name = name;
    }

    pub(crate) fn bots_out(&self) -> u32 {
        self.bots_out
    }

    /// Has a bot that has just died start again later, unless the goal keeps it out.
    pub(super) fn bring_back_bot(&mut self, snake: SnakeId, cause: Cause) {
        let (config, is_rival) = (self.arena.config(), self.rival() == Some(snake));
        if self.reach == Some(Reach::LastAlive)
            || is_rival && cause.killer() == Some(self.player().id())
        {
            self.bots_out += 1;
            return;
        }
        let (due, extra_length) = (
            self.tick + ticks(config.bots.respawn_seconds),
            if is_rival { config.rival.length } else { 0 },
        );
        self.pending_spawns.push(PendingSpawn { snake, due, extra_length });
    }
}
