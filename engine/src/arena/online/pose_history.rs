//! What a guest knows of one snake: where its head has been, and when.

use std::collections::VecDeque;
use std::f32::consts::TAU;

use glam::Vec2;

use super::protocol::SnakeUpdate;
use super::spot::{Spot, point};
use crate::arena::Cause;
use crate::arena::snake::Pose;
use crate::sim::math::wrap;

/// Snapshots that are kept to interpolate between: two seconds' worth.
const MOST_POSES: usize = 40;

pub(super) struct PoseHistory {
    head: Spot,
    /// With their ticks, the newest first. There is always one.
    poses: VecDeque<(u64, Pose)>,
    /// Each pose's head, and then the rest of the way to the tail.
    trail: VecDeque<Vec2>,
    /// The tick at which it died.
    pub end: Option<(u64, Cause)>,
}

impl PoseHistory {
    pub fn new(tick: u64, update: &SnakeUpdate, body: &[Spot]) -> Self {
        let behind = body.iter().scan(update.head, |at, &step| {
            *at = add(*at, step);
            Some(point(*at))
        });
        let mut history =
            Self { head: [0; 2], poses: VecDeque::new(), trail: behind.collect(), end: None };
        history.extend(tick, update, f32::MAX);
        history
    }

    /// The trail is kept `reach` long behind the oldest pose.
    pub fn extend(&mut self, tick: u64, update: &SnakeUpdate, reach: f32) {
        let score = i64::from(self.poses.front().map_or(0, |(_, pose)| pose.score))
            .saturating_add(update.score);
        self.head = add(self.head, update.head);
        let pose = Pose {
            head: point(self.head),
            angle: f32::from(update.angle) / 256.0 * TAU,
            score: score.try_into().unwrap_or(0),
            is_boosting: update.is_boosting,
            is_safe: update.is_safe,
        };
        self.poses.push_front((tick, pose));
        self.poses.truncate(MOST_POSES);
        // A snake that is held still by walls has no trail to speak of, however long that lasts.
        if self.trail.get(MOST_POSES).is_some_and(|older| *older == self.trail[MOST_POSES - 1]) {
            self.trail.remove(MOST_POSES);
        }
        self.trail.push_front(pose.head);
        let steps = self.trail().zip(self.trail().skip(1)).skip(MOST_POSES);
        let lengths = steps.scan(0.0, |length, (a, b)| {
            *length += a.distance(b);
            Some(*length)
        });
        self.trail.truncate(MOST_POSES + 2 + lengths.take_while(|&length| length < reach).count());
    }

    pub fn latest(&self) -> Pose {
        self.poses[0].1
    }

    pub fn trail(&self) -> impl Iterator<Item = Vec2> {
        self.trail.iter().copied()
    }

    /// Its pose at a moment between two snapshots, and the trail behind that.
    pub fn at(&self, tick: f64) -> (Pose, impl Iterator<Item = Vec2>) {
        let older = self
            .poses
            .iter()
            .position(|&(when, _)| when as f64 <= tick)
            .unwrap_or(self.poses.len() - 1);
        let [(from, before), (to, after)] =
            [older, older.saturating_sub(1)].map(|index| self.poses[index]);
        let share = ((tick - from as f64) / (to - from).max(1) as f64).clamp(0.0, 1.0) as f32;
        let angle = before.angle + wrap(after.angle - before.angle) * share;
        (
            Pose { head: before.head.lerp(after.head, share), angle, ..before },
            self.trail().skip(older),
        )
    }
}

fn add(spot: Spot, step: Spot) -> Spot {
    [spot[0].wrapping_add(step[0]), spot[1].wrapping_add(step[1])]
}
