//! The file's own text: when it is asked for, or too broken to show in any other way.

use eframe::egui::{Button, Label, RichText, ScrollArea, TextEdit, Ui};
use gullet_engine::level::Kind;

use crate::document::Document;
use crate::style;
use crate::widgets::problem_link;

#[derive(Default)]
pub struct TextView {
    /// The text stays in view once it has been typed in, even when it can be read again.
    is_wanted: bool,
}

fn is_drawable(document: &Document) -> bool {
    document.reading().json().is_some() && document.reading().kind() != Kind::Pack
}

impl TextView {
    pub fn is_showing(&self, document: &Document) -> bool {
        self.is_wanted || !is_drawable(document)
    }

    pub fn toggle(&mut self) {
        self.is_wanted = !self.is_wanted;
    }

    pub fn show(&mut self, ui: &mut Ui, document: &mut Document) {
        let reading = document.reading();
        let is_readable = is_drawable(document);
        ui.horizontal(|ui| {
            self.is_wanted &=
                !ui.add_enabled(is_readable, Button::new("Back to the canvas")).clicked();
            if reading.kind() == Kind::Pack {
                ui.label("Once this is saved, the project shows the pack.");
            } else if !is_readable {
                ui.label("This file cannot be drawn until its text is mended.");
            }
        });
        let snippets = |ui: &mut Ui| {
            for problem in reading.problems() {
                let text = RichText::new(reading.render(problem, false)).monospace();
                ui.add(Label::new(text.color(style::severity(ui.visuals(), problem))).extend());
                problem_link(ui, problem.code);
            }
        };
        // Its height is fixed, so that the text does not jump while it is typed.
        ScrollArea::both()
            .id_salt("snippets")
            .max_height(130.0)
            .auto_shrink(false)
            .show(ui, snippets);
        let mut text = reading.source().text().to_owned();
        let field = TextEdit::multiline(&mut text)
            .id_salt(document.id())
            .code_editor()
            .desired_width(f32::INFINITY);
        let label = ui.weak("The file's text");
        let response =
            ScrollArea::vertical().show(ui, |ui| ui.add(field)).inner.labelled_by(label.id);
        if response.changed() {
            self.is_wanted = true;
            document.type_text(response.id, text);
        }
    }
}
