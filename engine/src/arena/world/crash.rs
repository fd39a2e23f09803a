//! Who dies in a tick. Every snake is judged after all have moved and before any is removed, so
//! their order decides nothing.

use glam::Vec2;

use crate::arena::{Cause, HeadOn, Snake, World};
use crate::sim::math::nearest_on;

impl World {
    /// How far from a head there can be a path point of a snake that it has touched.
    pub(crate) fn crash_reach(&self, snake: &Snake) -> f32 {
        let config = self.arena.config();
        let longest_step = config.speed_limit() * crate::sim::TICK;
        snake.radius() + self.widest + 3.0 * config.snake.radius + 2.0 * longest_step
    }

    /// What a snake has run into, if anything.
    pub(crate) fn crash_of(&self, snake: &Snake) -> Option<Cause> {
        if !snake.is_alive() || snake.is_safe() {
            return None;
        }
        let rules = &self.arena.config.snake;
        // The head's whole sweep is tested, so that no speed takes it through a body.
        let sweep = [snake.last_head, snake.head()];
        let contacts =
            self.bodies.around(snake.head(), self.crash_reach(snake)).filter_map(|path_point| {
                let other = Some(&self.snakes[path_point.owner.index()])
                    .filter(|other| self.are_opponents(snake, other.id()) && !other.is_safe())?;
                let touching = (snake.radius() + other.radius()) * rules.hitbox;
                if closest_approach(snake, other) < touching {
                    let survives =
                        rules.head_on == HeadOn::Smaller && snake.score() > other.score();
                    return (!survives).then_some((0.0, Cause::HeadOn(other.id())));
                }
                let distance = nearest_on(sweep, path_point.point).distance(path_point.point);
                (distance < touching).then_some((distance, Cause::Body(other.id())))
            });
        let nearest = contacts.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, cause)| cause);
        nearest.or(snake.is_cut.then_some(Cause::Hazard))
    }
}

/// How near two heads came in the last tick. It is the same from either side.
fn closest_approach(a: &Snake, b: &Snake) -> f32 {
    nearest_on([a.last_head - b.last_head, a.head() - b.head()], Vec2::ZERO).length()
}
