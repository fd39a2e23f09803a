//! Undo, deaths, hints and files that change.

use eframe::egui::Key;
use gullet_engine::puzzle::Status;

use super::{STROLL, Seat, arrow, key, tap};

#[test]
fn no_key_of_a_slow_frame_is_lost_and_the_picture_catches_up() {
    let mut seat = Seat::with(STROLL);
    let moves = "RRULDRRUL";
    seat.frame(moves.chars().flat_map(|letter| tap(arrow(letter))));
    let mut patient = Seat::with(STROLL);
    for letter in moves.split_inclusive(|_| true) {
        patient.walk(letter);
        patient.pass(0.5);
    }
    assert!(seat.moves().len() > 5);
    assert_eq!(seat.moves(), patient.moves());

    assert!(!seat.session().animator.timeline.is_idle());
    seat.pass(0.8);
    assert!(seat.session().animator.timeline.is_idle());
}

#[test]
fn undo_and_redo_retrace_the_moves_and_a_restart_can_be_undone() {
    let mut seat = Seat::with(STROLL);
    seat.walk("RRR");
    for (key, moves) in
        [(Key::U, "RR"), (Key::U, "R"), (Key::Y, "RR"), (Key::R, ""), (Key::U, "RR")]
    {
        seat.tap(key);
        assert_eq!(seat.moves(), moves);
    }
}

#[test]
fn holding_undo_rewinds() {
    let mut seat = Seat::with(STROLL);
    seat.walk("RRRR");
    seat.frame([key(Key::U, true)]);
    seat.pass(0.2);
    assert_eq!(seat.moves(), "RRR");
    seat.pass(0.6);
    assert_eq!(seat.moves(), "");
}

#[test]
fn a_death_stays_until_it_is_undone() {
    let mut seat = Seat::with(STROLL);
    seat.walk("ULL");
    seat.wait_for("Whoops!");
    seat.walk("RR");
    seat.pass(3.0);
    assert_eq!((seat.status(), seat.moves().as_str()), (Status::Dead, "ULL"));
    seat.tap(Key::Enter);
    assert_eq!((seat.status(), seat.moves().as_str()), (Status::Playing, "UL"));
}

#[test]
fn a_hint_gives_the_next_move_and_goes_once_a_move_is_made() {
    let mut seat = Seat::with(STROLL);
    seat.tap(Key::H);
    seat.wait_for("Try going right.");
    seat.walk("R");
    assert!(!seat.shows("Try going"));
}

#[test]
fn a_blocked_portal_says_why_until_the_move_is_undone() {
    let level = r#"{ "rules": "snakebird", "grid": ["........", "..O.#O.E", ".#######"], "snake": [[1, 1], [0, 1]] }"#;
    let mut seat = Seat::with(level);
    seat.walk("R");
    seat.wait_for("The portal's other end is blocked by a wall.");
    seat.tap(Key::U);
    seat.walk("U");
    assert!(!seat.shows("is blocked"));
}

#[test]
fn a_level_too_large_to_prove_gets_a_hint_with_the_best_so_far_and_its_bound() {
    let corridor = [".".repeat(40), ".".repeat(40), format!("{:.>40}", "E"), "#".repeat(40)];
    let grid: Vec<_> = corridor.iter().cycle().take(12).collect();
    let snakes = [2, 6, 10].map(|row| [[3, row], [2, row], [1, row]]);
    let solution = [1, 2, 3].map(|snake| format!("{snake}{}", "R".repeat(36))).concat();
    let level = serde_json::json!({
        "rules": "snakebird", "grid": grid, "snakes": snakes, "design": { "par": 108, "solution": solution }
    });
    let mut seat = Seat::with(&level.to_string());
    seat.tap(Key::H);
    seat.wait_for("No way has fewer than");
    assert!(seat.shows("That wins in 108 moves."));
}

#[test]
fn in_a_lost_position_a_hint_offers_the_way_back() {
    let grid = r###"["..F..E", ".#..##", ".#..##", ".#..##", ".#..##", ".#####"]"###;
    let mut seat = Seat::with(&format!(r#"{{ "grid": {grid}, "snake": [[1, 0], [0, 0]] }}"#));
    seat.walk("RDR");
    seat.tap(Key::H);
    seat.wait_for("2 undos will get you back on track");
    seat.click("Go back");
    assert_eq!(seat.moves(), "R");
}

#[test]
fn a_file_is_reloaded_when_it_changes_and_its_problems_are_shown() {
    let mut seat = Seat::with(STROLL);
    seat.walk("R");
    seat.pass(1.0);
    assert_eq!(seat.moves(), "R");

    std::fs::write(seat.level_file(), STROLL.replace('F', "?")).unwrap();
    seat.wait_for("level.json:1:");

    std::fs::write(seat.level_file(), STROLL.replace("F..E", "E...")).unwrap();
    seat.wait_for("par 2");
    seat.walk("RR");
    assert_eq!(seat.status(), Status::Won);
}

#[test]
fn undoing_a_restart_after_a_death_shows_the_death_again() {
    let mut seat = Seat::with(STROLL);
    seat.walk("ULL");
    seat.wait_for("Whoops!");
    seat.tap(Key::R);
    seat.pass(1.0);
    assert!(!seat.shows("Whoops!") && seat.session().animator.death().is_none());
    seat.tap(Key::U);
    seat.pass(1.0);
    assert!(seat.shows("Whoops!") && seat.session().animator.death().is_some());
}

#[test]
fn the_marker_of_the_chosen_snake_keeps_off_other_snakes() {
    use gullet_engine::puzzle::Direction::{Right, Up};
    let level = r#####"{ "rules": "snakebird", "grid": ["...E", "....", "....", "####"],
        "snakes": [[[1, 2], [0, 2]], [[1, 1], [0, 1]]] }"#####;
    let seat = Seat::with(level);
    let sides = [0, 1].map(|snake| crate::puzzle::marker_side(seat.session().game.state(), snake));
    assert_eq!(sides, [Right, Up]);
}
