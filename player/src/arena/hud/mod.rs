//! What is drawn over the arena.

mod boxes;
mod minimap;

use eframe::egui::{Align2, Color32, Painter, Rect, Ui, Vec2, vec2};
use gullet_engine::arena::TICKS_PER_SECOND;

use super::scene::lift;
use super::session::Session;
use super::steering::boost_button;
use crate::gfx::Viewpoint;
use crate::shell::{
    BUTTON, Icon, MARGIN, MUTED, PAPER, SUN, banner, icon_button, label_at, panel, text_in,
};

pub use boxes::{Choice, HELP, game_over, start_bigger};

const ROW: f32 = 22.0;
const SCORE_SIZE: Vec2 = vec2(128.0, 66.0);
/// How long the controls are shown at the start of a life, and a kill after it is made.
const HELP_TICKS: u64 = 6 * TICKS_PER_SECOND as u64;
const KILL_SECONDS: f32 = 2.0;

pub fn pause_button(screen: Rect) -> Rect {
    Rect::from_min_size(
        screen.left_top() + vec2(MARGIN, 2.0 * MARGIN + SCORE_SIZE.y - 4.0),
        Vec2::splat(BUTTON),
    )
}

/// Says whether the pause button was pressed.
pub fn overlay(ui: &Ui, session: &Session, viewpoint: &Viewpoint, by_touch: bool) -> bool {
    let (screen, painter) = (ui.max_rect(), ui.painter());
    let Some(me) = session.my_snake() else { return false };
    names(painter, session, viewpoint, screen);

    let score =
        panel(painter, Rect::from_min_size(screen.left_top() + Vec2::splat(MARGIN), SCORE_SIZE));
    label_at(
        ui,
        score,
        Align2::LEFT_TOP,
        &format!("Score {}", me.score()),
        if me.score() < 10_000 { 19.0 } else { 15.0 },
        PAPER,
    );
    label_at(ui, score, Align2::LEFT_BOTTOM, &format!("Length {}", me.length()), 15.0, MUTED);
    if let Some(remote) = &session.remote {
        let room = Rect::from_min_size(
            pause_button(screen).right_top() + vec2(8.0, 0.0),
            vec2(100.0, BUTTON),
        );
        label_at(
            ui,
            room,
            Align2::LEFT_CENTER,
            &format!("Ping {:.0} ms", remote.mirror.ping() * 1000.0),
            13.0,
            MUTED,
        );
    }
    leaderboard(ui, session);
    minimap::paint(painter, session, screen.shrink(MARGIN));
    if !me.is_alive() {
        if session.death.is_none() {
            banner(ui, 0.22, "Waiting for a clear place to start", 15.0, PAPER);
        }
        return false;
    }

    let help = if by_touch {
        "Drag on the left to steer"
    } else {
        "Mouse or keys steer. Click or Space boosts."
    };
    let news = session.kill.as_ref().filter(|(_, since)| *since < KILL_SECONDS);
    let news = news.map(|(victim, _)| (format!("You got {victim}!"), 26.0, SUN));
    if let Some((text, size, colour)) =
        news.or((me.run().ticks < HELP_TICKS).then(|| (help.to_owned(), 15.0, PAPER)))
    {
        banner(ui, 0.22, &text, size, colour);
    }
    if by_touch {
        let ((centre, radius), strength) =
            (boost_button(screen), if me.is_boosting() { 0.5 } else { 0.18 });
        painter.circle(
            centre,
            radius,
            Color32::WHITE.gamma_multiply(strength),
            (2.0, Color32::WHITE.gamma_multiply(0.5)),
        );
        Icon::Bolt.paint(painter, centre, radius * 0.5, if me.score() > 0 { SUN } else { MUTED });
    }
    icon_button(ui, pause_button(screen), Icon::Pause, "Pause (Esc)").clicked()
}

/// The top three, and the player if they are not among them.
fn leaderboard(ui: &Ui, session: &Session) {
    let (screen, rows) = (ui.max_rect(), session.standings());
    if rows.is_empty() {
        return;
    }
    let size = vec2(
        (screen.width() - SCORE_SIZE.x - 3.0 * MARGIN).min(210.0),
        rows.len() as f32 * ROW + 20.0,
    );
    let room =
        panel(ui.painter(), Align2::RIGHT_TOP.align_size_within_rect(size, screen.shrink(MARGIN)));
    for (index, (rank, snake, score)) in rows.into_iter().enumerate() {
        let row =
            Rect::from_min_size(room.min + vec2(0.0, index as f32 * ROW), vec2(room.width(), ROW));
        let colour = if Some(snake) == session.me { SUN } else { PAPER };
        ui.painter().circle_filled(row.left_center() + vec2(4.0, 0.0), 4.5, session.colour(snake));
        let name = row.with_min_x(row.left() + 15.0).with_max_x(row.right() - 44.0);
        label_at(
            ui,
            name,
            Align2::LEFT_CENTER,
            &format!("{rank}. {}", session.world.snake(snake).name()),
            14.0,
            colour,
        );
        text_in(ui.painter(), row, Align2::RIGHT_CENTER, &score.to_string(), 14.0, colour);
    }
}

fn names(painter: &Painter, session: &Session, viewpoint: &Viewpoint, screen: Rect) {
    for snake in session.world.snakes().iter().filter(|snake| Some(snake.id()) != session.me) {
        let above = session.head(snake).map(|head| {
            viewpoint.project(lift(
                head + gullet_engine::arena::Vec2::Y * snake.radius() * 1.3,
                snake.radius() * 2.0,
            ))
        });
        if let Some(above) = above.filter(|&above| screen.contains(above)) {
            let room = Rect::from_center_size(above - vec2(0.0, 10.0), vec2(200.0, 16.0));
            text_in(
                painter,
                room,
                Align2::CENTER_CENTER,
                snake.name(),
                13.0,
                PAPER.gamma_multiply(0.8),
            );
        }
    }
}
