//! The top of the ranking, and under it the feed of what other people do.

use eframe::egui::{Align2, Rect, Ui, vec2};
use gullet_engine::arena::online::FeedItem;

use crate::arena::session::Session;
use crate::language::{number, tr};
use crate::shell::{
    Icon, PAPER, SUN, ink, is_cramped, is_low, label_at, muted, panel, panel_padding, text_in,
    text_width,
};

/// The top three, and the player if they are not among them, at the top right of `room`. Returns where it ends.
pub(super) fn leaderboard(ui: &Ui, session: &Session, room: Rect) -> f32 {
    let (screen, rows, painter) = (ui.max_rect(), session.standings(), ui.painter());
    if rows.is_empty() {
        return room.top();
    }
    let (height, size) = if is_cramped(screen) { (16.0, 11.0) } else { (22.0, 14.0) };
    let width = room.width().min(16.5 * size);
    let whole = vec2(width, rows.len() as f32 * height + 2.0 * panel_padding(screen).y);
    let whole = Align2::RIGHT_TOP.align_size_within_rect(whole, room);
    let inside = panel(painter, whole);
    for (index, (rank, snake, score)) in (0_u8..).zip(rows) {
        let corner = inside.min + vec2(0.0, f32::from(index) * height);
        let row = Rect::from_min_size(corner, vec2(inside.width(), height));
        let (colour, dot) = (session.colour(snake), row.left_center() + vec2(size * 0.3, 0.0));
        if session.world.crowned() == Some(snake) {
            Icon::Crown.paint(painter, dot, size * 0.45, SUN);
        } else if session.is_other_person(snake) {
            Icon::Person.paint(painter, dot, size * 0.42, colour);
        } else {
            painter.circle_filled(dot, size * 0.32, colour);
        }
        let (score, colour) = (number(score), if Some(snake) == session.me { SUN } else { PAPER });
        let (name, figure) =
            row.split_left_right_at_x(row.right() - text_width(painter, &score, size) - 0.3 * size);
        let text = format!("{rank}. {}", session.world.snake(snake).name());
        label_at(ui, name.with_min_x(row.left() + size), Align2::LEFT_CENTER, &text, size, colour);
        text_in(painter, figure, Align2::RIGHT_CENTER, &score, size, colour);
    }
    whole.bottom()
}

/// From the top of `room` down.
pub(super) fn feed(ui: &Ui, session: &Session, room: Rect) {
    let lines = session.feed.iter().rev().take(if is_low(ui.max_rect()) { 2 } else { usize::MAX });
    for (index, (item, _)) in (0_u8..).zip(lines) {
        let text = match item {
            FeedItem::Joined(name) => tr!("online-joined", name = &**name),
            FeedItem::Left(name) => tr!("online-left", name = &**name),
            FeedItem::Killed(killer, victim) => {
                tr!("online-got", killer = &**killer, victim = &**victim)
            }
        };
        let row = Rect::from_min_size(
            room.min + vec2(0.0, f32::from(index) * 17.0),
            vec2(room.width(), 17.0),
        );
        let width = text_width(ui.painter(), &text, 13.0) + 12.0;
        let backing = row.with_min_x((row.right() - width).max(row.left()));
        ui.painter().rect_filled(backing, 5, ink().gamma_multiply(0.8));
        label_at(
            ui,
            row.shrink2(vec2(5.0, 0.0)),
            Align2::RIGHT_CENTER,
            &text,
            13.0,
            if index == 0 { PAPER } else { muted() },
        );
    }
}
