//! What is drawn over the arena.

mod boxes;
mod leaderboard;
mod marks;
mod minimap;
mod teams;

use eframe::egui::{Align2, Color32, Painter, Rect, Ui, Vec2, vec2};
use gullet_engine::arena::Snake;

use super::net::Remote;
use super::power_ups::{active, style};
use super::session::Session;
use super::steering::{Steering, boost_button};
use crate::language::tr;
use crate::shell::{
    Icon, MissionList, PAPER, SUN, banner, button_side, hud_margin, icon_button, is_cramped,
    is_upright, joystick, label_at, muted, panel,
};

pub use boxes::{Choice, Outcome, game_over, run_figures, start_bigger};
pub use marks::marks;

const GAP: f32 = 6.0;
/// A window of at least this size has room for the missions during a run.
const ROOMY: Vec2 = vec2(760.0, 520.0);
/// The size of a power-up's timer.
const TIMER: Vec2 = vec2(56.0, 28.0);

fn score_panel(screen: Rect) -> Rect {
    let size = match (is_cramped(screen), screen.width() < 420.0) {
        (true, _) => vec2(80.0, 42.0),
        (false, true) => vec2(104.0, 60.0),
        (false, false) => vec2(128.0, 66.0),
    };
    Rect::from_min_size(screen.shrink(hud_margin(screen)).min, size)
}

pub fn pause_button(screen: Rect) -> Rect {
    let corner = score_panel(screen).left_bottom() + vec2(0.0, GAP);
    Rect::from_min_size(corner, Vec2::splat(button_side(screen)))
}

/// Says whether the pause button was pressed.
pub fn overlay(
    ui: &Ui,
    session: &Session,
    steering: &Steering,
    missions: &MissionList,
    lesson: Option<&str>,
) -> bool {
    let screen = ui.max_rect();
    let (room, pause) = (screen.shrink(hud_margin(screen)), pause_button(screen));
    let Some(me) = session.my_snake() else { return false };
    score(ui, me);
    let ranking = room.with_min_x(score_panel(screen).right() + GAP);
    let round = session.world.round();
    let mut below_ranking = GAP
        + match round {
            Some(round) => teams::scores(ui, session, round, ranking),
            None => leaderboard::leaderboard(ui, session, ranking),
        };
    if let Some(remote) = &session.remote {
        let lines = Rect::from_min_size(pause.left_bottom() + vec2(0.0, GAP), vec2(90.0, 32.0));
        server_status(ui, remote, lines);
        below_ranking = below_ranking.max(if is_upright(screen) { lines.bottom() } else { 0.0 });
    }
    let feed = room.with_min_y(below_ranking).with_min_x(room.left().max(room.right() - 290.0));
    leaderboard::feed(ui, session, feed);
    if screen.width() >= ROOMY.x && screen.height() >= ROOMY.y {
        let corner = score_panel(screen).right_top() + vec2(GAP, 0.0);
        missions.show_in(ui, Rect::from_min_size(corner, vec2(290.0, 0.0)));
    }
    map_and_controls(ui, session, steering);

    // The timers stand on the minimap. News goes above them, or else between that and the boost button.
    let timers = room.with_max_y(room.bottom() - minimap::side(room) - GAP);
    let aside = 2.4 * boost_button(screen).1 + GAP;
    let news = match is_upright(screen) {
        true => timers.with_max_y(timers.bottom() - TIMER.y - 2.0 * GAP),
        false => room.shrink2(vec2(aside.max(minimap::side(room) + GAP), room.height() * 0.04)),
    };
    if !me.is_alive() {
        if let Some(round) = round.filter(|it| it.is_over) {
            teams::result(ui, session, round);
        } else if session.death.is_none() {
            banner(ui, news, tr("arena-waiting"), PAPER);
        }
        return false;
    }
    let line = session.news.line().map(|line| (line, SUN)).or(lesson.map(|it| (it, PAPER)));
    line.into_iter().for_each(|(text, colour)| banner(ui, news, text, colour));

    icon_button(ui, pause, Icon::Pause, &format!("{} ({})", tr("pause"), tr("key-escape")))
        .clicked()
}

/// The minimap, and for a living snake its power-ups' timers and its controls for touch.
pub fn map_and_controls(ui: &Ui, session: &Session, steering: &Steering) {
    let (screen, painter) = (ui.max_rect(), ui.painter());
    let room = screen.shrink(hud_margin(screen));
    minimap::paint(painter, session, room);
    let Some(me) = session.my_snake().filter(|me| me.is_alive()) else { return };
    power_up_timers(ui, me, room.with_max_y(room.bottom() - minimap::side(room) - GAP));
    if steering.is_by_touch(screen) {
        boost(painter, me, screen);
    }
    steering.joystick.into_iter().for_each(|it| joystick(painter, it, session.colour(me.id())));
}

fn score(ui: &Ui, me: &Snake) {
    let whole = score_panel(ui.max_rect());
    let (room, size) = (panel(ui.painter(), whole), (whole.height() * 0.3).round());
    label_at(ui, room, Align2::LEFT_TOP, &tr!("score", score = me.ranked_score()), size, PAPER);
    label_at(
        ui,
        room,
        Align2::LEFT_BOTTOM,
        &tr!("arena-length", length = me.length()),
        size - 3.0,
        muted(),
    );
}

fn server_status(ui: &Ui, remote: &Remote, room: Rect) {
    if let Some(people) = remote.remote_world.overview().map(|overview| overview.people()) {
        let text = tr!("online-people", count = people);
        label_at(ui, room, Align2::LEFT_TOP, &text, 13.0, PAPER);
    }
    let ping = tr!("online-ping", count = (remote.remote_world.ping() * 1000.0).round());
    label_at(ui, room, Align2::LEFT_BOTTOM, &ping, 13.0, muted());
}

/// In a row from the bottom left of `room`.
fn power_up_timers(ui: &Ui, me: &Snake, room: Rect) {
    for (index, (effect, seconds)) in (0_u8..).zip(active(me)) {
        let corner = room.left_bottom() + vec2(f32::from(index) * (TIMER.x + GAP), -TIMER.y);
        let (chip, style) = (Rect::from_min_size(corner, TIMER), style(effect));
        panel(ui.painter(), chip);
        style.icon.paint(ui.painter(), chip.left_center() + vec2(15.0, 0.0), 8.0, style.colour);
        let figure = chip.with_min_x(chip.left() + 26.0).shrink2(vec2(3.0, 0.0));
        label_at(
            ui,
            figure,
            Align2::CENTER_CENTER,
            &format!("{}", seconds.ceil()),
            16.0,
            style.colour,
        );
    }
}

fn boost(painter: &Painter, me: &Snake, screen: Rect) {
    let ((centre, radius), white) =
        (boost_button(screen), |share| Color32::WHITE.gamma_multiply(share));
    painter.circle(
        centre,
        radius,
        white(if me.is_boosting() { 0.5 } else { 0.18 }),
        (2.0, white(0.5)),
    );
    Icon::Bolt.paint(painter, centre, radius * 0.5, if me.score() > 0 { SUN } else { muted() });
}
