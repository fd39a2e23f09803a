//! The shark: what it bites, and the time that it takes to get out of its way.

use glam::Vec2;

use super::body::GIRTH;
use super::{Body, Character, ReefFile, SharkLane};
use crate::sim::math::nearest_on;

/// Its jaws begin this share of its length ahead of its middle.
const JAWS: f32 = 0.25;
/// The seconds that a person needs to notice the warning.
const REACTION: f32 = 0.5;

/// A visit of the shark.
#[derive(Clone, Copy, Debug)]
pub struct Shark {
    /// Where it is, once the warning is over. Until then only its depth, side and length count.
    pub body: Body,
    /// The height of its lane.
    pub height: f32,
    /// From 0 as its shadow appears to 1 as the shark sets off.
    pub warning: f32,
    /// Whether it came at the climax, and so is slow and can be bitten.
    pub is_wary: bool,
    /// Whether it has been bitten. It then flees, and does no harm.
    pub is_bitten: bool,
}

impl Shark {
    /// Only what has its middle within its own girth of the lane is bitten, however it is tilted.
    pub(super) fn bites(&self, body: &Body) -> bool {
        let (radius, middle) = (self.height / 2.0, self.body.point);
        let along = Vec2::X * (self.body.length * 0.46 - radius) * self.body.side;
        // The thin end of the tail is harmless.
        let spine = [middle - along * 0.4, middle + along];
        self.warning >= 1.0
            && !self.is_bitten
            && nearest_on(spine, body.point).distance(body.point) < radius + body.radius() * 0.5
    }

    /// The middle of the part that a grown fish can bite.
    pub fn flank(&self) -> Vec2 {
        self.body.point - Vec2::X * self.body.side * self.body.length * 0.1
    }

    /// Whether its jaws have gone by a point.
    pub(super) fn has_passed(&self, point: Vec2) -> bool {
        self.warning >= 1.0
            && (point.x - self.body.point.x) * self.body.side < self.body.length * JAWS
    }

    /// Whether a body touches it behind the jaws. This reaches further than its own bite does.
    pub(super) fn has_flank_at(&self, body: &Body) -> bool {
        let along = Vec2::X * self.body.length * self.body.side;
        let spine = [self.body.point - along * 0.35, self.body.point + along * JAWS];
        let reach = self.height / 2.0 + body.radius();
        self.has_passed(body.point) && nearest_on(spine, body.point).distance(body.point) < reach
    }
}

impl ReefFile {
    /// The longest that any player needs to notice the warning and leave a lane, if all can.
    pub(super) fn seconds_to_leave(&self, lane: &SharkLane) -> Option<f32> {
        let (growth, depth) = (&self.growth, self.world.height / 2.0);
        let mut longest = 0.0_f32;
        for (length, pace) in
            [(growth.start_length, 1.0), (growth.largest_length, growth.largest_pace)]
        {
            let (clear, room) = (lane.height / 2.0 + length * GIRTH, depth - length * GIRTH);
            let distance = match [1.0, -1.0].map(|way| lane.y * way + clear < room) {
                [true, true] => clear,
                [false, false] => return None,
                // From the floor or the surface, all the way across.
                _ => room - lane.y.abs() + clear,
            };
            for (speed, pickup) in Character::ALL.map(|character| character.handling(&self.players))
            {
                longest = longest.max(REACTION + pickup + distance / (speed * pace));
            }
        }
        Some(longest)
    }
}
