//! The storyboard, other ways to win, and repairs.

use eframe::egui::Key;
use egui_kittest::kittest::Queryable;
use serde_json::json;

use super::TestEditor;

/// The locked solution pushes the block along before it leaves, and `ULL` just leaves.
const ERRAND: &str = r#"{
  "rules": "snakebird",
  "grid": ["........", "........", ".E......", ".#######"],
  "snake": [[3, 2], [2, 2]],
  "blocks": [[[4, 2]]],
  "design": { "solution": "RRRULLLLL" }
}"#;

/// The locked solution eats the upper fruit first, and another does not.
const ORDER: &str = r#######"{
  "rules": "snakebird",
  "grid": ["..........", "....#...F.", ".....#.#..", "..........", "........F.", "######....", "####^^.FE.", "####.###.."],
  "snake": [[3, 2], [3, 3], [3, 4]],
  "design": { "solution": "RRRDDRUUURRUULDD", "require": [{ "before": [[8, 1], [8, 4]] }] }
}"#######;

fn editor_on(level: &str) -> TestEditor {
    TestEditor::with("level.json", level.as_bytes())
}

#[test]
fn the_storyboard_and_its_keys_lead_from_moment_to_moment() {
    let mut editor = editor_on(ERRAND);
    editor.click("Intended");
    editor.click("Storyboard");
    assert!(editor.shows("3. The block is pushed right to [7, 2]."));
    editor.click("Go to move 9");
    assert!(editor.shows("Move 9 of 9"));
    editor.keys(&[Key::PageUp]);
    assert!(editor.shows("Move 3 of 9"));
}

#[test]
fn a_shortcut_is_pointed_out_unasked_played_beside_the_locked_solution_and_locked_out() {
    let mut editor = editor_on(ERRAND);
    editor.wait_for(
        "The locked solution of 9 moves brings a block to [7, 2], and a win of 3 never does",
    );
    editor.wait_for("Yours brings a block to [7, 2], and this one of 3 moves never does.");
    editor.click("Play the way that does not bring a block to [7, 2]");
    editor.wait_for("The other way: move 3 of 3");
    assert!(editor.shows("Yours: move 9 of 9"));
    editor.click("Back to drawing");
    assert!(editor.shows("Canvas") && editor.shows("Move 0 of 9"));

    editor.click("Require: bring a block to [7, 2]");
    editor.wait_for("But it breaks a lock");
    assert_eq!(json!(editor.file().design)["require"], json!([{ "block_at": [7, 2] }]));
}

#[test]
fn a_repair_is_taken_in_one_step() {
    let mut editor = editor_on(ORDER);
    editor.wait_for("Repair: require/0");
    editor.click("Repair: require/0");
    editor.wait_until("the last repair", |it| it.shows("A: ") && !it.shows("Looking for repairs"));
    editor.harness.get_by_label_contains("A: ").click();
    editor.wait_for("The fewest possible");
    assert!(!editor.shows("A: "));
    editor.control(Key::Z);
    assert_eq!(editor.text(), ORDER);
}

#[test]
fn what_if_keeps_to_the_solution_and_says_what_stops_the_bypass() {
    let mut editor = editor_on(ORDER);
    editor.wait_for("But it breaks a lock");
    editor.click("What if");
    editor.wait_for("Green stops every bypass");
    assert!(editor.shows(", stops "));
    let best = editor.harness.query_all_by_label_contains(": par ").next().unwrap();
    best.click();
    editor.wait_until("the change", |it| it.text() != ORDER);
    editor.wait_until("the locks", |it| it.shows("holds"));
    assert!(!editor.shows("no longer wins"));
}

#[test]
fn requirements_are_put_in_order_and_forbidden_from_their_menus() {
    let mut editor = editor_on(ERRAND);
    editor.paint("a visit", &[[5, 2]]);
    editor.click("a mechanic");
    editor.click("Carry a block");
    let steps = json!([{ "visit": [5, 2] }, { "carry": "block" }]);
    let changes = [
        ("And then do 2", json!([{ "in_order": steps }])),
        ("Forbid it instead", json!([{ "never": { "in_order": steps } }])),
        ("Require it instead", json!([{ "in_order": steps }])),
        ("Allow any order", steps.clone()),
    ];
    for (item, expected) in changes {
        editor.wait_until("the locks", |it| it.shows("holds") && it.shows("OTHER WAYS"));
        editor.click("Change requirement 1");
        editor.click(item);
        assert_eq!(json!(editor.file().design)["require"], expected);
    }
}
