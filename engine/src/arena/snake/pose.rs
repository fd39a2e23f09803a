//! A snake as a server describes it, and as a guest lays it out again.

use glam::Vec2;

use super::Snake;
use crate::arena::ArenaFile;

/// All that a guest of a server is told about a snake, but for its trail.
#[derive(Clone, Copy)]
pub(in crate::arena) struct Pose {
    pub head: Vec2,
    pub angle: f32,
    pub score: u32,
    pub is_boosting: bool,
    pub is_safe: bool,
}

impl Snake {
    /// The corners of a box round it, if it is alive.
    pub(in crate::arena) fn extent(&self) -> Option<[Vec2; 2]> {
        let path =
            self.path.iter().step_by(4).chain(self.path.back()).map(|&(point, _)| [point; 2]);
        path.reduce(|[low, high], [point, _]| [low.min(point), high.max(point)])
    }

    pub(in crate::arena) fn pose(&self) -> Pose {
        Pose {
            head: self.head,
            angle: self.angle,
            score: self.score,
            is_boosting: self.boosting,
            is_safe: self.is_safe(),
        }
    }

    /// Lies down along a trail, in a world that is only looked at.
    pub(in crate::arena) fn set_pose(
        &mut self,
        pose: Pose,
        trail: impl Iterator<Item = Vec2>,
        config: &ArenaFile,
    ) {
        (self.head, self.last_head, self.angle, self.boosting) =
            (pose.head, pose.head, pose.angle, pose.is_boosting);
        self.run.ticks = self.run.ticks.clamp(1, u32::MAX.into());
        self.safe_ticks = if pose.is_safe { u64::MAX } else { 0 };
        self.set_score(pose.score, config);
        self.path.clear();
        self.path.push_back((pose.head, false));
        let (mut last, most) = (pose.head, self.max_path_points());
        for point in trail {
            while last.distance(point) >= self.path_gap && self.path.len() < most {
                last = last.move_towards(point, self.path_gap);
                self.path.push_back((last, false));
            }
        }
    }

    pub(in crate::arena) fn vanish(&mut self) {
        (self.boosting, self.powers) = Default::default();
        self.path.clear();
    }
}
