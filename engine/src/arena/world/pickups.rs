//! The power-ups that lie about: where they appear, and who picks them up.

use glam::Vec2;

use crate::arena::terrain::Circle;
use crate::arena::{PowerUp, TICK, World, ticks};

/// In units.
const RADIUS: f32 = 1.2;

/// A power-up that is waiting to be picked up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pickup {
    /// Where it is.
    pub point: Vec2,
    /// What it does.
    pub effect: PowerUp,
    /// How long that lasts.
    pub(crate) ticks: u16,
}

impl World {
    pub(crate) fn add_pickup(&mut self) {
        let (config, rng) = (self.arena.config(), &mut self.rng);
        let entry = rng.pick(config.power_ups.table.iter().map(|entry| (entry, entry.weight)));
        let zone = config.power_up_zones.get(rng.below(config.power_up_zones.len()));
        let zone = zone.map_or(self.arena.terrain.everywhere(), Circle::from);
        if let Some((entry, point)) = entry.zip(self.arena.terrain.open_point(zone, rng)) {
            let (effect, ticks) = (entry.effect, ticks(entry.seconds) as u16);
            self.pickups.push(Pickup { point, effect, ticks });
        }
    }

    /// Of two heads that touch one, the nearer gets it.
    pub(crate) fn step_pickups(&mut self) {
        self.pickups.retain(|pickup| {
            let living = self.snakes.iter_mut().filter(|snake| snake.is_alive());
            let gaps = living.map(|it| (it.head().distance(pickup.point) - it.radius(), it));
            let nearest = gaps.filter(|(gap, _)| *gap < RADIUS).min_by(|a, b| a.0.total_cmp(&b.0));
            nearest.map(|(_, snake)| snake.pick_up(pickup)).is_none()
        });
        let rules = &self.arena.config().power_ups;
        let missing = rules.count as usize - self.pickups.len();
        if missing > 0 && self.rng.chance(missing as f32 * TICK / rules.regrow_seconds) {
            self.add_pickup();
        }
    }
}
