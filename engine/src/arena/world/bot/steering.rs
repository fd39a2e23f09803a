//! How a bot keeps out of trouble: it tries headings in its head, and takes the first that is safe.

use glam::Vec2;

use super::goal::Goal;
use crate::arena::snake::PathPoint;
use crate::arena::{Input, Snake, Surface, World};
use crate::sim::math::{angle_of, toward, wrap};

/// Turns away from the goal, in radians, in the order in which they are tried.
const DETOURS: [f32; 12] = [0.0, 0.45, -0.45, 0.9, -0.9, 1.4, -1.4, 1.9, -1.9, 2.5, -2.5, 3.1];
/// How many points of each imagined path are tested.
const STEPS: u8 = 8;
/// The gap that a bot likes to leave, in units.
const MARGIN: f32 = 0.6;

pub(super) struct Steering<'a> {
    world: &'a World,
    me: &'a Snake,
    /// The seconds between two steps of an imagined path.
    stride: f32,
    /// Points to keep away from, and how far.
    threats: Vec<(Vec2, f32)>,
}

impl<'a> Steering<'a> {
    /// Asks for the memory that `new` will read, so that it can arrive while a goal is chosen.
    pub fn prepare(world: &World, me: &Snake, seconds_ahead: f32) {
        world.bodies.prefetch(me.head(), horizon(world, me, seconds_ahead).1);
    }

    pub fn new(world: &'a World, me: &'a Snake, seconds_ahead: f32) -> Self {
        let (config, (seconds, reach)) = (world.arena.config(), horizon(world, me, seconds_ahead));
        let is_near = |path_point: &&PathPoint| {
            world.are_opponents(me, path_point.owner)
                && path_point.point.distance_squared(me.head()) < reach * reach
        };
        let berth = |other: &Snake| me.radius() + other.radius() + MARGIN;
        let (mut threats, mut others) = (Vec::<(Vec2, f32)>::new(), Vec::new());
        for path_point in world.bodies.around(me.head(), reach).filter(is_near) {
            let other = world.snake(path_point.owner);
            // Knots overlap so much that most can be left out.
            if threats
                .last()
                .is_none_or(|last| last.0.distance(path_point.point) > other.radius() * 0.9)
            {
                threats.push((path_point.point, berth(other)));
            }
            if !others.contains(&path_point.owner) {
                others.push(path_point.owner);
            }
        }
        for other in others.into_iter().map(|id| world.snake(id)) {
            let ahead = other.direction() * other.speed(config) * seconds;
            threats.extend(
                [0.15, 0.3, 0.45].map(|share| (other.head() + ahead * share, berth(other))),
            );
        }
        Self { world, me, stride: seconds / f32::from(STEPS), threats }
    }

    pub fn steer(&self, goal: &Goal) -> Input {
        let wanted = angle_of(goal.way);
        if goal.hurry && self.safety(wanted, true) >= f32::from(STEPS) {
            return Input::toward(goal.way, true);
        }
        // Of two equal detours, the one that keeps to its present turn does not dither.
        let side = wrap(self.me.angle - wanted).signum();
        let mut best = (f32::MIN, wanted);
        for angle in DETOURS.map(|detour| wanted + detour * side) {
            let safety = self.safety(angle, false);
            best = if safety > best.0 { (safety, angle) } else { best };
            if safety >= f32::from(STEPS) {
                break;
            }
        }
        Input::toward(toward(best.1), false)
    }

    /// `STEPS` for a path that is clear, and less the sooner and the deeper it runs into something.
    fn safety(&self, heading: f32, boost: bool) -> f32 {
        let config = self.world.arena.config();
        let step = self.me.speed_if(boost, config) * self.stride;
        let most = self.me.turn_rate() * self.stride;
        let (mut point, mut angle, mut safety) = (self.me.head(), self.me.angle, f32::from(STEPS));
        for steps_left in (1..=STEPS).rev() {
            let turn = wrap(heading - angle).clamp(-most, most);
            point += toward(angle + turn / 2.0) * step;
            angle += turn;
            let wall = self.world.arena.terrain.nearest_wall(point);
            let into_wall = match wall.surface {
                Surface::Lethal => self.me.radius() + MARGIN - wall.distance,
                Surface::Solid => (self.me.radius() - wall.distance) * 0.1,
            };
            let into = |&(threat, berth): &(Vec2, f32)| berth - threat.distance(point);
            safety -= self.threats.iter().map(into).fold(into_wall.max(0.0), f32::max)
                * f32::from(steps_left);
        }
        safety
    }
}

/// How many seconds ahead a snake looks, and how far that can be. One that is slow to turn must look
/// further.
fn horizon(world: &World, me: &Snake, seconds_ahead: f32) -> (f32, f32) {
    let config = world.arena.config();
    let seconds = seconds_ahead * (config.snake.turn_rate / me.turn_rate()).sqrt();
    (seconds, me.speed_if(true, config) * seconds + me.radius() + world.widest)
}
