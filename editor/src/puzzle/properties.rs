//! The level's name, id, rules and size.

use eframe::egui::{Grid as Table, Ui};
use gullet_engine::puzzle::{PuzzleFile, Rules};

use super::grid::Grid;
use crate::document::Document;
use crate::style;
use crate::widgets::name_and_id_rows;

pub fn properties(ui: &mut Ui, document: &mut Document) {
    let Some(file) = document.reading().puzzle_file() else { return };
    let (rules, [columns, rows]) = (file.rules.unwrap_or_default(), file.size());
    style::section(ui, &format!("Level, {columns} × {rows}"));
    Table::new("properties").num_columns(2).show(ui, |ui| name_and_id_rows(ui, document));
    ui.horizontal(|ui| {
        ui.label("Rules");
        ui.spacing_mut().item_spacing.x = 2.0;
        for (offered, name) in [(Rules::Classic, "Classic"), (Rules::Snakebird, "Snakebird")] {
            if ui.selectable_label(rules == offered, name).clicked() && rules != offered {
                document.edit(|file: &mut PuzzleFile| {
                    file.rules = Some(offered);
                    file.set_snakes(file.all_snakes());
                });
            }
        }
    });
}
