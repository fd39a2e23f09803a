//! What is wrong with a level's file, in place of the level.

use eframe::egui::{Color32, Label, RichText, ScrollArea, Ui};
use gullet_engine::level::Reading;

use super::{MUTED, PAPER, label, page};

/// Says whether to go back.
pub fn problems_page(ui: &mut Ui, reading: &Reading) -> bool {
    page(ui, "This level has problems", 1200.0, |ui| {
        label(ui, "Mend the file and save it, and it will load here by itself.", 16.0, MUTED);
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
