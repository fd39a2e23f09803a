//! A snake's speed, pull on food and sight, which power-ups change for a while.

use super::Snake;
use crate::arena::{ArenaFile, Food, Origin, Pickup, PowerUp, TICK};

/// The ticks that are left of each [`PowerUp`].
pub(in crate::arena) type Powers = [u16; PowerUp::ALL.len()];

impl Snake {
    /// The seconds that are left of a power-up, unless it has none of that kind.
    pub fn power_up(&self, effect: PowerUp) -> Option<f32> {
        self.has(effect).then(|| f32::from(self.powers[effect as usize]) * TICK)
    }

    /// How far the camera's view reaches round it, in a square window.
    pub fn view_reach(&self, config: &ArenaFile) -> f32 {
        config.view_reach(self.radius()) * self.sight(config)
    }

    fn has(&self, effect: PowerUp) -> bool {
        self.powers[effect as usize] > 0
    }

    /// A second one of a kind starts its time afresh.
    pub(in crate::arena) fn pick_up(&mut self, pickup: &Pickup) {
        let left = &mut self.powers[pickup.effect as usize];
        *left = pickup.ticks.max(*left);
        self.run.feats.power_ups += 1;
    }

    /// How many times as far as usual it sees.
    pub(in crate::arena) fn sight(&self, config: &ArenaFile) -> f32 {
        if self.has(PowerUp::WideView) { config.power_ups.view } else { 1.0 }
    }

    /// In units a second.
    pub(in crate::arena) fn speed(&self, config: &ArenaFile) -> f32 {
        self.speed_if(self.boosting, config)
    }

    /// The same, with or without a boost.
    pub(in crate::arena) fn speed_if(&self, boosts: bool, config: &ArenaFile) -> f32 {
        let plain = if boosts { config.top_speed() } else { config.snake.speed };
        plain * if self.has(PowerUp::Speed) { config.power_ups.speed } else { 1.0 }
    }

    /// How far from the middle of its head food is drawn in.
    pub(in crate::arena) fn pull_reach(&self, config: &ArenaFile) -> f32 {
        let magnet = if self.has(PowerUp::Magnet) { config.power_ups.magnet_range } else { 0.0 };
        self.size.radius + config.snake.pull_range + magnet
    }

    /// How fast food within that reach comes, in units a second.
    pub(in crate::arena) fn pull_speed(&self, config: &ArenaFile) -> f32 {
        config.snake.pull_speed + self.speed(config)
    }

    /// What a piece scores for it. Drops never count twice, or boosting in a circle would pay.
    pub(in crate::arena) fn worth(&self, food: &Food) -> u32 {
        let is_doubled =
            self.has(PowerUp::DoubleScore) && !matches!(food.origin, Origin::Dropped(_));
        food.value.saturating_mul(1 + u32::from(is_doubled))
    }
}
