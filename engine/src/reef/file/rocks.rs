//! What a reef places in its water to steer round: rocks and currents.

use glam::Vec2;

use super::ReefFile;
use crate::sim::config::{FARTHEST, settings};
use crate::sim::math::nearest_on;

settings! {
    /// A boulder, or a ridge with round ends. Fish slide along it unharmed.
    Rock {
        /// A boulder's middle or one end of a ridge, as `[x, y]`. The default is `[0, 0]`.
        #[schemars(inner(range(min = -FARTHEST, max = FARTHEST)))]
        centre: [f32; 2] = [0.0; 2];
        /// The other end, which makes it a ridge.
        #[schemars(inner(range(min = -FARTHEST, max = FARTHEST)))]
        to: Option<[f32; 2]> = None;
        /// Half of its thickness.
        radius: f32 = 3.0, 1.0 to 40.0 "units";
    }
}

settings! {
    /// A circle of water that carries fish along.
    Current {
        /// Its middle, as `[x, y]`. The default is `[0, 0]`.
        #[schemars(inner(range(min = -FARTHEST, max = FARTHEST)))]
        centre: [f32; 2] = [0.0; 2];
        /// Its radius.
        radius: f32 = 10.0, 2.0 to 200.0 "units";
        /// The way that it flows, anticlockwise from the right.
        direction: f32 = 0.0, -360.0 to 360.0 "degrees";
        /// How fast.
        speed: f32 = 4.0, 0.5 to 12.0 "units/s";
    }
}

impl Rock {
    /// Its two ends, which for a boulder are the same.
    pub fn ends(&self) -> [Vec2; 2] {
        [self.centre, self.to.unwrap_or(self.centre)].map(Vec2::from)
    }

    /// How far a point is from it, negative from inside, and the way out.
    pub(crate) fn gap(&self, point: Vec2) -> (f32, Vec2) {
        let out = point - nearest_on(self.ends(), point);
        (out.length() - self.radius, out.normalize_or(Vec2::Y))
    }

    /// How far a point is from the nearest of some rocks, negative from inside one.
    pub(crate) fn clearance(rocks: &[Self], point: Vec2) -> f32 {
        rocks.iter().map(|rock| rock.gap(point).0).fold(f32::INFINITY, f32::min)
    }

    /// The nearest place to a point at which a circle touches none of them.
    pub(crate) fn outside(rocks: &[Self], point: Vec2, radius: f32) -> Vec2 {
        rocks.iter().fold(point, |point, rock| match rock.gap(point) {
            (gap, out) if gap < radius => point + out * (radius - gap),
            _ => point,
        })
    }
}

impl Current {
    /// In units a second.
    pub fn flow(&self) -> Vec2 {
        crate::sim::math::toward(self.direction.to_radians()) * self.speed
    }
}

impl ReefFile {
    /// How far a point is from the nearest rock or mine, negative from inside one.
    pub(crate) fn clearance(&self, point: Vec2) -> f32 {
        let mines = self.mines.iter().map(|mine| point.distance(mine.centre.into()) - mine.radius);
        mines.fold(Rock::clearance(&self.rocks, point), f32::min)
    }

    /// That of the water at a point, in units a second. Where currents overlap, the first counts.
    pub(crate) fn flow_at(&self, point: Vec2) -> Option<Vec2> {
        self.currents
            .iter()
            .find(|it| point.distance(it.centre.into()) < it.radius)
            .map(Current::flow)
    }

    /// No player moves faster than this many units a second.
    pub(crate) fn speed_limit(&self) -> f32 {
        let own = (self.players.speed * self.players.neo_speed * self.abilities.dash_speed)
            .max(self.players.bounce);
        (own + self.currents.iter().map(|it| it.speed).fold(0.0, f32::max))
            * self.growth.largest_pace
    }
}
