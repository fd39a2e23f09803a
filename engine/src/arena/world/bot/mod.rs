//! Bots. They see what is near them, and answer with the same input as a person.
//!
//! A few times a second a bot picks a `goal`, and its `steering` finds the safe heading nearest to it.

mod goal;
mod steering;

use crate::arena::{Input, SnakeId, TICK, World, ticks};
use crate::sim::math::{Rng, toward};
use crate::sim::reaction::{ReactionTimer, ReactionTimes};
use glam::Vec2;
use goal::Goal;
use steering::Steering;

#[rustfmt::skip]
pub(super) const NAMES: [&str; 24] = [
    "Noodle", "Sir Hiss-a-Lot", "Wiggles", "Spaghetti", "Pretzel", "Bootlace", "Gobbler", "Zigzag",
    "Linguine", "Slurp", "Coil Porter", "Nibbles", "Shoestring", "Big Gulp", "Twisty", "Licorice",
    "Squiggle", "Hosepipe", "Udon", "Crumbs", "Loop", "Snack Rat", "Ribbon", "Churro",
];

const REFLEXES: ReactionTimes = ReactionTimes {
    ticks_to_react: [16.0, 4.0],
    seconds_ahead: [0.55, 1.2],
    daydreams_a_second: [0.3, 0.01],
    daydream_seconds: 0.7,
};
/// At full aggression.
const HUNTS_A_SECOND: f32 = 0.5;
const HUNT_SECONDS: f32 = 3.0;

/// Endless different names.
pub(crate) fn names(list: &[impl AsRef<str>], first: usize) -> impl Iterator<Item = String> {
    (0..).map(move |index| {
        match (list[(first + index) % list.len()].as_ref(), index / list.len()) {
            (name, 0) => name.to_owned(),
            (name, round) => format!("{name} {}", round + 1),
        }
    })
}

/// What a bot that plays for a goal puts before all else.
#[derive(Clone, Copy)]
pub(crate) enum Errand {
    /// Head for this point.
    Go { point: Vec2, hurries: bool },
    /// Go near this point, and there do as usual.
    Visit(Vec2),
    /// Cut off the snake whose head is here.
    Hunt(Vec2),
}

#[derive(Clone)]
pub(crate) struct Bot {
    pub snake: SnakeId,
    reaction: ReactionTimer,
    rng: Rng,
    /// A tick.
    hunts_until: u64,
}

impl Bot {
    pub fn new(seed: u64, snake: SnakeId, skill: f32) -> Self {
        // Bots think at different ticks, which spreads their cost.
        let first_look = u64::from(snake.0) % REFLEXES.ticks_to_react[0] as u64;
        Self {
            snake,
            reaction: ReactionTimer::new(&REFLEXES, skill, first_look),
            rng: Rng::new(seed, 1 + u64::from(snake.0)),
            hunts_until: 0,
        }
    }

    /// New input, if it is time for any.
    pub fn think(&mut self, world: &World, errand: Option<Errand>) -> Option<Input> {
        let (me, now, rules) = (world.snake(self.snake), world.tick(), &world.arena.config.bots);
        if !me.is_alive() {
            return None;
        }
        let pause = self.reaction.poll(now, &mut self.rng)?;
        if self.rng.chance(rules.aggression * HUNTS_A_SECOND * pause * TICK) {
            self.hunts_until = now + ticks(HUNT_SECONDS);
        }

        Steering::prepare(world, me, self.reaction.seconds_ahead());
        let hunt = || Goal::cut_off(world, me).or_else(|| Goal::crown(world, me));
        let prize = errand.and_then(|errand| match errand {
            Errand::Go { point, hurries } => Some(Goal { way: point - me.head(), hurry: hurries }),
            Errand::Visit(point) => Goal::approach(me, point),
            Errand::Hunt(head) => Goal::hunt(world, me, head),
        });
        let prize = prize.or_else(|| Goal::power_up(world, me)).or_else(|| Goal::feast(world, me));
        let prize = prize.or_else(|| (now < self.hunts_until).then(hunt).flatten());
        let goal = prize.or_else(|| Goal::meal(world, me)).unwrap_or_else(|| Goal {
            way: toward(me.angle + self.rng.share() - 0.5),
            hurry: false,
        });
        Some(Steering::new(world, me, self.reaction.seconds_ahead()).steer(&goal))
    }
}
