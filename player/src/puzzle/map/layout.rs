//! Where a chapter's levels lie: in rows that run to the right and to the left in turn.

use std::ops::Range;

use eframe::egui::epaint::CubicBezierShape;
use eframe::egui::{Color32, Pos2, Rangef, Rect, Stroke, Vec2, pos2, vec2};

const WIDEST: f32 = 1180.0;
const NARROWEST_PLACE: f32 = 108.0;
const MOST_COLUMNS: f32 = 6.0;
/// At each side, for the path to turn in.
const SIDE: f32 = 10.0;
/// The height of the row that has a level's button.
const BUTTON_ROW: f32 = 44.0;
/// Below a level's name, for its figures.
const FIGURES: f32 = 22.0;

/// The parts of one level's place, from the top.
pub struct Place {
    pub whole: Rect,
    pub picture: Rect,
    pub button: Pos2,
    pub words: Rect,
}

impl Place {
    pub fn moved(&self, by: Vec2) -> Self {
        let [whole, picture, words] =
            [self.whole, self.picture, self.words].map(|it| it.translate(by));
        Self { whole, picture, button: self.button + by, words }
    }
}

pub struct Layout {
    pub places: Vec<Place>,
    pub height: f32,
    columns: usize,
    row_tops: Vec<f32>,
}

impl Layout {
    /// `name_height` is given a level's index and the width of its name, which wraps as it needs to.
    pub fn new(
        corner: Pos2,
        width: f32,
        count: usize,
        name_height: impl Fn(usize, f32) -> f32,
    ) -> Self {
        let used = width.min(WIDEST) - 2.0 * SIDE;
        let columns = (used / NARROWEST_PLACE).floor().clamp(1.0, MOST_COLUMNS) as usize;
        let columns = columns.min(count.max(MOST_COLUMNS as usize - 2));
        let across = used / columns.max(2) as f32;
        let across = across.max(NARROWEST_PLACE.min(used));
        let left = corner.x + (width - across * columns.min(count) as f32) / 2.0;
        // Every other level lies lower, so that the path winds.
        let (picture_height, dip) = (across * 0.62, across * 0.12);
        let (mut places, mut row_tops, mut top) = (Vec::new(), Vec::new(), corner.y);
        for row in 0..count.div_ceil(columns) {
            let levels = row * columns..count.min((row + 1) * columns);
            let names = levels.clone().map(|level| name_height(level, across - 20.0));
            let height = picture_height + BUTTON_ROW + names.fold(0.0, f32::max) + FIGURES;
            for step in 0..levels.len() {
                let column = if row % 2 == 0 { step } else { columns - 1 - step };
                let min = pos2(left + column as f32 * across, top + (column % 2) as f32 * dip);
                let whole = Rect::from_min_size(min, vec2(across, height));
                let (picture, rest) = whole.split_top_bottom_at_y(min.y + picture_height);
                let (button, words) = rest.split_top_bottom_at_y(rest.top() + BUTTON_ROW);
                let (picture, words) =
                    (picture.shrink2(vec2(8.0, 0.0)), words.shrink2(vec2(10.0, 0.0)));
                places.push(Place { whole, picture, button: button.center(), words });
            }
            row_tops.push(top);
            top += height + dip;
        }
        Self { places, height: top - corner.y, columns, row_tops }
    }

    /// The places in the rows that reach into a span of heights, and in one more row on each side.
    pub fn rows_in(&self, span: Rangef) -> Range<usize> {
        let above = |height: f32| self.row_tops.partition_point(|&top| top < height);
        let (first, end) = (above(span.min).saturating_sub(2), above(span.max) + 1);
        first * self.columns..(end * self.columns).min(self.places.len())
    }

    /// The line from the button of the level before this one to its own.
    pub fn path_to(&self, level: usize, by: Vec2) -> Option<Vec<Pos2>> {
        level.checked_sub(1).map(|index| {
            let [from, to] = [index, level].map(|it| self.places[it].moved(by));
            let way = if (index / self.columns).is_multiple_of(2) { 1.0 } else { -1.0 };
            let reach = vec2(way * from.whole.width(), 0.0);
            // At a row's end it swings out round the level's name and the next one's picture.
            let (out, back) =
                if (index + 1) % self.columns == 0 { (0.72, 0.72) } else { (0.5, -0.5) };
            let points =
                [from.button, from.button + reach * out, to.button + reach * back, to.button];
            CubicBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, Stroke::NONE)
                .flatten(Some(0.5))
        })
    }
}
