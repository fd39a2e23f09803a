//! The whole arena in a corner.

use eframe::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, vec2};
use gullet_engine::arena::{Surface, Vec2};

use crate::arena::scene::{LETHAL, rim};
use crate::arena::session::Session;
use crate::shell::{Icon, SUN, ink, muted};

/// The length of each piece of a snake's line, in points.
const STEP: f32 = 2.5;

/// Its longer side.
pub(super) fn side(room: Rect) -> f32 {
    (room.size().min_elem() * 0.27).min(150.0)
}

pub(super) fn paint(painter: &Painter, session: &Session, room: Rect) {
    let config = session.world.arena().config();
    let half = config.world.half_size();
    let scale = side(room) / half.max_element() / 2.0;
    let centre = Align2::LEFT_BOTTOM
        .align_size_within_rect(vec2(half.x, half.y) * 2.0 * scale, room)
        .center();
    let on_map = |point: Vec2| centre + vec2(point.x, -point.y) * scale;
    let colour =
        |surface| if surface == Surface::Lethal { LETHAL } else { muted().gamma_multiply(0.7) };

    let mut outline: Vec<Pos2> =
        rim(&config.world).into_iter().rev().map(|(point, _)| on_map(point)).collect();
    outline.dedup_by(|a, b| a.distance(*b) < 1.0);
    outline.pop();
    painter.add(Shape::convex_polygon(
        outline,
        ink().gamma_multiply(0.85),
        (1.5, colour(config.world.edge)),
    ));
    for obstacle in &config.obstacles {
        let (ends, radius) = (obstacle.ends().map(on_map), (obstacle.radius * scale).max(0.8));
        painter.line_segment(ends, (2.0 * radius, colour(obstacle.surface)));
        painter.circle_filled(ends[0], radius, colour(obstacle.surface));
    }
    for zone in &config.goal_zones {
        painter.circle_stroke(
            on_map(zone.centre.into()),
            (zone.radius * scale).max(2.5),
            (1.5, SUN),
        );
    }
    for snake in session.world.snakes().iter().filter(|snake| snake.is_alive()) {
        let (colour, spine) = (session.colour(snake.id()), snake.spine(0.0, STEP / scale));
        painter
            .line(spine.map(on_map).collect(), ((2.0 * snake.radius() * scale).max(1.5), colour));
    }
    // Online, only the snakes nearby are in the world.
    let overview = session.remote.as_ref().and_then(|remote| remote.remote_world.overview());
    let far = overview.into_iter().flat_map(|overview| overview.heads(half));
    let far = far.filter(|&(id, _)| !session.world.snake(id).is_alive() && Some(id) != session.me);
    let near = session.world.snakes().iter().filter(|snake| snake.is_alive());
    let mut crown = None;
    for (id, head) in far.chain(near.map(|snake| (snake.id(), snake.head()))) {
        let (radius, ring) = if session.is_other_person(id) { (2.2, 0.8) } else { (1.4, 0.0) };
        painter.circle(on_map(head), radius, session.colour(id), (ring, Color32::WHITE));
        crown = crown.or((session.world.crowned() == Some(id)).then_some(on_map(head)));
    }
    if let Some(feast) = session.world.feast() {
        painter.circle(on_map(feast.centre), 7.5, ink(), (1.5, SUN));
        Icon::Star.paint(painter, on_map(feast.centre), 5.0, SUN);
    }
    if let Some(me) = session.my_snake().filter(|me| me.is_alive()) {
        painter.circle(on_map(me.head()), 3.5, session.colour(me.id()), (1.5, Color32::WHITE));
    }
    crown.into_iter().for_each(|head| Icon::Crown.paint(painter, head - vec2(0.0, 6.0), 4.5, SUN));
}
