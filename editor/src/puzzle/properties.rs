//! The level's id, name, rules and size.

use eframe::egui::{Grid as Table, TextEdit, Ui};
use gullet_engine::level::Header;
use gullet_engine::puzzle::Rules;

use super::section;
use crate::document::{Document, Grid};

pub fn properties(ui: &mut Ui, document: &mut Document) {
    let Some(file) = document.reading().puzzle_file() else { return };
    let (rules, [columns, rows]) = (file.rules.unwrap_or_default(), file.size());
    section(ui, "Level");
    Table::new("properties").num_columns(2).spacing([12.0, 6.0]).show(ui, |ui| {
        text_field(ui, document, "Name", |header| &mut header.name);
        text_field(ui, document, "Id", |header| &mut header.id);
        ui.label("Rules");
        ui.horizontal(|ui| {
            for (offered, name) in [(Rules::Classic, "Classic"), (Rules::Snakebird, "Snakebird")] {
                if ui.selectable_label(rules == offered, name).clicked() && rules != offered {
                    document.end_gesture();
                    document.edit(|file| {
                        file.rules = Some(offered);
                        file.set_snakes(file.all_snakes());
                    });
                    document.end_gesture();
                }
            }
        });
        ui.end_row();
        ui.label("Size");
        ui.label(format!("{columns} × {rows}"));
    });
    ui.separator();
}

/// One visit to the field is one step to undo. Left empty, the file's name stands in.
fn text_field(
    ui: &mut Ui,
    document: &mut Document,
    name: &str,
    field: fn(&mut Header) -> &mut Option<String>,
) {
    let mut header =
        document.reading().puzzle_file().map(|file| file.header.clone()).unwrap_or_default();
    let mut text = field(&mut header).take().unwrap_or_default();
    let default =
        document.reading().path().file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let label = ui.label(name);
    let response = ui.add(TextEdit::singleline(&mut text).hint_text(default)).labelled_by(label.id);
    if response.gained_focus() {
        document.end_gesture();
    }
    if response.changed() {
        document.edit(|file| *field(&mut file.header) = Some(text).filter(|text| !text.is_empty()));
    }
    ui.end_row();
}
