//! What is wrong with a level's file, in place of the level.

use eframe::egui::{Color32, Label, RichText, ScrollArea, Ui};
use gullet_engine::level::{Code, Reading};

use super::{PAPER, label, muted, page};
use crate::language::tr;
use crate::platform::WATCHES_FILES;

/// A narrower window cannot show the lines of a file.
const NARROWEST: f32 = 640.0;

/// Whoever was sent the level cannot mend it, but can pass on what is wrong.
fn for_a_player(ui: &mut Ui, reading: &Reading) {
    label(ui, tr("problems-damaged"), 17.0, PAPER);
    label(ui, tr("problems-tell-them"), 15.0, muted());
    for problem in reading.problems().iter().filter(|problem| problem.is_error()) {
        let is_garbled = [Code::Syntax, Code::Quotes].into_iter().any(|code| problem.code == code);
        let cause = if is_garbled { tr("problems-garbled") } else { &problem.message };
        let placed = problem.line.map(|line| tr!("problems-line", line = line, cause = cause));
        label(ui, placed.as_deref().unwrap_or(cause), 14.0, muted());
    }
}

/// Says whether to go back.
pub fn problems_page(ui: &mut Ui, reading: &Reading) -> bool {
    page(ui, tr("problems-heading"), 1200.0, |ui| {
        if !WATCHES_FILES || ui.available_width() < NARROWEST {
            return for_a_player(ui, reading);
        }
        label(ui, tr("problems-mend"), 16.0, muted());
        ScrollArea::horizontal().show(ui, |ui| {
            for problem in reading.problems() {
                ui.add_space(14.0);
                let colour = if problem.is_error() { PAPER } else { Color32::KHAKI };
                ui.add(
                    Label::new(
                        RichText::new(reading.render(problem, false))
                            .monospace()
                            .size(14.0)
                            .color(colour),
                    )
                    .extend(),
                );
            }
        });
    })
}
