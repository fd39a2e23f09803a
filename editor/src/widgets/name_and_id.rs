//! A level's name and id, as two rows of a table.

use eframe::egui::{TextEdit, Ui};
use serde_json::Value;

use crate::document::{Document, set_header};

pub fn name_and_id_rows(ui: &mut Ui, document: &mut Document) {
    text_field(ui, document, "Name", "name");
    text_field(ui, document, "Id", "id");
}

/// One visit to the field is one step to undo. Left empty, the file's name stands in.
fn text_field(ui: &mut Ui, document: &mut Document, name: &str, key: &str) {
    let reading = document.reading();
    let mut text =
        reading.json().and_then(|level| level[key].as_str()).unwrap_or_default().to_owned();
    let default = reading.path().file_stem().unwrap_or_default().display().to_string();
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
