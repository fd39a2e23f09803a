//! What is drawn among the fish: size numbers, the values of meals, and the shark's lane.

use std::f32::consts::TAU;

use eframe::egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, StrokeKind, vec2};
use gullet_engine::arena::Vec2;
use gullet_engine::puzzle::Direction;
use gullet_engine::reef::{Body, Shark};

use crate::gfx::{Viewpoint, hex};
use crate::reef::player_setup::{PlayerSetup, name};
use crate::reef::scene::lift;
use crate::reef::session::{POPUP_SECONDS, Session};
use crate::shell::{INK, Icon, PAPER, text_in};

const DANGER: Color32 = hex(0xe01535);
const FOOD: Color32 = hex(0xeafff0);
const DOUBT: Color32 = hex(0xffb020);

/// A number's shape says what its colour does: round is food, spiky is danger, and square is an equal,
/// or food for only some of the players.
pub fn marks(
    painter: &Painter,
    session: &Session,
    viewpoint: &Viewpoint,
    player_setup: &PlayerSetup,
) {
    let (world, screen) = (&session.world, painter.clip_rect());
    let text_size = (screen.height() / 48.0).clamp(11.0, 20.0).round();
    let above = |body: &Body| {
        viewpoint.project(lift(body.place(session.ago()) + Vec2::Y * body.length * 0.36, 0.0))
            - vec2(0.0, text_size * 0.8)
    };
    world.shark().into_iter().for_each(|shark| lane(painter, shark, viewpoint));
    let living: Vec<_> = world.players().iter().filter(|player| player.is_alive()).collect();
    let judges = if living.is_empty() { world.players().iter().collect() } else { living.clone() };
    let mut seen: Vec<_> = world
        .fish()
        .iter()
        .filter(|fish| screen.expand(40.0).contains(above(&fish.body)))
        .collect();
    // Dangerous fish's numbers are drawn last, so that none is covered.
    seen.sort_by_key(|fish| fish.size);
    for fish in seen {
        let (point, text) = (above(&fish.body), fish.size.to_string());
        let room = pill(point, &text, text_size);
        let eaters = judges.iter().filter(|player| player.size > fish.size);
        let ink = if eaters.clone().count() == judges.len() {
            painter.rect_filled(room, room.height(), FOOD.gamma_multiply(0.9));
            INK
        } else if judges.iter().all(|player| player.size < fish.size) {
            spikes(painter, room.expand(6.5), Color32::WHITE);
            spikes(painter, room.expand(4.5), DANGER);
            Color32::WHITE
        } else {
            painter.rect(room, 0, DOUBT, (1.5, INK), StrokeKind::Outside);
            for (index, player) in (0_u8..).zip(eaters) {
                let pip = room.right_center() + vec2(7.0 + 10.0 * f32::from(index), 0.0);
                painter.circle(pip, 4.0, player_setup.colours_of(player.character)[0], (1.5, INK));
            }
            INK
        };
        text_in(painter, room.expand(20.0), Align2::CENTER_CENTER, &text, text_size, ink);
    }
    for player in &living {
        let text = match world.players().len() {
            1 => player.size.to_string(),
            _ => format!("{} {}", name(player.character), player.size),
        };
        let (size, [colour, _]) = (text_size + 3.0, player_setup.colours_of(player.character));
        let room = pill(above(&player.body) - vec2(0.0, 4.0), &text, size);
        painter.rect(room, room.height(), INK, (2.5, colour), StrokeKind::Outside);
        text_in(painter, room.expand(20.0), Align2::CENTER_CENTER, &text, size, PAPER);
    }
    for popup in &session.popups {
        let share = popup.age / POPUP_SECONDS;
        let point =
            viewpoint.project(lift(popup.point, 0.0)) - vec2(0.0, text_size * (1.0 + 3.0 * share));
        for (offset, colour) in [(1.5, INK), (0.0, popup.colour)] {
            let room = Rect::from_center_size(point + vec2(offset, offset), vec2(200.0, 30.0));
            text_in(
                painter,
                room,
                Align2::CENTER_CENTER,
                &popup.text,
                text_size + 7.0,
                colour.gamma_multiply(1.0 - share.powi(3)),
            );
        }
    }
}

fn pill(middle: Pos2, text: &str, size: f32) -> Rect {
    Rect::from_center_size(middle, vec2((text.len() as f32 * 0.58 + 0.75) * size, size * 1.3))
}

fn spikes(painter: &Painter, room: Rect, colour: Color32) {
    let (corners, mut mesh) = (2 * (room.width() / 6.0 + 5.0) as u32, Mesh::default());
    mesh.colored_vertex(room.center(), colour);
    for corner in 0..corners {
        let way = eframe::egui::Vec2::angled(corner as f32 / corners as f32 * TAU);
        mesh.colored_vertex(
            room.center()
                + way * (room.size() / 2.0 + vec2(1.0, 1.0) * [2.0, -3.5][corner as usize % 2]),
            colour,
        );
        mesh.add_triangle(0, 1 + corner, 1 + (corner + 1) % corners);
    }
    painter.add(mesh);
}

fn lane(painter: &Painter, shark: &Shark, viewpoint: &Viewpoint) {
    let [top, bottom] = [0.5, -0.5].map(|side| {
        viewpoint.project(lift(Vec2::Y * (shark.body.point.y + side * shark.height), 0.0)).y
    });
    let band = Rect::from_x_y_ranges(painter.clip_rect().x_range(), top..=bottom);
    let is_warning = shark.warning < 1.0;
    painter.rect_filled(
        band,
        0,
        DANGER.gamma_multiply(if is_warning { 0.08 + 0.12 * shark.warning } else { 0.05 }),
    );
    [top, bottom]
        .into_iter()
        .for_each(|y| _ = painter.hline(band.x_range(), y, (3.0, DANGER.gamma_multiply(0.8))));
    let (way, start) = if shark.body.side > 0.0 {
        (Direction::Right, band.left_center())
    } else {
        (Direction::Left, band.right_center())
    };
    for step in (1..=3_u8).filter(|_| is_warning) {
        let point = start + vec2(shark.body.side * 56.0 * (f32::from(step) - 0.3), 0.0);
        Icon::Arrow(way).paint(painter, point, 22.0, PAPER);
    }
}
