//! The frenzy that quick meals build.

use super::FrenzySettings;
use crate::sim::TICK;

/// One player's frenzy.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Frenzy {
    /// How far the multiplier is above 1, and the meals since it last changed.
    level: u32,
    meals: u32,
    /// The share that is left of the time for the next meal.
    time_left: f32,
}

impl Frenzy {
    /// What the worth of a new gem is multiplied by.
    pub fn multiplier(self) -> u32 {
        self.level + 1
    }

    /// How near the next multiplier is, from 0 to 1.
    pub fn charge(self, rules: &FrenzySettings) -> f32 {
        match self.multiplier() >= rules.most {
            true => 1.0,
            false => self.meals as f32 / rules.meals.max(1) as f32,
        }
    }

    /// From 1 at a meal to 0 as the frenzy falls.
    pub fn time_left(self) -> f32 {
        self.time_left
    }

    /// Says whether the multiplier has risen.
    pub(super) fn feed(&mut self, rules: &FrenzySettings) -> bool {
        if rules.meals == 0 {
            return false;
        }
        (self.meals, self.time_left) = (self.meals + 1, 1.0);
        let rises = self.meals >= rules.meals && self.multiplier() < rules.most;
        if rises {
            (self.level, self.meals) = (self.level + 1, 0);
        }
        rises
    }

    pub(super) fn step(&mut self, rules: &FrenzySettings) {
        self.time_left = (self.time_left - TICK / rules.seconds).max(0.0);
        if self.time_left == 0.0 {
            let level = self.level.saturating_sub(1);
            *self = Self { level, meals: 0, time_left: if level > 0 { 1.0 } else { 0.0 } };
        }
    }
}
