//! Bots. They see what is near them, and answer with the same input as a person.
//!
//! A few times a second a bot picks a `goal`, and its `pilot` finds the safe heading nearest to it.

mod goal;
mod pilot;

use super::{Input, SnakeId, TICK, World, ticks};
use crate::sim::math::{Dice, lerp, toward};
use goal::Goal;
use pilot::Pilot;

#[rustfmt::skip]
const NAMES: [&str; 24] = [
    "Noodle", "Sir Hiss-a-Lot", "Wiggles", "Spaghetti", "Pretzel", "Bootlace", "Gobbler", "Zigzag",
    "Linguine", "Slurp", "Coil Porter", "Nibbles", "Shoestring", "Big Gulp", "Twisty", "Licorice",
    "Squiggle", "Hosepipe", "Udon", "Crumbs", "Loop", "Snack Rat", "Ribbon", "Churro",
];

/// The first figure of each pair is for no skill, and the second for full skill.
const TICKS_TO_REACT: [f32; 2] = [16.0, 4.0];
const SECONDS_AHEAD: [f32; 2] = [0.55, 1.2];
const DAYDREAMS_A_SECOND: [f32; 2] = [0.3, 0.01];
const DAYDREAM_SECONDS: f32 = 0.7;
/// At full aggression.
const HUNTS_A_SECOND: f32 = 0.5;
const HUNT_SECONDS: f32 = 3.0;

/// Endless different names.
pub(super) fn names(dice: &mut Dice) -> impl Iterator<Item = String> + use<> {
    let first = dice.below(NAMES.len());
    (0..).map(move |index| match (NAMES[(first + index) % NAMES.len()], index / NAMES.len()) {
        (name, 0) => name.to_owned(),
        (name, round) => format!("{name} {}", round + 1),
    })
}

#[derive(Clone)]
pub(super) struct Bot {
    pub snake: SnakeId,
    skill: f32,
    dice: Dice,
    /// Ticks.
    next_thought: u64,
    hunts_until: u64,
}

impl Bot {
    pub fn new(seed: u64, snake: SnakeId, skill: f32) -> Self {
        // Bots think at different ticks, which spreads their cost.
        let next_thought = u64::from(snake.0) % TICKS_TO_REACT[0] as u64;
        Self {
            snake,
            skill,
            dice: Dice::new(seed, 1 + u64::from(snake.0)),
            next_thought,
            hunts_until: 0,
        }
    }

    /// New input, if it is time for any.
    pub fn think(&mut self, world: &World) -> Option<Input> {
        let (me, now, rules) = (world.snake(self.snake), world.tick(), &world.arena.config.bots);
        if now < self.next_thought || !me.is_alive() {
            return None;
        }
        let skill = self.skill;
        let by_skill = |[novice, master]: [f32; 2]| lerp(novice, master, skill);
        let pause = by_skill(TICKS_TO_REACT);
        if self.dice.chance(by_skill(DAYDREAMS_A_SECOND) * pause * TICK) {
            self.next_thought = now + ticks(DAYDREAM_SECONDS);
            return None;
        }
        self.next_thought = now + pause as u64;
        if self.dice.chance(rules.aggression * HUNTS_A_SECOND * pause * TICK) {
            self.hunts_until = now + ticks(HUNT_SECONDS);
        }

        Pilot::prepare(world, me, by_skill(SECONDS_AHEAD));
        let prey = (now < self.hunts_until).then(|| Goal::cut_off(world, me)).flatten();
        let goal = prey.or_else(|| Goal::meal(world, me)).unwrap_or_else(|| Goal {
            way: toward(me.angle + self.dice.share() - 0.5),
            hurry: false,
        });
        Some(Pilot::new(world, me, by_skill(SECONDS_AHEAD)).steer(&goal))
    }
}
