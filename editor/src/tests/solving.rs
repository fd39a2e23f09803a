//! The verdict, and playing the level.

use eframe::egui::{Key, Modifiers};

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
    let rows =
        [vec![format!("{:.<40}", "E")], vec![".".repeat(40); 29], vec!["#".repeat(40)]].concat();
    let snakes =
        [5, 15, 25, 35].map(|head| (0..4).map(|back| [head - back, 29]).collect::<Vec<_>>());
    let mut level = serde_json::json!({ "rules": "snakebird", "grid": rows, "snakes": snakes });
    level["blocks"] = serde_json::json!([[[8, 29]], [[18, 29]]]);
    let mut desk = Desk::with("vast.json", level.to_string().as_bytes());
    desk.paint("Fruit", &[[20, 28]]);
    assert!(desk.file().grid[28].contains('F'));
    assert!(desk.shows("Solving…"));
}

#[test]
fn an_invalid_level_says_what_it_lacks() {
    let mut desk = Desk::new();
    desk.paint("Eraser", &[[5, 2]]);
    assert!(desk.shows("Not a valid level") && desk.shows("no exit"));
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
