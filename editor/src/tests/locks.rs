//! Locking a design, and seeing it broken.

use eframe::egui::{Key, PointerButton};
use serde_json::json;

use super::Desk;

fn design(desk: &Desk) -> serde_json::Value {
    serde_json::to_value(&desk.file().design).unwrap()
}

#[test]
fn a_playtest_par_and_clicked_cells_become_locks() {
    let mut desk = Desk::new();
    desk.paint("Fruit", &[[4, 2]]);
    desk.keys(&[
        Key::F5,
        Key::ArrowRight,
        Key::ArrowRight,
        Key::ArrowRight,
        Key::ArrowRight,
        Key::F5,
    ]);
    desk.click("Lock these moves");
    desk.wait_for("Solvable in");
    desk.click("Lock par");
    desk.paint("a rest", &[[1, 3]]);
    desk.paint("an order", &[[3, 2]]);
    desk.drag(PointerButton::Primary, &[[4, 2]]);
    let require = json!([{ "rest_on": [1, 3] }, { "before": [[3, 2], [4, 2]] }]);
    assert_eq!(design(&desk), json!({ "par": 4, "solution": "RRRR", "require": require }));
}

#[test]
fn a_bypass_is_replayed_and_its_lock_can_be_removed() {
    let mut desk = Desk::new();
    desk.paint("a visit", &[[3, 1]]);
    desk.wait_for("Every solution must visit [3, 1], but one of 4 moves does not");
    desk.click("Show the bypass");
    desk.wait_for("Won.");
    assert!(desk.shows("Bypass"));
    desk.click("Unlock: 1. Must visit [3, 1]");
    assert_eq!(desk.text(), super::LEVEL);
}

#[test]
fn a_shortcut_breaks_the_par() {
    let mut desk = Desk::new();
    desk.paint("Wall", &[[4, 2]]);
    desk.wait_for("Solvable in 6");
    desk.click("Lock par");
    desk.paint("Eraser", &[[4, 2]]);
    desk.wait_for("Par was 6, now 4");
    assert!(!desk.shows("now 4:"));
}
