//! When the shark comes, its warning, and its crossing.

use glam::Vec2;

use crate::reef::{Body, Event, Shark, SharkLane, World};
use crate::sim::{TICK, ticks};

/// The shark's length, in the heights of its lane.
const LENGTH: f32 = 3.2;

impl World {
    pub(crate) fn plan_shark(&mut self) {
        let (config, luck) = (self.reef.config(), self.rng.spread());
        let rarity = if self.setup.protected { config.golem.shark_rarity } else { 1.0 };
        self.shark_due = self.tick
            + ticks(config.shark.every_seconds * rarity * (1.0 + config.shark.jitter * luck));
    }

    pub(crate) fn move_shark(&mut self) {
        let Some(shark) = &mut self.shark else {
            let is_due = self.tick >= self.shark_due && self.bites_left() != Some(0);
            self.shark = is_due.then(|| self.spawn_shark()).flatten();
            return self.events.extend(self.shark.map(|_| Event::SharkWarning));
        };
        let (rules, side) = (&self.reef.config.shark, shark.body.side);
        let offscreen = self.view.reach().x + shark.body.length * 0.6;
        if shark.warning < 1.0 {
            shark.warning = (shark.warning + TICK / rules.warning_seconds).min(1.0);
            let start = Vec2::new(self.view.centre.x - side * offscreen, shark.body.point.y);
            shark.body = Body::new(start, side, shark.body.length);
            return self.events.extend((shark.warning == 1.0).then_some(Event::SharkAttack));
        }
        let haste =
            if shark.is_wary && !shark.is_bitten { self.reef.config.climax.speed } else { 1.0 };
        shark.body.swim(Vec2::X * side * rules.speed * self.scale.pace * haste, f32::MAX);
        if (shark.body.point.x - self.view.centre.x) * side > offscreen {
            self.shark = None;
            self.plan_shark();
        }
    }

    /// It waits for a lane to be in view.
    fn spawn_shark(&mut self) -> Option<Shark> {
        let gap = |lane: &&SharkLane| {
            self.living()
                .map(|player| (player.body.point.y - lane.y).abs())
                .fold(f32::MAX, f32::min)
        };
        let is_seen =
            |lane: &&SharkLane| (lane.y - self.view.centre.y).abs() < self.view.height / 2.0;
        let lanes = self.reef.config.shark_lanes.iter().filter(is_seen);
        let lane = lanes.min_by(|a, b| gap(a).total_cmp(&gap(b))).filter(|_| !self.is_over())?;
        let body = Body::new(Vec2::Y * lane.y, self.rng.spread().signum(), lane.height * LENGTH);
        let is_wary = self.is_at_climax();
        Some(Shark { body, height: lane.height, warning: 0.0, is_wary, is_bitten: false })
    }
}
