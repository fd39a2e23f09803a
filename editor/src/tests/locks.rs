//! Locking a design, and seeing it broken.

use eframe::egui::{Key, PointerButton};
use serde_json::json;

use super::TestEditor;

fn design(editor: &TestEditor) -> serde_json::Value {
    serde_json::to_value(&editor.file().design).unwrap()
}

#[test]
fn a_playtest_par_and_clicked_cells_become_locks() {
    let mut editor = TestEditor::new();
    editor.paint("Fruit", &[[4, 2]]);
    editor.keys(&[
        Key::F5,
        Key::ArrowRight,
        Key::ArrowRight,
        Key::ArrowRight,
        Key::ArrowRight,
        Key::F5,
    ]);
    editor.click("Lock these moves");
    editor.wait_for("Solvable in");
    editor.click("Lock par");
    editor.paint("a rest", &[[1, 3]]);
    editor.paint("an order", &[[3, 2]]);
    editor.drag(PointerButton::Primary, &[[4, 2]]);
    let require = json!([{ "rest_on": [1, 3] }, { "before": [[3, 2], [4, 2]] }]);
    assert_eq!(design(&editor), json!({ "par": 4, "solution": "RRRR", "require": require }));
}

#[test]
fn a_bypass_is_replayed_and_its_lock_can_be_removed() {
    let mut editor = TestEditor::new();
    editor.paint("a visit", &[[3, 1]]);
    editor.wait_for("Every solution must visit [3, 1], but one of 4 moves does not");
    editor.click("Show the bypass");
    editor.wait_for("Won.");
    assert!(editor.shows("Bypass"));
    editor.click("Unlock: 1. Must visit [3, 1]");
    assert_eq!(editor.text(), super::LEVEL);
}

#[test]
fn a_shortcut_breaks_the_par() {
    let mut editor = TestEditor::new();
    editor.paint("Wall", &[[4, 2]]);
    editor.wait_for("Solvable in 6");
    editor.click("Lock par");
    editor.paint("Eraser", &[[4, 2]]);
    editor.wait_for("Par was 6, now 4");
    assert!(!editor.shows("now 4:"));
}

#[test]
fn a_locked_solution_that_a_wall_breaks_is_mended_shown_and_locked_again() {
    let level =
        super::LEVEL.replace("\"grid\"", "\"design\": { \"solution\": \"RRRR\" }, \"grid\"");
    let mut editor = TestEditor::with("level.json", level.as_bytes());
    editor.wait_for("The fewest possible");
    editor.paint("Wall", &[[4, 2]]);
    editor.wait_for("But it breaks a lock");
    editor.wait_for("It has 6 moves, and differs in 1 place");
    editor.click("Show where it differs");
    assert!(editor.shows("Mended") && editor.shows(" of 6."));
    editor.click("Lock it");
    editor.wait_for("The fewest possible");
    assert!(!editor.shows("MENDED") && editor.shows("A solution of 6 moves wins"));
}
