//! A config's world, drawn flat.

mod game;
mod heat;

use std::f32::consts::{FRAC_PI_2, PI};

use eframe::egui::epaint::TextShape;
use eframe::egui::{
    Align2, Color32, FontId, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2,
};
use gullet_engine::level::Reading;
use gullet_engine::reef::Water;

use super::objects::{Ground, Layout, MapObject, ObjectRole, Outline};
use crate::style::{AMBER, NAVY, RED, hex};

/// More food or fish than this would only slow the editor down.
const MOST_DRAWN: usize = 6000;
const POWER_UP: Color32 = hex(0xd08cff);
const FEAST: Color32 = hex(0xff7f5a);

/// Draws in the world's units.
pub struct MapPainter<'a> {
    pub painter: &'a Painter,
    /// Where the whole world is.
    pub rect: Rect,
    /// Points for a unit.
    pub scale: f32,
}

pub fn fitted(room: Rect, half: Vec2) -> Rect {
    Rect::from_center_size(room.center(), half * (room.size() / half).min_elem().max(0.01))
}

/// The first of four lines, from `wanted` downwards, that is clear of `written`.
fn free_line(wanted: Rect, written: &[Rect]) -> Option<Rect> {
    (0..4_u8)
        .map(|line| wanted.translate(vec2(0.0, f32::from(line) * wanted.height())))
        .find(|place| !written.iter().any(|other| other.intersects(place.shrink(1.0))))
}

pub fn draw_thumbnail(painter: &Painter, rect: Rect, level: &Reading) {
    if let Some(layout) = Layout::of(level) {
        let map = MapPainter::new(painter, fitted(rect.shrink(2.0), layout.half), layout.half);
        map.ground(layout.ground);
        layout
            .objects
            .iter()
            .filter(|object| !matches!(object.role, ObjectRole::Shop | ObjectRole::Start))
            .for_each(|object| map.object(object));
    }
}

impl<'a> MapPainter<'a> {
    pub fn new(painter: &'a Painter, rect: Rect, half: Vec2) -> Self {
        Self { painter, rect, scale: rect.width() / (2.0 * half.x) }
    }

    pub fn screen(&self, point: impl Into<[f32; 2]>) -> Pos2 {
        let [x, y] = point.into();
        self.rect.center() + vec2(x, -y) * self.scale
    }

    pub fn world(&self, point: Pos2) -> Pos2 {
        let offset = (point - self.rect.center()) / self.scale;
        pos2(offset.x, -offset.y)
    }

    pub fn ground(&self, ground: Ground) {
        match ground {
            Ground::Arena { corner, is_lethal } => {
                // A rectangle's own corners cannot be rounded this far.
                let (radius, core) = (corner * self.scale, self.rect.shrink(corner * self.scale));
                let corners =
                    [core.right_bottom(), core.left_bottom(), core.left_top(), core.right_top()];
                let arc = |(quarter, centre): (u8, Pos2)| {
                    let angle =
                        move |step: u8| (f32::from(quarter) + f32::from(step) / 24.0) * FRAC_PI_2;
                    (0..24)
                        .map(move |step| centre + Vec2::angled(angle(step)) * radius)
                        .chain([centre + Vec2::angled(angle(24) - 0.002) * radius])
                };
                let edge = Stroke::new(2.5, if is_lethal { RED } else { hex(0x8fa3b8) });
                self.painter.add(Shape::convex_polygon(
                    (0..).zip(corners).flat_map(arc).collect(),
                    hex(0x24423a),
                    edge,
                ));
            }
            Ground::Reef(water) => {
                let colours = match water {
                    Water::Lagoon => [0x1f8fc4, 0x0b3486],
                    Water::Forest => [0x2f9478, 0x06405a],
                    Water::Trench => [0x3348b0, 0x140c46],
                };
                let (mut mesh, rect) = (Mesh::default(), self.rect);
                for (index, corner) in
                    [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()]
                        .into_iter()
                        .enumerate()
                {
                    mesh.colored_vertex(corner, hex(colours[index / 2]));
                }
                mesh.indices = vec![0, 1, 2, 1, 2, 3];
                self.painter.add(mesh);
                self.painter.hline(rect.x_range(), rect.bottom(), (3.0, hex(0xe8b968)));
            }
        }
    }

    pub fn grid(&self, step: f32) {
        let (half, line) =
            (self.rect.size() / 2.0 / self.scale, (1.0, Color32::from_white_alpha(16)));
        let steps = |half: f32| {
            (-(half / step) as i16..=(half / step) as i16).map(move |index| f32::from(index) * step)
        };
        steps(half.x).for_each(|x| {
            _ = self.painter.vline(self.screen([x, 0.0]).x, self.rect.y_range(), line);
        });
        steps(half.y).for_each(|y| {
            _ = self.painter.hline(self.rect.x_range(), self.screen([0.0, y]).y, line);
        });
    }

    /// Fills an outline, and draws a line round it.
    pub fn outline(&self, outline: Outline, fill: Color32, stroke: Stroke) {
        match outline {
            Outline::Circle { centre, radius } => {
                _ = self.painter.circle(
                    self.screen(centre),
                    (radius * self.scale).max(2.0),
                    fill,
                    stroke,
                );
            }
            Outline::Wall { ends, radius } => {
                let ([from, to], radius) =
                    (ends.map(|end| self.screen(end)), (radius * self.scale).max(1.0));
                let cap = |centre: Pos2, start: f32| {
                    (0..=10_u8).map(move |step| {
                        centre + Vec2::angled(start + f32::from(step) * PI / 10.0) * radius
                    })
                };
                let side = (to - from).angle() - FRAC_PI_2;
                self.painter.add(Shape::convex_polygon(
                    cap(to, side).chain(cap(from, side + PI)).collect(),
                    fill,
                    stroke,
                ));
            }
            Outline::Band { y, height } => {
                let edges = [0.5, -0.5].map(|side| self.screen([0.0, y + side * height]).y);
                self.painter.rect(
                    Rect::from_x_y_ranges(self.rect.x_range(), edges[0]..=edges[1]),
                    0,
                    fill,
                    stroke,
                    StrokeKind::Middle,
                );
            }
            Outline::Point(point) => _ = self.painter.circle(self.screen(point), 8.0, fill, stroke),
            Outline::OnFloor(point) => {
                _ = self.painter.circle(self.screen(point), 5.0, fill, stroke);
            }
        }
    }

    pub fn object(&self, object: &MapObject) {
        let (colour, strength) = match object.role {
            ObjectRole::Spawn => (hex(0x6fd8ff), 0.16_f32),
            ObjectRole::Food => (AMBER, 0.16),
            ObjectRole::PowerUp => (POWER_UP, 0.12),
            ObjectRole::Feast => (FEAST, 0.16),
            ObjectRole::Goal => (hex(0x5dff9a), 0.2),
            ObjectRole::Current(_) => (hex(0xd6f4ff), 0.08),
            ObjectRole::Lane => (hex(0xff9aa6), 0.1),
            ObjectRole::Solid => (hex(0xaab6c8), 1.0),
            ObjectRole::Lethal => (hex(0xff5a4a), 1.0),
            ObjectRole::Mine => (hex(0x14161f), 1.0),
            ObjectRole::Start => (hex(0xff8a2a), 1.0),
            ObjectRole::Shop => (hex(0xff8fd8), 1.0),
        };
        let line = if object.role == ObjectRole::Mine {
            hex(0xff5a4a)
        } else {
            colour.gamma_multiply(0.4 + 2.0 * strength.min(0.3))
        };
        self.outline(object.outline, colour.gamma_multiply(strength), Stroke::new(1.5, line));
        if let (ObjectRole::Current(flow), Outline::Circle { centre, radius }) =
            (object.role, object.outline)
        {
            let way = vec2(flow.x, -flow.y).normalized() * radius * self.scale;
            self.painter.arrow(self.screen(centre) - way / 2.0, way, (2.0, line));
        }
    }

    /// A shop item's name is written under the floor, in the colour of `text`. `written` has the places of the
    /// zones' captions so far.
    pub fn caption(&self, object: &MapObject, text: Color32, written: &mut Vec<Rect>) {
        let (font, pale) = (FontId::proportional(11.5), Color32::from_white_alpha(215));
        let (point, align, colour) = match object.outline {
            Outline::Circle { centre, radius } if radius * self.scale > 22.0 => {
                let words = self.painter.layout_no_wrap(object.text.clone(), font, pale);
                let top = self.screen(centre) - vec2(0.0, radius * self.scale - 5.0);
                let wanted = Align2::CENTER_TOP.anchor_size(top, words.size());
                if let Some(place) = free_line(wanted, written) {
                    written.push(place);
                    self.painter.galley(place.min, words, pale);
                }
                return;
            }
            Outline::Band { y, .. } => {
                (pos2(self.rect.left() + 5.0, self.screen([0.0, y]).y), Align2::LEFT_CENTER, pale)
            }
            Outline::Point(point) => (self.screen(point), Align2::CENTER_CENTER, NAVY),
            Outline::OnFloor(point) => {
                let words = self.painter.layout_no_wrap(object.text.clone(), font, text);
                let slanted = TextShape::new(self.screen(point) + vec2(5.0, 5.0), words, text);
                self.painter.add(slanted.with_angle(1.0));
                return;
            }
            _ => return,
        };
        self.painter.text(point, align, &object.text, font, colour);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_captions_of_zones_in_one_place_go_under_each_other() {
        let line = |y: f32| Rect::from_min_size(pos2(0.0, y), vec2(40.0, 12.0));
        assert_eq!(free_line(line(0.0), &[line(30.0)]), Some(line(0.0)));
        assert_eq!(free_line(line(0.0), &[line(0.0), line(12.0)]), Some(line(24.0)));
    }
}
