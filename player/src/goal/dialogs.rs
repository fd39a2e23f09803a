//! The card that states a goal before a run and in its pauses, and the one that gives its result.

use eframe::egui::{Align2, Sense, Ui, vec2};
use gullet_engine::goal::{GoalSettings, Referee, RunEnding};

use super::wording::{figure_text, mark_text, medal_name, seconds};
use crate::language::{number, tr};
use crate::shell::{
    ALARM, PAPER, SUN, button_row, dialog_heading, figures, label_at, medal_colour, muted, note,
    paint_medal, shared_width, two_part_dialog,
};

/// What both cards say of the level.
pub struct Card<'a, T> {
    pub referee: &'a Referee,
    /// The figure of the best win so far.
    pub best: Option<u64>,
    /// Lines under the heading.
    pub lines: Vec<(String, eframe::egui::Color32)>,
    /// The first is the main one.
    pub buttons: Vec<(&'static str, T)>,
}

impl<T: Copy + PartialEq> Card<'_, T> {
    pub fn goal(&self, ui: &Ui, title: &str, help: &str) -> Option<T> {
        let summary = |ui: &mut Ui| {
            dialog_heading(ui, title, PAPER);
            self.words(ui);
        };
        let rest = |ui: &mut Ui| {
            let pressed = self.buttons(ui);
            note(ui, help, muted());
            pressed
        };
        two_part_dialog(ui, "goal", summary, rest).1
    }

    pub fn result(&self, ui: &Ui) -> Option<T> {
        let (referee, [amount, _]) = (self.referee, self.referee.progress());
        let summary = |ui: &mut Ui| {
            match (referee.medal(), referee.ending()) {
                (Some(medal), _) => dialog_heading(
                    ui,
                    &tr!("goal-won", medal = medal_name(medal)),
                    medal_colour(medal),
                ),
                (None, Some(RunEnding::OutOfTime)) => {
                    dialog_heading(ui, tr("goal-out-of-time"), ALARM);
                }
                (None, _) => dialog_heading(ui, tr("game-over"), ALARM),
            }
            self.words(ui);
        };
        let rest = |ui: &mut Ui| {
            let done = (referee.progress()[1] > 1).then(|| (tr("goal-reached"), number(amount)));
            figures(
                ui,
                &Vec::from_iter(done.into_iter().chain([(tr("time"), seconds(referee.ticks()))])),
            );
            self.buttons(ui)
        };
        two_part_dialog(ui, "result", summary, rest).1
    }

    fn words(&self, ui: &mut Ui) {
        let goal = self.referee.goal();
        self.lines
            .iter()
            .filter(|(line, _)| !line.is_empty())
            .for_each(|(line, colour)| note(ui, line, *colour));
        marks(ui, goal, self.best);
        if let Some(best) = self.best {
            note(ui, &tr!("map-best", best = figure_text(goal, best)), SUN);
        }
    }

    fn buttons(&self, ui: &mut Ui) -> Option<T> {
        let main = self.buttons[0].1;
        let rows = [&self.buttons[..1]].into_iter().chain(self.buttons[1..].chunks(2));
        rows.filter_map(|row| button_row(ui, row, |it| it == main)).last()
    }
}

/// Each medal beside its mark. Those that have not been won are faint.
fn marks(ui: &mut Ui, goal: &GoalSettings, best: Option<u64>) {
    let (marks, won) = (goal.marks(), best.and_then(|figure| goal.medal(figure)));
    let width = shared_width(ui, marks.len().max(1));
    ui.horizontal(|ui| {
        for (medal, mark) in marks {
            let (room, _) = ui.allocate_exact_size(vec2(width, 26.0), Sense::hover());
            let mut painter = ui.painter().clone();
            painter.multiply_opacity(if Some(medal) <= won { 1.0 } else { 0.55 });
            paint_medal(&painter, medal, room.left_center() + vec2(12.0, 0.0), 11.0);
            label_at(
                ui,
                room.with_min_x(room.left() + 28.0),
                Align2::LEFT_CENTER,
                &mark_text(goal, mark),
                16.0,
                medal_colour(medal),
            );
        }
    });
}
