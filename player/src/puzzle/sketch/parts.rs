//! A defined tile's parts, drawn flat.

use eframe::egui::{Rect, Shape, Stroke, StrokeKind, vec2};
use gullet_engine::puzzle::Cell;
use three_d::Vec3;

use super::Sketch;
use crate::puzzle::palette::INK;
use crate::puzzle::tile_art::{Form, Part};

impl Sketch<'_> {
    /// Each has a darker edge, since nothing is lit here.
    pub(super) fn parts<'p>(&self, cell: Cell, parts: impl Iterator<Item = &'p Part>) {
        let (painter, side) = (self.painter, self.side);
        let point = |it: Vec3| self.rect(cell).center() + vec2(it.x, -it.y) * side;
        for &Part { form, colour, .. } in parts {
            let edge = Stroke::new((side * 0.022).min(1.5), colour.lerp_to_gamma(INK, 0.45));
            match form {
                Form::Slab([low, high], bevel) => {
                    let rect = Rect::from_two_pos(point(low), point(high));
                    painter.rect(rect, bevel * side, colour, edge, StrokeKind::Inside);
                }
                Form::Ball(centre, radii) => {
                    let radii = vec2(radii.x, radii.y) * side;
                    painter.add(Shape::ellipse_stroke(point(centre), radii, edge));
                    painter.add(Shape::ellipse_filled(point(centre), radii, colour));
                }
                Form::Rod(ends, radius) => {
                    let (ends, width) = (ends.map(point), 2.0 * radius * side);
                    painter.line_segment(ends, (width + 2.0 * edge.width, edge.color));
                    painter.line_segment(ends, (width, colour));
                    ends.into_iter()
                        .for_each(|it| _ = painter.circle_filled(it, width / 2.0, colour));
                }
                Form::Ring(centre, radius, half) => {
                    // egui draws a circle's stroke outside its radius.
                    for (more, colour) in [(edge.width, edge.color), (0.0, colour)] {
                        let stroke = (2.0 * (half * side + more), colour);
                        painter.circle_stroke(point(centre), (radius - half) * side - more, stroke);
                    }
                }
                Form::Drop(foot, radius, height) => {
                    let corners = [[-radius, 0.0], [0.0, height], [radius, 0.0]];
                    let corners = corners.map(|[x, y]| point(foot + Vec3::new(x, y, 0.0)));
                    painter.circle_filled(point(foot), radius * side, colour);
                    painter.add(Shape::convex_polygon(corners.to_vec(), colour, Stroke::NONE));
                }
            }
        }
    }
}
