//! The verdict, and playing the level.

use eframe::egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

use super::{Desk, LEVEL};

#[test]
fn the_verdict_follows_each_stroke_and_is_never_that_of_an_older_level() {
    let mut desk = Desk::new();
    desk.wait_for("Solvable in 4 moves");
    assert!(desk.shows("RRRR"));

    desk.paint("Wall", &[[4, 0], [4, 2]]);
    assert!(!desk.shows("Solvable in"));
    desk.wait_for("Unsolvable");
    assert!(desk.shows("The exit is never reached with all fruit gone"));

    desk.control(Key::Z);
    assert!(!desk.shows("Unsolvable"));
    desk.wait_for("Solvable in 4 moves");
}

#[test]
fn painting_goes_on_while_a_search_that_cannot_finish_runs() {
    let mut desk = Desk::with("vast.json", include_bytes!("../../benches/vast.json"));
    desk.paint("Fruit", &[[20, 16]]);
    assert!(desk.file().grid[16].contains('F'));
    assert!(desk.shows("Solving…"));
    desk.control(Key::Period);
    assert!(desk.shows("The search was stopped"));
}

#[test]
fn an_invalid_level_says_what_it_lacks() {
    let mut desk = Desk::new();
    desk.paint("Eraser", &[[5, 2]]);
    assert!(desk.shows("Not a valid level") && desk.shows("no exit: draw one with Exit"));
    assert!(!desk.shows("`"));
}

#[test]
fn one_key_plays_the_level_and_returns() {
    let mut desk = Desk::new();
    desk.press(Modifiers::NONE, Key::F5);
    (0..4).for_each(|_| desk.press(Modifiers::NONE, Key::ArrowRight));
    desk.wait_for("Replay");
    assert!(!desk.shows("Canvas"));

    desk.press(Modifiers::NONE, Key::F5);
    assert!(desk.shows("Canvas"));
    assert_eq!(desk.text(), LEVEL);
}

/// A short snake that drops into the pit on the left is alive, and stays there.
const PIT: &str =
    r#"{ "grid": [".....E", "..####", "..####", "..####", ".#####"], "snake": [[2, 0]] }"#;

#[test]
fn the_timeline_marks_the_move_that_lost_and_solves_on_from_before_it() {
    let mut desk = Desk::with("pit.json", PIT.as_bytes());
    desk.keys(&[Key::ArrowRight, Key::ArrowLeft, Key::ArrowLeft, Key::ArrowUp]);
    desk.wait_for("Lost after move 3.");
    desk.keys(&[Key::Comma, Key::Comma, Key::F6]);
    desk.wait_for("Timeline RLRRR");
}

#[test]
fn an_unsolvable_level_offers_its_repairs() {
    let mut desk = Desk::new();
    desk.paint("Wall", &[[4, 0], [4, 2]]);
    desk.wait_for("Clear [4, 2]: par 4");
    desk.click("Clear [4, 2]: par 4");
    desk.wait_for("Solvable in 4 moves");
}

#[test]
fn what_if_tells_the_par_of_a_cell_and_a_click_applies_it() {
    let mut desk = Desk::new();
    desk.click("What if");
    desk.wait_for("Par with this tile here");
    let canvas = desk.harness.get_by_label("Canvas").rect();
    desk.harness.hover_at(canvas.lerp_inside([4.5 / 7.0, 2.5 / 4.0]));
    desk.wait_for("Par would be 6");
    desk.drag(eframe::egui::PointerButton::Primary, &[[4, 2]]);
    desk.wait_for("Solvable in 6 moves");
}

#[test]
fn the_figures_list_each_order_of_eating() {
    let level = r#"{ "grid": [".......", ".F...FE", ".######"], "snake": [[3, 1]] }"#;
    let mut desk = Desk::with("two.json", level.as_bytes());
    desk.wait_for("2 ORDERS OF EATING");
    assert!(desk.shows("[1, 1] [5, 1]") && desk.shows("[5, 1] [1, 1]"));
}
