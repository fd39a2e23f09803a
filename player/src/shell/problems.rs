//! What is wrong with a level's file, in place of the level.

use eframe::egui::{Color32, Label, RichText, ScrollArea, Ui};
use gullet_engine::level::Reading;

use super::{MUTED, PAPER, label, page};
use crate::platform::IS_WEB;

/// Says whether to go back.
pub fn problems_page(ui: &mut Ui, reading: &Reading) -> bool {
    page(ui, "This level has problems", 1200.0, |ui| {
        let advice = if IS_WEB {
            "It cannot be played until its file is mended."
        } else {
            "Mend the file and save it, and it will load here by itself."
        };
        label(ui, advice, 16.0, MUTED);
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
