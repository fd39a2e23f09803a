//! A level's name, id and credit, as rows of a table.

use eframe::egui::{TextEdit, Ui};
use serde_json::Value;

use crate::document::{Document, set_header};

pub fn header_rows(ui: &mut Ui, document: &mut Document) {
    let file = document.reading().path().file_stem().unwrap_or_default().display().to_string();
    text_field(ui, document, ["Name", "name", &file]);
    text_field(ui, document, ["Id", "id", &file]);
    text_field(ui, document, ["Author", "author", "The pack's"]);
    text_field(ui, document, ["Licence", "licence", "The pack's"]);
}

/// The words round the goal of an arena or a reef.
pub fn story_rows(ui: &mut Ui, document: &mut Document) {
    text_field(ui, document, ["Intro", "intro", "A line shown with the goal"]);
    text_field(ui, document, ["Outro", "outro", "A line shown once it is won"]);
}

/// One visit to the field is one step to undo. `default` is shown while it is empty.
fn text_field(ui: &mut Ui, document: &mut Document, [name, key, default]: [&str; 3]) {
    let reading = document.reading();
    let mut text =
        reading.json().and_then(|level| level[key].as_str()).unwrap_or_default().to_owned();

    let label = ui.label(name);
    let response = ui.add(TextEdit::singleline(&mut text).hint_text(default)).labelled_by(label.id);
    if response.gained_focus() {
        document.end_gesture();
    }
    if response.changed() {
        document.gesture(response.id, |level: &mut Value| match level.as_object_mut() {
            Some(fields) if text.is_empty() => drop(fields.shift_remove(key)),
            _ => set_header(level, key, text.into()),
        });
    }
    ui.end_row();
}
