//! Moving, mirroring, copying and pasting.

use eframe::egui::{Event, Key, PointerButton};
use gullet_engine::puzzle::Cell;

use super::TestEditor;
use crate::puzzle::Grid;

const LOCKED: &str = r#"{
  "grid": [".......", ".......", "..F..E.", ".#####."],
  "snake": [[1, 2], [0, 2]],
  "cellMaterials": {"1,3": "stone"},
  "design": {"solution": "RRRR", "require": [{"visit": [2, 2]}]}
}"#;

fn locked_cell(editor: &TestEditor) -> Option<Cell> {
    editor.file().design.as_ref()?.require[0].visit?.cell()
}

#[test]
fn a_selection_carries_its_tiles_materials_bodies_and_locks_and_stops_at_the_edge() {
    let mut editor = TestEditor::with("level.json", LOCKED.as_bytes());
    editor.paint("Select", &[[0, 2], [2, 3]]);
    editor.drag(PointerButton::Primary, &[[1, 3], [6, 3], [2, 0]]);
    assert_eq!(editor.file().grid, ["...F...", "..##...", ".....E.", "...###."]);
    assert_eq!(editor.file().all_snakes(), [[Cell::new(2, 0), Cell::new(1, 0)]]);
    assert_eq!(Vec::from_iter(editor.file().cell_materials.keys()), ["2,1"]);
    assert_eq!(locked_cell(&editor), Some(Cell::new(3, 0)));
    editor.control(Key::Z);
    assert_eq!(editor.text(), LOCKED);
}

#[test]
fn a_mirrored_level_keeps_its_locks() {
    let mut editor = TestEditor::with("level.json", LOCKED.as_bytes());
    editor.keys(&[Key::X]);
    assert_eq!(editor.file().grid[2..], [".E..F..", ".#####."]);
    editor.wait_for("The fewest possible");
    assert!(editor.text().contains("LLLL"));
}

#[test]
fn a_resize_shifts_locks_and_will_not_cut_one_off() {
    let mut editor = TestEditor::with("level.json", LOCKED.replace("[2, 2]", "[2, 1]").as_bytes());
    (0..2).for_each(|_| editor.click("Remove the row at the top"));
    assert_eq!((editor.file().size(), locked_cell(&editor)), ([7, 3], Some(Cell::new(2, 0))));
}

#[test]
fn what_is_cut_is_pasted_where_it_is_put_down() {
    let mut editor = TestEditor::with("level.json", LOCKED.as_bytes());
    editor.paint("Select", &[[0, 2], [2, 3]]);
    editor.harness.event(Event::Cut);
    let text = editor.copied();
    assert!(editor.file().all_snakes().is_empty());

    editor.harness.event(Event::Paste(text));
    editor.keys(&[Key::X]);
    editor.drag(PointerButton::Primary, &[[5, 0]]);
    assert_eq!(editor.file().grid, ["....F..", "....##.", ".....E.", "...###."]);
    assert_eq!(editor.file().all_snakes(), [[Cell::new(5, 0), Cell::new(6, 0)]]);
}
