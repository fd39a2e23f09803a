//! A closer view of a large level, which follows the active snake.

use eframe::egui;
use gullet_engine::puzzle::Cell;
use three_d::{Vec2, vec2};

use super::scene::centre;
use crate::gfx::{Bounds, approach};

const MOST: f32 = 8.0;
/// The head may go this share of the way from the view's middle to its edge before the view follows.
const FREEDOM: f32 = 0.4;

pub struct Zoom {
    /// With 1, the whole level is in view.
    pub factor: f32,
    /// The point of the scene that the view heads for.
    middle: Vec2,
    /// Those two, as far as they have got.
    shown: (f32, Vec2),
    /// Where the active head was when the player last panned. The view follows again once it moves.
    panned_at: Option<Cell>,
}

impl Default for Zoom {
    fn default() -> Self {
        let middle = vec2(0.0, 0.0);
        Self { factor: 1.0, middle, shown: (1.0, middle), panned_at: None }
    }
}

impl Zoom {
    pub fn multiply(&mut self, factor: f32) {
        self.factor = (self.factor * factor).clamp(1.0, MOST);
    }

    /// Drags the level by a number of cells.
    pub fn pan(&mut self, cells: egui::Vec2, head: Option<Cell>) {
        if cells != egui::Vec2::ZERO {
            self.middle -= vec2(cells.x, -cells.y);
            (self.shown.1, self.panned_at) = (self.middle, head);
        }
    }

    /// `shape` is the width of the room on the screen over its height.
    pub fn advance(&mut self, seconds: f32, whole: Bounds, shape: f32, head: Option<Cell>) {
        self.panned_at.take_if(|panned_at| Some(*panned_at) != head);
        let half = half_size(whole, shape, self.factor);
        let followed = head.filter(|_| self.panned_at.is_none()).map(centre);
        for axis in 0..2 {
            let (reach, middle) = (half[axis] * FREEDOM, &mut self.middle[axis]);
            *middle = followed
                .map_or(*middle, |head| middle.clamp(head[axis] - reach, head[axis] + reach));
            *middle = middle.min(whole.high[axis] - half[axis]).max(whole.low[axis] + half[axis]);
        }
        let (share, (factor, middle)) = (approach(8.0, seconds), &mut self.shown);
        *factor += (self.factor - *factor) * share;
        *middle += (self.middle - *middle) * share;
    }

    /// The part of a level that is to fill the room.
    pub fn bounds(&self, whole: Bounds, shape: f32) -> Bounds {
        let (half, mut part) = (half_size(whole, shape, self.shown.0), whole);
        for axis in 0..2 {
            let middle = self.shown.1[axis]
                .min(whole.high[axis] - half[axis])
                .max(whole.low[axis] + half[axis]);
            (part.low[axis], part.high[axis]) = (middle - half[axis], middle + half[axis]);
        }
        part
    }
}

/// Half of what the room shows at a zoom, but no more than half of the level.
fn half_size(whole: Bounds, shape: f32, factor: f32) -> Vec2 {
    let size = whole.high - whole.low;
    let height = size.y.max(size.x / shape) / factor;
    vec2((height * shape).min(size.x), height.min(size.y)) / 2.0
}
