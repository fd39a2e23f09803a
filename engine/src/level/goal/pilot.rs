//! A bot that plays for a level's goal, at a person's pace.

use glam::Vec2;

use super::attempt::Attempt;
use crate::level::kinds::Level;
use crate::level::trial::{Bots, Trial};
use crate::sim::Input;
use crate::sim::goal::Reach;
use crate::sim::math::Rng;
use crate::sim::route::Route;
use crate::{arena, reef};

/// The way to each of a level's `goalZones`.
pub struct Routes(Vec<Route>);

impl Routes {
    /// There are none unless its goal needs them.
    pub fn of(level: &Level) -> Self {
        let has_zones = level.goal().and_then(|goal| goal.reach).is_some_and(Reach::has_zones);
        let route = |zone: &arena::Zone| {
            let (centre, radius) = (zone.centre.into(), zone.radius);
            match level {
                Level::Puzzle(_) => None,
                Level::Arena(arena) => {
                    Some(Route::to(centre, radius, arena.config().world.half_size(), |it| {
                        arena.clearance(it)
                    }))
                }
                Level::Reef(reef) => {
                    Some(Route::to(centre, radius, reef.config().world.half_size(), |it| {
                        reef.config().clearance(it)
                    }))
                }
            }
        };
        Self(level.goal_zones().iter().filter(|_| has_zones).filter_map(route).collect())
    }

    /// Whether a way leads from a point to the zone with this index.
    pub(super) fn lead_to(&self, zone: usize, from: Vec2) -> bool {
        self.0[zone].distance(from).is_some()
    }

    /// The nearest by its route of the zones that the player should be in, and how far that is.
    fn next(&self, attempt: &Attempt) -> Option<(&Route, f32)> {
        let routes = attempt.referee.next_zones().map(|(index, _)| &self.0[index]);
        let known =
            routes.filter_map(|route| Some((route, route.distance(attempt.game.world().head())?)));
        known.min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// Higher for a run that is nearer to its goal, among runs of one length. It only guides a search.
    pub fn promise(&self, attempt: &Attempt) -> f32 {
        let (referee, head) = (&attempt.referee, attempt.game.world().head());
        let to_go = self
            .next(attempt)
            .map(|(_, distance)| distance)
            .or_else(|| Some(quarry(attempt)?.distance(head)));
        let nearness = to_go.map_or(0.0, |distance| 100.0 / (100.0 + distance));
        // A larger snake can boost and can cut others off, and a larger fish has less to fear.
        let growth = attempt.game.score() as f32;
        let strength = if referee.zones().is_empty() { growth / (growth + 100.0) } else { 0.0 };
        referee.exact_amount() + 0.6 * nearness + 0.3 * strength
    }
}

/// Where the thing is that an arena's goal counts, if it is in one place.
fn quarry(Attempt { game, referee }: &Attempt) -> Option<Vec2> {
    let Trial::Arena(world, me) = game else { return None };
    let nearest = |points: Vec<Vec2>| {
        let head = world.snake(*me).head();
        points.into_iter().min_by(|a, b| a.distance(head).total_cmp(&b.distance(head)))
    };
    let reach = referee.goal().reach?;
    let is_prey = |snake: &&arena::Snake| match reach {
        _ if !world.are_opponents(world.snake(*me), snake.id()) || !snake.is_alive() => false,
        Reach::Rival => Some(snake.id()) == world.rival(),
        Reach::Bounties => Some(snake.id()) == world.crowned(),
        reach => matches!(reach, Reach::Kills | Reach::LastAlive),
    };
    match reach {
        Reach::PowerUps => nearest(world.pickups().iter().map(|it| it.point).collect()),
        Reach::FeastMeals => Some(world.feast()?.centre),
        _ => nearest(world.snakes().iter().filter(is_prey).map(arena::Snake::head).collect()),
    }
}

#[derive(Clone)]
enum Bot {
    Arena(arena::Bot),
    Reef(reef::Bot),
}

/// One of the game's own bots, with the goal's places added to what it wants.
#[derive(Clone)]
pub struct Pilot {
    bot: Bot,
    input: Input,
    rng: Rng,
}

impl Pilot {
    /// It changes its input no more often than this, which is about the time that a person takes to react.
    pub const TICKS_TO_REACT: u64 = 12;

    /// The seed is its own, and decides [how skilled it is](Bots::of_seed).
    pub fn new(attempt: &Attempt, seed: u64) -> Self {
        let skill = Bots::of_seed(seed).skill();
        let bot = match attempt.game {
            Trial::Arena(_, me) => Bot::Arena(arena::Bot::new(seed, me, skill)),
            Trial::Reef(_) => Bot::Reef(reef::Bot::new(seed, 0, skill)),
        };
        Self { bot, input: Input::default(), rng: Rng::new(seed, u64::MAX) }
    }

    /// Its input for the next tick.
    pub fn steer(&mut self, attempt: &Attempt, routes: &Routes) -> Input {
        if attempt.referee.ticks().is_multiple_of(Self::TICKS_TO_REACT) {
            let (goal, head) = (attempt.referee.goal(), attempt.game.world().head());
            let waypoint = routes.next(attempt).map(|(route, _)| route.next_point(head));
            let new = match (&mut self.bot, &attempt.game) {
                (Bot::Arena(bot), Trial::Arena(world, _)) => {
                    let errand = match (waypoint, quarry(attempt)) {
                        (Some(point), _) => {
                            Some(arena::Errand::Go { point, hurries: goal.is_timed() })
                        }
                        (_, Some(point))
                            if matches!(goal.reach, Some(Reach::PowerUps | Reach::FeastMeals)) =>
                        {
                            Some(arena::Errand::Visit(point))
                        }
                        (_, prey) => prey.map(arena::Errand::Hunt),
                    };
                    bot.think(world, errand)
                }
                (Bot::Reef(bot), Trial::Reef(world)) => bot
                    .think(world, waypoint)
                    .map(|input| Input { boost: goal.is_timed(), ..input }),
                _ => None,
            };
            // Every run starts in the same world, so with a perfect aim all skilled bots would play one and the same game.
            let slip = [0, 0, 0, 0, 8, 248][self.rng.below(6)];
            self.input = new.map_or(self.input, |new| Input {
                steer: new.steer.map(|it| it.wrapping_add(slip)),
                ..new
            });
        }
        self.input
    }
}
