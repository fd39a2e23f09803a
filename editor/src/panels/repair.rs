//! The file's own text, for an arena or for a puzzle that is too broken to draw.

use eframe::egui::{Button, Label, RichText, ScrollArea, TextEdit, Ui};
use gullet_engine::level::Kind;

use crate::document::Document;
use crate::overlay;

#[derive(Default)]
pub struct Repair {
    /// The text stays in view while it is being typed in, even once it can be read.
    in_use: bool,
}

impl Repair {
    /// Says whether it is showing, in place of the canvas.
    pub fn show(&mut self, ui: &mut Ui, document: &mut Document) -> bool {
        let is_readable = document.reading().puzzle_file().is_some();
        if is_readable && !self.in_use {
            return false;
        }
        let is_arena = document.reading().kind() == Kind::Arena;
        let back = ui.horizontal(|ui| {
            let back = ui.add_enabled(is_readable, Button::new("Back to the canvas"));
            ui.label(if is_readable {
                "The file can be read now."
            } else if is_arena {
                "An arena is edited as text."
            } else {
                "This file cannot be drawn until its text is mended."
            });
            back
        });
        let reading = document.reading();
        ScrollArea::both().id_salt("snippets").max_height(170.0).auto_shrink(false).show(
            ui,
            |ui| {
                for problem in reading.problems() {
                    ui.add(
                        Label::new(
                            RichText::new(reading.render(problem, false))
                                .monospace()
                                .color(overlay::colour(problem)),
                        )
                        .extend(),
                    );
                }
            },
        );
        let mut text = reading.source().text().to_owned();
        let field = TextEdit::multiline(&mut text).code_editor().desired_width(f32::INFINITY);
        let label = ui.weak("The file's text");
        let response =
            ScrollArea::vertical().show(ui, |ui| ui.add(field)).inner.labelled_by(label.id);
        if response.changed() {
            document.edit_text(text);
        }
        self.in_use =
            (response.has_focus() || back.inner.contains_pointer()) && !back.inner.clicked();
        true
    }
}
