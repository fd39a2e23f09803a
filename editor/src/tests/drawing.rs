//! Tools, resizing and undo.

use eframe::egui::{Key, Modifiers, PointerButton};
use egui_kittest::kittest::Queryable;
use gullet_engine::puzzle::Cell;

use super::{LEVEL, TestEditor};
use crate::puzzle::Grid;

fn cells<const N: usize>(cells: [[i16; 2]; N]) -> Vec<Cell> {
    cells.map(|[x, y]| Cell::new(x, y)).into()
}

#[test]
fn a_fast_stroke_leaves_no_gaps_and_is_one_step_to_undo() {
    let mut editor = TestEditor::new();
    editor.paint("Wall", &[[0, 0], [4, 0], [4, 1]]);
    editor.paint("Spikes", &[[6, 2]]);
    assert_eq!(editor.file().grid, ["#####..", "....#..", "...F.E^", ".######"]);

    editor.control(Key::Z);
    assert_eq!(editor.file().grid, ["#####..", "....#..", "...F.E.", ".######"]);
    editor.control(Key::Z);
    assert_eq!(editor.text(), LEVEL);
    editor.control(Key::Y);
    assert_eq!(editor.file().grid[0], "#####..");
}

#[test]
fn a_stroke_that_changes_nothing_is_no_step() {
    let mut editor = TestEditor::new();
    editor.paint("Wall", &[[1, 3], [6, 3]]);
    assert!(!editor.document().can_undo());
}

#[test]
fn a_snake_is_dragged_from_its_head_and_stops_at_walls() {
    let mut editor = TestEditor::new();
    editor.paint("Snake", &[[2, 0], [2, 2], [0, 2], [1, 2], [1, 3]]);
    assert_eq!(editor.file().all_snakes(), [cells([[2, 0], [2, 1], [2, 2], [1, 2]])]);
}

#[test]
fn the_right_button_erases_a_body_before_a_tile() {
    let mut editor = TestEditor::new();
    editor.drag(PointerButton::Secondary, &[[0, 2], [0, 3], [1, 3]]);
    assert_eq!(editor.file().all_snakes(), [cells([[1, 2]])]);
    assert_eq!(editor.file().grid[3], "..#####");
}

#[test]
fn the_snakebird_rules_bring_more_snakes_blocks_portals_and_water() {
    let mut editor = TestEditor::new();
    editor.click("Snakebird");
    editor.paint("Portal", &[[0, 0], [1, 0]]);
    editor.paint("Water", &[[3, 3]]);
    editor.paint("Block", &[[6, 2], [6, 1]]);
    editor.click("Snake");
    editor.paint("New snake", &[[1, 1], [0, 1]]);
    editor.control(Key::S);
    editor.reopen("level.json");
    assert_eq!(editor.file().grid, ["OO.....", ".......", "...F.E.", ".##~###"]);
    assert_eq!(editor.file().snakes, [cells([[1, 2], [0, 2]]), cells([[1, 1], [0, 1]])]);
    assert_eq!(editor.file().blocks, [cells([[6, 2], [6, 1]])]);
    assert!(editor.document().reading().puzzle().is_some());
}

#[test]
fn resizing_at_any_side_keeps_everything_in_its_place() {
    let level = LEVEL.replace(r#""mood": "calm""#, r#""cellMaterials": {"2,3": "stone"}"#);
    let mut editor = TestEditor::with("level.json", level.as_bytes());
    editor.click("Add a column on the left");
    editor.click("Remove the row at the top");
    editor.click("Remove the column on the right");
    editor.click("Add a row at the bottom");
    assert_eq!(editor.file().grid, [".......", "....F.E", "..#####", "......."]);
    assert_eq!(editor.file().all_snakes(), [cells([[2, 1], [1, 1]])]);
    assert_eq!(Vec::from_iter(editor.file().cell_materials.keys()), ["3,2"]);

    editor.click("Remove the column on the left");
    editor.click("Remove the column on the left");
    assert_eq!(editor.file().size(), [6, 4], "the snake's tail is in the way");
    (0..5).for_each(|_| editor.control(Key::Z));
    assert_eq!(editor.text(), level);
}

#[test]
fn a_visit_to_a_field_is_one_step_and_its_digits_choose_no_tool() {
    let mut editor = TestEditor::new();
    editor.harness.get_all_by_label("Id").last().unwrap().focus();
    editor.harness.run_steps(2);
    editor.type_text("walk-");
    editor.press(Modifiers::NONE, Key::Num2);
    editor.type_text("2");
    assert_eq!(editor.file().header.id.as_deref(), Some("walk-2"));

    editor.drag(PointerButton::Primary, &[[0, 0]]);
    assert_eq!(editor.file().grid[0], "#......");
    (0..2).for_each(|_| editor.control(Key::Z));
    assert_eq!(editor.text(), LEVEL);
}

#[test]
fn lines_rectangles_and_fills_draw_only_their_last_shape() {
    let mut editor = TestEditor::new();
    editor.paint("Line", &[[0, 0], [3, 1], [6, 0], [2, 0]]);
    editor.click("Spikes");
    editor.paint("Rectangle", &[[6, 0], [0, 3], [4, 1]]);
    assert_eq!(editor.file().grid, ["###.^^^", "....^^^", "...F.E.", ".######"]);

    editor.click("Wall");
    editor.click("Stone");
    editor.paint("Fill", &[[5, 1]]);
    assert_eq!(editor.file().grid[..2], ["###.###", "....###"]);
    assert_eq!(editor.file().cell_materials.len(), 6);
}

#[test]
fn the_picker_takes_a_tile_with_its_material() {
    let level = LEVEL.replace(r#""mood": "calm""#, r#""cellMaterials": {"2,3": "metal"}"#);
    let mut editor = TestEditor::with("level.json", level.as_bytes());
    editor.click("Fruit");
    editor.paint("Picker", &[[2, 3]]);
    editor.drag(PointerButton::Primary, &[[0, 0]]);
    assert_eq!(editor.file().materials()(Cell::new(0, 0)), gullet_engine::puzzle::Material::Metal);
}

#[test]
fn zooming_enlarges_the_canvas_and_fitting_brings_it_back() {
    let mut editor = TestEditor::new();
    let height = |editor: &TestEditor| editor.harness.get_by_label("Canvas").rect().height();
    let fitted = height(&editor);
    editor.keys(&[Key::Plus]);
    assert!(height(&editor) > fitted * 1.2);
    editor.keys(&[Key::F]);
    assert_eq!(height(&editor), fitted);
}
