//! A bot that plays a player's fish. It sees what is in view, and gives the same input as a person.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::reef::{Body, Mood, Player, Shark, World};
use crate::sim::Input;
use crate::sim::math::{Rng, toward};
use crate::sim::reaction::{ReactionTimer, ReactionTimes};

const REFLEXES: ReactionTimes = ReactionTimes {
    ticks_to_react: [20.0, 5.0],
    seconds_ahead: [0.4, 0.75],
    daydreams_a_second: [0.25, 0.0],
    daydream_seconds: 0.6,
};
const HEADINGS: u8 = 16;
/// How many points of each imagined path are tested.
const STEPS: u8 = 4;

#[derive(Clone)]
pub(crate) struct Bot {
    player: usize,
    reaction: ReactionTimer,
    rng: Rng,
}

/// Something to keep away from.
struct Threat {
    point: Vec2,
    velocity: Vec2,
    berth: f32,
}

impl Bot {
    pub fn new(seed: u64, player: usize, skill: f32) -> Self {
        Self {
            player,
            reaction: ReactionTimer::new(&REFLEXES, skill, 0),
            rng: Rng::new(seed, 1 + player as u64),
        }
    }

    /// New input, if it is time for any. It heads for the `waypoint`, if there is one, and not for food.
    pub fn think(&mut self, world: &World, waypoint: Option<Vec2>) -> Option<Input> {
        let me = &world.players[self.player];
        if !me.is_alive() {
            return None;
        }
        self.reaction.poll(world.tick, &mut self.rng)?;

        let goal = waypoint.map_or_else(|| goal(world, me), |point| point - me.body.point);
        let (goal, threats) = (goal.normalize_or_zero(), threats(world, me));
        let risk = |way| risk(world, me, &threats, way, self.reaction.seconds_ahead());
        let ways = (0..HEADINGS).map(|step| toward(f32::from(step) / f32::from(HEADINGS) * TAU));
        let scored = ways.chain([goal]).map(|way| (way.dot(goal) - risk(way), way));
        let (_, way) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(Input::toward(way, false))
    }
}

/// The way to the meal or the gem that is worth most for its distance.
fn goal(world: &World, me: &Player) -> Vec2 {
    if let Some(shark) = world.shark.filter(|shark| is_prey(shark, world, me)) {
        // It waits beside the lane until the jaws have gone by.
        let aside = (me.body.point.y - shark.body.point.y).signum() * berth(&shark, me);
        return match shark.has_passed(me.body.point) {
            true => shark.flank() + shark.body.velocity * 0.3 - me.body.point,
            false => Vec2::Y * (shark.body.point.y + aside - me.body.point.y),
        };
    }
    // A frenzy does not wait, and gems do.
    let gem_worth = if me.frenzy.time_left() > 0.0 { 1.0 } else { 2.0 };
    let half = world.reef.config.world.half_size();
    let prey =
        world.fish.iter().filter(|fish| fish.size < me.size && fish.body.point.x.abs() < half.x);
    let prey = prey.map(|fish| {
        (fish.body.point + fish.body.velocity * 0.2, 0.5 + fish.size as f32 / me.size as f32)
    });
    let all = prey.chain(world.gems().iter().map(|gem| (gem.point, gem_worth)));
    let worth = |&(point, worth): &(Vec2, f32)| worth / (1.0 + point.distance(me.body.point));
    let is_in_the_open = |point: Vec2| {
        [0.2, 0.4, 0.6, 0.8]
            .iter()
            .all(|&share| world.rock_clearance(me.body.point.lerp(point, share)) > 0.0)
    };
    let seen = all.filter(|&(point, _)| world.view.shows(point, 0.0) && is_in_the_open(point));
    seen.max_by(|a, b| worth(a).total_cmp(&worth(b))).map_or(Vec2::ZERO, |(point, _)| point)
        - me.body.point
}

fn is_prey(shark: &Shark, world: &World, me: &Player) -> bool {
    shark.is_wary && !shark.is_bitten && world.can_bite_shark(me)
}

/// How far from the middle of the shark's lane a bot keeps.
fn berth(shark: &Shark, me: &Player) -> f32 {
    shark.height * 0.6 + me.body.length * 0.6
}

fn threats(world: &World, me: &Player) -> Vec<Threat> {
    let margin = me.body.length * 0.45 + 0.6 * world.scale.zoom;
    let of_body = |body: &Body, is_chasing: bool| Threat {
        point: body.point,
        velocity: body.velocity,
        berth: body.length * 0.45 + margin * if is_chasing { 1.6 } else { 1.0 },
    };
    let fish = world.fish.iter().filter(|fish| fish.size > me.size);
    let rivals = world.living().filter(|other| world.setup.versus && other.size > me.size);
    let mines = world.reef.config.mines.iter();
    fish.map(|fish| of_body(&fish.body, fish.mood == Mood::Chasing))
        .chain(rivals.map(|rival| of_body(&rival.body, true)))
        .chain(mines.map(|mine| Threat {
            point: mine.centre.into(),
            velocity: Vec2::ZERO,
            berth: mine.radius + margin,
        }))
        .filter(|threat| world.view.shows(threat.point, 0.0))
        .collect()
}

/// 0 for a path that is clear, and more the sooner and the deeper it runs into something.
fn risk(world: &World, me: &Player, threats: &[Threat], way: Vec2, seconds_ahead: f32) -> f32 {
    let (velocity, half) =
        (way * me.speed(&world.scale, world.reef.config()), world.reef.config.world.half_size());
    let velocity = world
        .reef
        .config
        .flow_at(me.body.point)
        .map_or(velocity, |flow| velocity + flow * world.scale.pace);
    let is_harmless = |shark: &Shark| {
        shark.is_bitten || is_prey(shark, world, me) && shark.has_passed(me.body.point)
    };
    let shark = world.shark.filter(|shark| !is_harmless(shark));
    let at_step = |step: u8| {
        let seconds = seconds_ahead * f32::from(step) / f32::from(STEPS);
        let point = (me.body.point + velocity * seconds).clamp(-half, half);
        let into = |threat: &Threat| {
            1.0 - (threat.point + threat.velocity * seconds).distance(point) / threat.berth
        };
        let lane = shark.map_or(0.0, |shark| {
            0.6 * (1.0 - (point.y - shark.body.point.y).abs() / berth(&shark, me))
        });
        let depth = threats.iter().map(into).fold(0.0, f32::max) + lane.max(0.0);
        // A rock does no harm, but gets it nowhere.
        let rock = if world.rock_clearance(point) < 0.0 { 0.01 } else { 0.0 };
        (depth + rock) * 6.0 * f32::from(STEPS + 1 - step)
    };
    (1..=STEPS).map(at_step).sum()
}
