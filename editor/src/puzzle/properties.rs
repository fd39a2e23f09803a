//! The level's name, id, credit, rules and size, and the words that it shows a player.

use eframe::egui::{Grid as Table, TextEdit, Ui};
use gullet_engine::puzzle::{PuzzleFile, Rules};

use super::grid::Grid;
use crate::document::Document;
use crate::style;
use crate::widgets::header_rows;

const RULES: [(Rules, &str, &str); 3] = [
    (Rules::Classic, "Classic", "One snake, which can step onto spikes"),
    (
        Rules::Snakebird,
        "Snakebird",
        "Also several snakes, blocks, portals, water and your own tiles",
    ),
    (Rules::Snakefall, "Snakefall", "As Snakebird, but with the portals of the fans' editor"),
];

pub fn properties(ui: &mut Ui, document: &mut Document) {
    let Some(file) = document.reading().puzzle_file() else { return };
    let (rules, [columns, rows]) = (file.rules.unwrap_or_default(), file.size());
    style::section(ui, &format!("Level, {columns} × {rows}"));
    Table::new("properties").num_columns(2).show(ui, |ui| header_rows(ui, document));
    ui.label("Rules");
    ui.horizontal(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (1.0, 4.0);
        for (offered, name, tip) in RULES {
            let button = ui.selectable_label(rules == offered, name).on_hover_text(tip);
            if button.clicked() && rules != offered {
                document.edit(|file: &mut PuzzleFile| {
                    file.rules = Some(offered);
                    file.set_snakes(file.all_snakes());
                });
            }
        }
    });
    words_for_players(ui, document);
}

fn words_for_players(ui: &mut Ui, document: &mut Document) {
    let Some(file) = document.reading().puzzle_file() else { return };
    let outro = file.outro.clone().unwrap_or_default();
    let (intro, hints) = (file.intro.clone().unwrap_or_default(), file.hints.join("\n"));
    text_box(ui, document, ["Intro", "A line shown as it starts"], intro, |file, text| {
        file.intro = Some(text).filter(|text| !text.is_empty());
    });
    text_box(ui, document, ["Outro", "A line shown once it is won"], outro, |file, text| {
        file.outro = Some(text).filter(|text| !text.is_empty());
    });
    text_box(ui, document, ["Hints", "One to a line, before the solver's"], hints, |file, text| {
        file.hints = text.split('\n').filter(|_| !text.is_empty()).map(str::to_owned).collect();
    });
}

/// One visit to it is one step to undo.
fn text_box(
    ui: &mut Ui,
    document: &mut Document,
    [name, hint]: [&str; 2],
    mut text: String,
    set: fn(&mut PuzzleFile, String),
) {
    let label = ui.label(name);
    let field = TextEdit::multiline(&mut text).id_salt(name).desired_rows(1).hint_text(hint);
    let response = ui.add(field).labelled_by(label.id);
    if response.gained_focus() {
        document.end_gesture();
    }
    if response.changed() {
        document.gesture(response.id, |file| set(file, text));
    }
}
