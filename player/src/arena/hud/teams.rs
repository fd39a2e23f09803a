//! The teams' scores during a round, and its result.

use eframe::egui::{Align2, Rect, Ui, vec2};
use gullet_engine::arena::{Round, TICKS_PER_SECOND};

use crate::arena::session::Session;
use crate::arena::teams::{TEAM_SKINS, team_name};
use crate::clock::duration;
use crate::language::{number, tr};
use crate::shell::{
    BOX_WIDTH, Icon, PAPER, dialog, dialog_heading, figures, is_cramped, label_at, muted, note,
    panel, panel_padding,
};

/// In place of the leaderboard, at the top right of `room`. Returns where it ends.
pub(super) fn scores(ui: &Ui, session: &Session, round: Round, room: Rect) -> f32 {
    let (screen, scores) = (ui.max_rect(), session.world.team_scores());
    let (height, size) = if is_cramped(screen) { (16.0, 11.0) } else { (24.0, 16.0) };
    let whole = vec2(
        room.width().min(13.0 * size),
        (scores.len() + 1) as f32 * height + 2.0 * panel_padding(screen).y,
    );
    let whole = Align2::RIGHT_TOP.align_size_within_rect(whole, room);
    let mut row = panel(ui.painter(), whole);
    row.set_height(height);
    let left = if round.is_over { 0 } else { round.ticks_left + u64::from(TICKS_PER_SECOND) - 1 };
    label_at(ui, row, Align2::CENTER_CENTER, &duration(left), size, PAPER);
    for (team, &score) in scores.iter().enumerate() {
        row = row.translate(vec2(0.0, height));
        let (colour, (name, figure)) =
            (TEAM_SKINS[team].colour(0), row.split_left_right_at_fraction(0.66));
        if session.my_snake().is_some_and(|me| me.team() == Some(team)) {
            Icon::Person.paint(
                ui.painter(),
                row.left_center() + vec2(size * 0.3, 0.0),
                size * 0.42,
                PAPER,
            );
        }
        label_at(
            ui,
            name.with_min_x(name.left() + size),
            Align2::LEFT_CENTER,
            team_name(team),
            size,
            colour,
        );
        label_at(ui, figure, Align2::RIGHT_CENTER, &number(score), size, PAPER);
    }
    whole.bottom()
}

/// It has no buttons, since the next round begins by itself.
pub(super) fn result(ui: &Ui, session: &Session, round: Round) {
    dialog(ui, "round", BOX_WIDTH, |ui| {
        match session.world.leading_team() {
            Some(team) => dialog_heading(
                ui,
                &tr!("team-wins", team = team_name(team)),
                TEAM_SKINS[team].colour(0),
            ),
            None => dialog_heading(ui, tr("reef-draw"), PAPER),
        }
        let scores = session.world.team_scores().iter().enumerate();
        figures(ui, &Vec::from_iter(scores.map(|(team, &score)| (team_name(team), number(score)))));
        note(
            ui,
            &tr!("team-next-round", count = round.ticks_left.div_ceil(TICKS_PER_SECOND.into())),
            muted(),
        );
    });
}
