//! What is drawn over a run: how the goal stands.

use eframe::egui::{Align2, Rect, Ui, Vec2, vec2};
use gullet_engine::arena::TICKS_PER_SECOND;
use gullet_engine::goal::{Reach, Referee};

use super::wording::{medal_name, seconds};
use crate::clock::duration;
use crate::language::tr;
use crate::shell::{
    ALARM, PAPER, SUN, button_side, hud_margin, is_cramped, label_at, medal_colour, meter, muted,
    panel,
};

const GAP: f32 = 6.0;
/// The clock turns red for the last of a time limit.
const HURRY_TICKS: u64 = 5 * TICKS_PER_SECOND as u64;
pub fn pause_button(screen: Rect) -> Rect {
    Align2::RIGHT_TOP
        .align_size_within_rect(Vec2::splat(button_side(screen)), screen.shrink(hud_margin(screen)))
}

/// The task, the clock, and how much has been done toward the next medal.
pub fn standing(ui: &Ui, referee: &Referee, task: &str) {
    let (screen, goal, [amount, needed]) = (ui.max_rect(), referee.goal(), referee.progress());
    let room = screen.shrink(hud_margin(screen)).with_max_x(pause_button(screen).left() - GAP);
    let (size, height) = if is_cramped(screen) { (13.0, 54.0) } else { (17.0, 78.0) };
    let inside =
        panel(ui.painter(), Rect::from_min_size(room.min, vec2(room.width().min(330.0), height)));
    let (words, bar) = inside.split_top_bottom_at_y(inside.bottom() - 7.0);
    let words = words.with_max_y(words.bottom() - 3.0);
    label_at(ui, words, Align2::LEFT_TOP, task, size, PAPER);

    let next = goal.marks().into_iter().find(|&(_, mark)| !goal.is_timed() && amount < mark.into());
    let aim = next.map_or(needed, |(_, mark)| mark.into());
    let (count, clock) = words.split_left_right_at_fraction(0.68);
    if !matches!(goal.reach, Some(Reach::Place | Reach::Rival)) {
        let mut text = tr!("of-total", number = amount, total = aim);
        text.extend(referee.medal().map(|won| format!("  ·  {}", medal_name(won))));
        label_at(
            ui,
            count,
            Align2::LEFT_BOTTOM,
            &text,
            size,
            referee.medal().map_or(muted(), medal_colour),
        );
    }
    let is_late = referee.ticks_left().is_some_and(|left| left < HURRY_TICKS);
    let time = match referee.ticks_left() {
        Some(left) if !goal.is_timed() => duration(left + u64::from(TICKS_PER_SECOND) - 1),
        _ => seconds(referee.ticks()),
    };
    label_at(ui, clock, Align2::RIGHT_BOTTOM, &time, size, if is_late { ALARM } else { PAPER });
    // A timed goal's bar is the time that is left for the best medal that can still be won.
    let deadline = goal
        .marks()
        .into_iter()
        .map(|(medal, mark)| (medal, u64::from(mark * TICKS_PER_SECOND)))
        .rfind(|it| referee.ticks() <= it.1);
    match deadline.filter(|_| goal.is_timed()) {
        Some((medal, ticks)) => meter(
            ui.painter(),
            bar,
            1.0 - referee.ticks() as f32 / ticks as f32,
            medal_colour(medal),
        ),
        None => meter(
            ui.painter(),
            bar,
            amount as f32 / aim.max(1) as f32,
            next.map_or(SUN, |it| medal_colour(it.0)),
        ),
    }
}
