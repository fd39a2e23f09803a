//! When and where a new snake starts.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::arena::terrain::Circle;
use crate::arena::{Event, Snake, SnakeId, World};
use crate::sim::math::{nearest_on, toward};

/// Places that are tried for a snake in one tick. If all are taken, it waits for the next.
const TRIES: usize = 8;
const HEADINGS: u8 = 8;

/// A snake that is waiting for its turn, and for a clear place.
#[derive(Clone, Copy)]
pub(crate) struct PendingSpawn {
    pub snake: SnakeId,
    pub due: u64,
    pub extra_length: u32,
}

impl World {
    pub(crate) fn spawn_pending(&mut self) {
        if self.round().is_some_and(|round| round.is_over) {
            return;
        }
        // Each search for a place looks at every snake, so only a few are tried in a tick.
        let mut failures_left = 4;
        for pending in std::mem::take(&mut self.pending_spawns) {
            let may_try = pending.snake.index() >= self.bots.len()
                || failures_left > 0 && pending.snake.index() < self.bots_wanted;
            let is_due = pending.due <= self.tick && may_try;
            let Some(start) = is_due.then(|| self.find_start(pending.snake)).flatten() else {
                failures_left -= i32::from(is_due);
                self.pending_spawns.push(pending);
                continue;
            };
            let (config, snake) = (self.arena.config(), &mut self.snakes[pending.snake.index()]);
            snake.spawn(
                start,
                pending.extra_length.saturating_mul(config.snake.segment_value),
                config,
                &mut self.bodies,
            );
            snake.has_paid_start = pending.snake.index() >= self.bots.len();
            self.widest = self.widest.max(snake.radius());
            self.events.push(Event::Hatched(pending.snake));
        }
    }

    /// A place and an angle.
    fn find_start(&mut self, snake: SnakeId) -> Option<(Vec2, f32)> {
        let arena = self.arena.clone();
        let team = self.snake(snake).team.map(|team| team as u32 + 1);
        let zones = arena.config.spawn_zones.iter();
        let zones = Vec::from_iter(zones.filter(|zone| zone.team.is_none() || zone.team == team));
        let point = (0..TRIES).find_map(|_| {
            let zone = zones.get(self.rng.below(zones.len()));
            let zone = zone.map(|zone| Circle { centre: zone.centre.into(), radius: zone.radius });
            let point =
                arena.terrain.open_point(zone.unwrap_or(arena.terrain.everywhere()), &mut self.rng);
            point.filter(|&point| self.is_clear(point, self.snake(snake)))
        })?;
        let first = self.rng.angle();
        let angles = (0..HEADINGS).map(|step| first + f32::from(step) / f32::from(HEADINGS) * TAU);
        angles.max_by_key(|&angle| self.clear_distance(point, angle)).map(|angle| (point, angle))
    }

    /// Whether no opponent is near a point, or about to be.
    fn is_clear(&self, point: Vec2, newcomer: &Snake) -> bool {
        let config = self.arena.config();
        let clearance = |radius| config.snake.spawn_clearance + radius;
        let lunge = config.top_speed() * config.snake.safe_seconds.max(1.0);
        let mut path = self
            .bodies
            .around(point, clearance(self.widest))
            .filter(|it| self.are_opponents(newcomer, it.owner));
        let mut living = self
            .snakes
            .iter()
            .filter(|snake| snake.is_alive() && self.are_opponents(newcomer, snake.id()));
        path.all(|path_point| {
            path_point.point.distance(point)
                > clearance(self.snakes[path_point.owner.index()].radius())
        }) && living.all(|snake| {
            let ahead = [snake.head(), snake.head() + snake.direction() * lunge];
            nearest_on(ahead, point).distance(point) > clearance(snake.radius())
        })
    }

    /// How many quarter seconds a snake could go straight on, up to a few seconds.
    fn clear_distance(&self, from: Vec2, angle: f32) -> usize {
        let step = toward(angle) * self.arena.config.snake.speed / 4.0;
        let berth = self.widest + step.length();
        let is_free = |point: &Vec2| {
            self.arena.terrain.is_open(*point)
                && self
                    .bodies
                    .around(*point, berth)
                    .all(|path_point| path_point.point.distance(*point) > berth)
        };
        (1..=20_u8).map(|quarter| from + step * f32::from(quarter)).take_while(is_free).count()
    }
}
