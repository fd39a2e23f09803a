//! What is drawn among the snakes: names, the icons of power-ups, and the way to the feast.

use eframe::egui::{Align2, Painter, Pos2, Rect, Shape, Stroke, Ui, vec2};
use gullet_engine::arena::{Feast, Snake, TICKS_PER_SECOND, Vec2};

use crate::arena::power_ups::style;
use crate::arena::scene::{PICKUP_RADIUS, lift};
use crate::arena::session::Session;
use crate::gfx::Viewpoint;
use crate::language::tr;
use crate::shell::{Icon, PAPER, SUN, ink, muted, text_in, text_width};

pub fn marks(ui: &Ui, session: &Session, viewpoint: &Viewpoint, has_coins: bool) {
    let (painter, screen, world) = (ui.painter(), ui.max_rect(), &session.world);
    for pickup in world.pickups() {
        let [middle, rim] = [0.0, PICKUP_RADIUS]
            .map(|aside| viewpoint.project(lift(pickup.point + Vec2::X * aside, PICKUP_RADIUS)));
        if screen.expand(20.0).contains(middle) {
            style(pickup.effect).icon.paint(painter, middle, middle.distance(rim) * 0.62, ink());
        }
    }
    for snake in world.snakes().iter().filter(|snake| Some(snake.id()) != session.me) {
        let above = session.head(snake).map(|head| {
            viewpoint.project(lift(head + Vec2::Y * snake.radius() * 1.3, snake.radius() * 2.0))
        });
        if let Some(above) = above.filter(|&above| screen.contains(above)) {
            name(painter, session, snake, above - vec2(0.0, 12.0), has_coins);
        }
    }
    if let Some(feast) = world.feast() {
        feast_pointer(painter, session, feast, viewpoint, screen);
    }
}

/// A person's stands on a tag with their colour, and a bot's is faint.
fn name(painter: &Painter, session: &Session, snake: &Snake, middle: Pos2, has_coins: bool) {
    let (mut text, mut colour) = (
        snake.name().to_owned(),
        if snake.team().is_some() { session.colour(snake.id()) } else { muted() },
    );
    if session.world.crowned() == Some(snake.id()) {
        let bounty = session.world.arena().config().crown.bounty;
        text.extend(has_coins.then(|| format!("  ·  {}", tr!("arena-bounty", count = bounty))));
        colour = SUN;
    }
    if session.is_other_person(snake.id()) {
        let tag =
            Rect::from_center_size(middle, vec2(text_width(painter, &text, 13.0) + 12.0, 19.0));
        let tag = tag.with_min_x(tag.left() - 13.0);
        painter.rect_filled(tag, 9, ink().gamma_multiply(0.85));
        Icon::Person.paint(
            painter,
            tag.left_center() + vec2(11.0, 0.0),
            5.5,
            session.colour(snake.id()),
        );
        colour = if colour == SUN { SUN } else { PAPER };
    }
    let room = Rect::from_center_size(middle, vec2(260.0, 16.0));
    text_in(painter, room, Align2::CENTER_CENTER, &text, 13.0, colour);
}

/// A star with the seconds until it is served: on the feast, or on the way there.
fn feast_pointer(
    painter: &Painter,
    session: &Session,
    feast: Feast,
    viewpoint: &Viewpoint,
    screen: Rect,
) {
    let Some(me) = session.my_snake().filter(|me| me.is_alive()) else { return };
    // A far point may be behind the camera, so one on the way stands in for it.
    let toward =
        me.head().move_towards(feast.centre, 2.0 * me.view_reach(session.world.arena().config()));
    let (target, inner) = (viewpoint.project(lift(toward, 0.0)), screen.scale_from_center(0.56));
    let (place, wait) = (inner.clamp(target), feast.served.saturating_sub(session.world.tick()));
    let is_far = !screen.contains(target);
    if !is_far && wait == 0 {
        return;
    }
    let place = if is_far { place } else { target };
    if is_far {
        let way = (target - place).normalized();
        let corners = vec![
            place + way * 27.0,
            place + way.rot90() * 11.0 + way * 10.0,
            place - way.rot90() * 11.0 + way * 10.0,
        ];
        painter.add(Shape::convex_polygon(corners, SUN, Stroke::NONE));
    }
    painter.circle(place, 15.0, ink().gamma_multiply(0.85), (2.0, SUN));
    Icon::Star.paint(painter, place, 9.0, SUN);
    if wait > 0 {
        let room = Rect::from_center_size(place + vec2(0.0, 27.0), vec2(40.0, 18.0));
        let seconds = wait.div_ceil(TICKS_PER_SECOND.into()).to_string();
        text_in(painter, room, Align2::CENTER_CENTER, &seconds, 16.0, SUN);
    }
}
