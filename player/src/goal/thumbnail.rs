//! A small flat picture of an arena or a reef, for the map.

use eframe::egui::{Align2, Color32, Painter, Rect, StrokeKind, vec2};
use gullet_engine::arena::{Surface, Vec2};
use gullet_engine::level::Level;

use crate::gfx::hex;
use crate::shell::{ALARM, Icon, SUN, ink};

const WALL: Color32 = hex(0xc4cede);

/// It stands on the bottom of `room`.
pub fn thumbnail(painter: &Painter, room: Rect, level: &Level) {
    let (half, corner, ground, walls): (_, _, _, Vec<_>) = match level {
        Level::Puzzle(_) => return,
        Level::Arena(arena) => {
            let colour = |surface| if surface == Surface::Lethal { ALARM } else { WALL };
            let (world, walls) = (&arena.config().world, arena.config().obstacles.iter());
            (
                world.half_size(),
                world.corner_radius(),
                hex(0x2c6653),
                walls.map(|it| (it.ends(), it.radius, colour(it.surface))).collect(),
            )
        }
        Level::Reef(reef) => {
            let rocks = reef.config().rocks.iter().map(|it| (it.ends(), it.radius, WALL));
            let mines =
                reef.config().mines.iter().map(|it| ([it.centre.into(); 2], it.radius, ALARM));
            (reef.config().world.half_size(), 4.0, hex(0x1f78c4), rocks.chain(mines).collect())
        }
    };
    let scale = (room.size() * 0.9 / vec2(half.x, half.y)).min_elem() / 2.0;
    let area =
        Align2::CENTER_BOTTOM.align_size_within_rect(vec2(half.x, half.y) * 2.0 * scale, room);
    let on_map = |point: Vec2| area.center() + vec2(point.x, -point.y) * scale;
    painter.rect(area, corner * scale, ground, (2.5, ink()), StrokeKind::Outside);
    let painter = &painter.with_clip_rect(area.intersect(painter.clip_rect()));
    for (ends, radius, colour) in walls {
        let (ends, radius) = (ends.map(on_map), (radius * scale).max(1.0));
        painter.line_segment(ends, (2.0 * radius, colour));
        ends.into_iter().for_each(|end| _ = painter.circle_filled(end, radius, colour));
    }
    for zone in level.goal_zones() {
        painter.circle_stroke(
            on_map(zone.centre.into()),
            (zone.radius * scale).max(2.5),
            (1.5, SUN),
        );
    }
    if level.goal_zones().is_empty() {
        Icon::Flag.paint(painter, area.center(), (area.height() / 4.0).min(12.0), SUN);
    }
}
