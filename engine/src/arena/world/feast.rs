//! The feast: announced, then served, and over once it is eaten or has spoilt.

use glam::Vec2;

use crate::arena::terrain::Circle;
use crate::arena::{World, ticks};

/// A feast that has been announced.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Feast {
    /// Its middle.
    pub centre: Vec2,
    /// Its radius.
    pub radius: f32,
    /// The tick at which it is served.
    pub served: u64,
}

impl World {
    pub(crate) fn step_feast(&mut self) {
        let rules = &self.arena.config().feast;
        if rules.every_seconds == 0.0 {
            return;
        }
        match self.feast {
            None if self.tick >= self.feast_ended + ticks(rules.every_seconds) => {
                self.feast = self.plan_feast();
            }
            Some(Feast { centre, radius, served }) if self.tick == served => {
                self.food_store.serve_feast(Circle { centre, radius }, &self.arena, &mut self.rng);
            }
            Some(feast) if self.tick > feast.served && !self.food_store.has_feast() => {
                (self.feast, self.feast_ended) = (None, self.tick);
            }
            _ => {}
        }
    }

    /// `None` if no place is found in this tick.
    fn plan_feast(&mut self) -> Option<Feast> {
        let (config, terrain) = (self.arena.config(), &self.arena.terrain);
        let served = self.tick + ticks(config.feast.warning_seconds).max(1);
        let (centre, radius) =
            match config.feast_zones.get(self.rng.below(config.feast_zones.len())) {
                Some(zone) => (zone.centre.into(), zone.radius),
                None => {
                    // It is drawn in from the edge, where there is open ground to do so.
                    let point = terrain.open_point(terrain.everywhere(), &mut self.rng)?;
                    let inner = point.move_towards(Vec2::ZERO, config.feast.radius);
                    (if terrain.is_open(inner) { inner } else { point }, config.feast.radius)
                }
            };
        Some(Feast { centre, radius, served })
    }
}
