//! When a bot looks at its world: the less skill it has, the less often.

use super::math::{Rng, lerp};
use super::{TICK, ticks};

/// The first figure of each pair is for no skill, and the second for full skill.
pub(crate) struct ReactionTimes {
    pub ticks_to_react: [f32; 2],
    pub seconds_ahead: [f32; 2],
    pub daydreams_a_second: [f32; 2],
    pub daydream_seconds: f32,
}

#[derive(Clone)]
pub(crate) struct ReactionTimer {
    reflexes: &'static ReactionTimes,
    skill: f32,
    /// A tick.
    next_look: u64,
}

impl ReactionTimer {
    pub fn new(reflexes: &'static ReactionTimes, skill: f32, first_look: u64) -> Self {
        Self { reflexes, skill, next_look: first_look }
    }

    fn by_skill(&self, [novice, master]: [f32; 2]) -> f32 {
        lerp(novice, master, self.skill)
    }

    /// How far ahead the bot imagines its path.
    pub fn seconds_ahead(&self) -> f32 {
        self.by_skill(self.reflexes.seconds_ahead)
    }

    /// If the bot looks in this tick, the ticks until it next may.
    pub fn poll(&mut self, now: u64, rng: &mut Rng) -> Option<f32> {
        if now < self.next_look {
            return None;
        }
        let pause = self.by_skill(self.reflexes.ticks_to_react);
        if rng.chance(self.by_skill(self.reflexes.daydreams_a_second) * pause * TICK) {
            self.next_look = now + ticks(self.reflexes.daydream_seconds);
            return None;
        }
        self.next_look = now + pause as u64;
        Some(pause)
    }
}
