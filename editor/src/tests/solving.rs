//! The verdict, and playing the level.

use eframe::egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

use super::{LEVEL, TestEditor};

#[test]
fn the_verdict_follows_each_stroke_and_is_never_that_of_an_older_level() {
    let mut editor = TestEditor::new();
    editor.wait_for("Solvable in 4 moves");
    assert!(editor.shows("RRRR"));

    editor.paint("Wall", &[[4, 0], [4, 2]]);
    assert!(!editor.shows("Solvable in"));
    editor.wait_for("Unsolvable");
    assert!(editor.shows("The exit is never reached with all fruit gone"));

    editor.control(Key::Z);
    assert!(!editor.shows("Unsolvable"));
    editor.wait_for("Solvable in 4 moves");
}

#[test]
fn painting_goes_on_while_a_search_that_cannot_finish_runs() {
    let mut editor = TestEditor::with("vast.json", include_bytes!("../../benches/vast.json"));
    editor.paint("Fruit", &[[20, 16]]);
    assert!(editor.file().grid[16].contains('F'));
    assert!(editor.shows("Solving…"));
    editor.control(Key::Period);
    assert!(editor.shows("The search was stopped"));
}

#[test]
fn an_invalid_level_says_what_it_lacks() {
    let mut editor = TestEditor::new();
    editor.paint("Eraser", &[[5, 2]]);
    assert!(editor.shows("Not a valid level") && editor.shows("no exit: draw one with Exit"));
    assert!(!editor.shows("`"));
}

#[test]
fn one_key_plays_the_level_and_returns() {
    let mut editor = TestEditor::new();
    editor.press(Modifiers::NONE, Key::F5);
    (0..4).for_each(|_| editor.press(Modifiers::NONE, Key::ArrowRight));
    editor.wait_for("Replay");
    assert!(!editor.shows("Canvas"));

    editor.press(Modifiers::NONE, Key::F5);
    assert!(editor.shows("Canvas"));
    assert_eq!(editor.text(), LEVEL);
}

/// A short snake that drops into the pit on the left is alive, and stays there.
const PIT: &str =
    r#"{ "grid": [".....E", "..####", "..####", "..####", ".#####"], "snake": [[2, 0]] }"#;

#[test]
fn the_timeline_marks_the_move_that_lost_and_solves_on_from_before_it() {
    let mut editor = TestEditor::with("pit.json", PIT.as_bytes());
    editor.keys(&[Key::ArrowRight, Key::ArrowLeft, Key::ArrowLeft, Key::ArrowUp]);
    editor.wait_for("Lost after move 3.");
    editor.keys(&[Key::Comma, Key::Comma, Key::F6]);
    editor.wait_for("Timeline RLRRR");
}

#[test]
fn an_unsolvable_level_offers_its_repairs() {
    let mut editor = TestEditor::new();
    editor.paint("Wall", &[[4, 0], [4, 2]]);
    editor.wait_for("Clear [4, 2]: par 4");
    editor.click("Clear [4, 2]: par 4");
    editor.wait_for("Solvable in 4 moves");
}

#[test]
fn what_if_tells_the_par_of_a_cell_and_a_click_applies_it() {
    let mut editor = TestEditor::new();
    editor.click("What if");
    editor.wait_for("Par with this tile here");
    let canvas = editor.harness.get_by_label("Canvas").rect();
    editor.harness.hover_at(canvas.lerp_inside([4.5 / 7.0, 2.5 / 4.0]));
    editor.wait_for("Par would be 6");
    editor.drag(eframe::egui::PointerButton::Primary, &[[4, 2]]);
    editor.wait_for("Solvable in 6 moves");
}

#[test]
fn the_figures_list_each_order_of_eating() {
    let level = r#"{ "grid": [".......", ".F...FE", ".######"], "snake": [[3, 1]] }"#;
    let mut editor = TestEditor::with("two.json", level.as_bytes());
    editor.wait_for("2 ORDERS OF EATING");
    assert!(editor.shows("[1, 1] [5, 1]") && editor.shows("[5, 1] [1, 1]"));
}
