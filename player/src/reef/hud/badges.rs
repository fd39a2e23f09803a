//! The size numbers of the other fish: which are shown, and in what shape.
//!
//! A number's shape says what its colour does: round is food, spiky is danger, and square is an equal,
//! or food for only some of the players.

use std::f32::consts::TAU;

use eframe::egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, StrokeKind, Vec2, vec2};

use crate::gfx::hex;
use crate::shell::{ink, text_in};

pub const DANGER: Color32 = hex(0xe01535);
const FOOD: Color32 = hex(0xeafff0);
const DOUBT: Color32 = hex(0xffb020);
/// How far a danger's spikes reach beyond its pill, in points.
const SPIKES: f32 = 6.5;
/// A badge stands for the fish of its size within this many of its heights.
const SCHOOL_REACH: f32 = 5.0;

#[derive(Clone, PartialEq)]
pub enum Meaning {
    Danger,
    Food,
    /// With the names and colours of the players who can eat it.
    Doubt(Vec<(&'static str, Color32)>),
}

pub struct Badge {
    pub size: u64,
    pub room: Rect,
    pub meaning: Meaning,
}

/// Round a text of this width and size.
pub fn pill(middle: Pos2, width: f32, size: f32) -> Rect {
    Rect::from_center_size(middle, vec2(width + 0.7 * size, size * 1.3))
}

/// Leaves a school one badge, and drops any harmless one that would touch another. The oldest fish must
/// come first, so that a badge stays with its fish.
pub fn thinned(mut badges: Vec<Badge>) -> Vec<Badge> {
    badges.sort_by_key(|badge| !badge.is_danger());
    let mut kept: Vec<Badge> = Vec::new();
    for badge in badges {
        let is_spare = |other: &Badge| {
            let (touches, is_twin) =
                (badge.room.intersects(other.extent()), badge.size == other.size);
            let is_near = badge.room.center().distance(other.room.center())
                < SCHOOL_REACH * badge.room.height();
            if badge.is_danger() { touches && is_twin } else { touches || is_twin && is_near }
        };
        if !kept.iter().any(is_spare) {
            kept.push(badge);
        }
    }
    kept
}

impl Badge {
    pub fn is_danger(&self) -> bool {
        self.meaning == Meaning::Danger
    }

    pub fn extent(&self) -> Rect {
        self.room.expand(if self.is_danger() { SPIKES } else { 0.0 })
    }

    pub fn paint(&self, painter: &Painter, text_size: f32) {
        match &self.meaning {
            Meaning::Danger => danger(painter, self.room),
            Meaning::Food => {
                painter.rect_filled(self.room, self.room.height(), FOOD.gamma_multiply(0.9));
            }
            Meaning::Doubt(eaters) => {
                painter.rect(self.room, 0, DOUBT, (1.5, ink()), StrokeKind::Outside);
                for (index, &(name, colour)) in (0_u8..).zip(eaters) {
                    let pip = self.room.right_center() + vec2(10.0 + 16.0 * f32::from(index), 0.0);
                    painter.circle(pip, 6.5, ink(), (1.5, colour));
                    let room = Rect::from_center_size(pip, Vec2::splat(20.0));
                    text_in(
                        painter,
                        room,
                        Align2::CENTER_CENTER,
                        &name[..name.ceil_char_boundary(1)],
                        10.0,
                        Color32::WHITE,
                    );
                }
            }
        }
        let (text, ink) =
            (self.size.to_string(), if self.is_danger() { Color32::WHITE } else { ink() });
        text_in(painter, self.room.expand(20.0), Align2::CENTER_CENTER, &text, text_size, ink);
    }
}

/// Red spikes round a pill.
pub fn danger(painter: &Painter, pill: Rect) {
    for (room, colour) in
        [(pill.expand(SPIKES), Color32::WHITE), (pill.expand(SPIKES - 2.0), DANGER)]
    {
        let (corners, mut mesh) = (2 * (room.width() / 6.0 + 5.0) as u32, Mesh::default());
        mesh.colored_vertex(room.center(), colour);
        for corner in 0..corners {
            let way = Vec2::angled(corner as f32 / corners as f32 * TAU);
            let reach = room.size() / 2.0 + Vec2::splat([2.0, -3.5][corner as usize % 2]);
            mesh.colored_vertex(room.center() + way * reach, colour);
            mesh.add_triangle(0, 1 + corner, 1 + (corner + 1) % corners);
        }
        painter.add(mesh);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_school_has_one_badge_and_no_danger_gives_way_to_food() {
        let badge =
            |size, x, meaning| Badge { size, room: pill([x, 0.0].into(), 13.0, 11.0), meaning };
        let school = (0..5_u8).map(|fish| badge(3, f32::from(fish) * 14.0, Meaning::Food));
        let others =
            [(5, 200.0, Meaning::Food), (40, 205.0, Meaning::Danger), (40, 240.0, Meaning::Danger)];
        let kept = thinned(school.chain(others.map(|(size, x, it)| badge(size, x, it))).collect());
        assert_eq!(Vec::from_iter(kept.iter().map(|badge| badge.size)), [40, 40, 3]);
    }
}
