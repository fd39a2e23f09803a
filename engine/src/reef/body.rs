//! How anything swims, and what it touches.

use glam::Vec2;

use super::{ReefFile, Rock};
use crate::sim::TICK;
use crate::sim::math::{lerp, nearest_on};

/// A body is a capsule. These are its radius and half of its spine, in lengths.
pub(super) const GIRTH: f32 = 0.19;
const SPINE: f32 = 0.27;
/// How often a fish could turn round in a second.
const TURNS: f32 = 4.0;
/// The sine of the steepest climb, and the share of the way to a new one that a second covers.
const STEEPEST: f32 = 0.7;
const TILTING: f32 = 9.0;

/// The place and the pose of a fish.
#[derive(Clone, Copy, Debug)]
pub struct Body {
    /// Its middle.
    pub point: Vec2,
    /// In units a second.
    pub velocity: Vec2,
    /// 1 while it faces right, -1 while it faces left, and between them in a turn.
    pub side: f32,
    /// The sine of the angle at which its nose is raised.
    pub climb: f32,
    /// From nose to tail.
    pub length: f32,
    before: Vec2,
}

impl Body {
    /// At rest, facing to a side.
    pub fn new(point: Vec2, side: f32, length: f32) -> Self {
        Self { point, before: point, velocity: Vec2::ZERO, side, climb: 0.0, length }
    }

    /// Where it was this share of a tick ago.
    pub fn place(&self, ago: f32) -> Vec2 {
        self.point.lerp(self.before, ago)
    }

    /// Moves for a tick, with its velocity changing toward the one that it wants.
    pub(super) fn swim(&mut self, wanted: Vec2, acceleration: f32) {
        self.velocity += (wanted - self.velocity).clamp_length_max(acceleration * TICK);
        (self.before, self.point) = (self.point, self.point + self.velocity * TICK);
        let way = wanted.normalize_or_zero();
        let side = if way.x.abs() > 0.15 { way.x } else { self.side };
        self.side = (self.side + side.signum() * 2.0 * TURNS * TICK).clamp(-1.0, 1.0);
        self.climb = lerp(self.climb, way.y * STEEPEST, TILTING * TICK);
    }

    /// Lets any current carry it for a tick, and keeps it out of the rocks that are near it.
    pub(super) fn drift(&mut self, config: &ReefFile, rocks: &[Rock], pace: f32) {
        /// Less than the thinnest rock is thick, so that no speed takes a fish through one.
        const LONGEST_STEP: f32 = 0.5;
        if let Some(flow) = config.flow_at(self.point) {
            self.point += flow * pace * TICK;
        }
        if rocks.is_empty() {
            return;
        }
        // Its nose and tail may overlap a rock a little, so that it can turn in a gap.
        let (berth, depth) =
            (1.5 * self.radius(), (config.world.half_size().y - self.radius()).max(0.0));
        let (way, mut point) = (self.point - self.before, self.before);
        let steps = (way.length() / LONGEST_STEP).ceil().max(1.0);
        for _ in 0..steps as u32 {
            let slid = Rock::outside(rocks, point + way / steps, berth);
            let next = slid.with_y(slid.y.clamp(-depth, depth));
            // Between two rocks, or a rock and the sand, sliding off one leads into the other.
            if Rock::clearance(rocks, next) >= Rock::clearance(rocks, point).min(0.8 * berth) - 1e-4
            {
                point = next;
            }
        }
        self.point = point;
    }

    /// Stops it at the sides of a box.
    pub(super) fn confine(&mut self, low: Vec2, high: Vec2) {
        let inside = self.point.max(low).min(high);
        self.velocity = Vec2::select(inside.cmpeq(self.point), self.velocity, Vec2::ZERO);
        self.point = inside;
    }

    pub(super) fn radius(&self) -> f32 {
        self.length * GIRTH
    }

    fn spine(&self) -> [Vec2; 2] {
        let axis = Vec2::new(self.side * (1.0 - self.climb * self.climb).sqrt(), self.climb);
        [-SPINE, SPINE].map(|end| self.point + axis * end * self.length)
    }

    /// How far a point is from its spine.
    pub(super) fn distance_to(&self, point: Vec2) -> f32 {
        nearest_on(self.spine(), point).distance(point)
    }

    /// Whether two bodies overlap, if this share of their girth counts.
    pub(super) fn touches(&self, other: &Self, share: f32) -> bool {
        let reach = (self.radius() + other.radius()) * share;
        let is_near = |a: &Self, b: &Self| {
            a.spine().into_iter().chain([a.point]).any(|point| b.distance_to(point) < reach)
        };
        self.point.distance(other.point) < (self.length + other.length) / 2.0
            && (is_near(self, other) || is_near(other, self))
    }
}
