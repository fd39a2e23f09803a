//! What a long puzzle needs: a kept place, checkpoints, the scrubber, walking to a cell, and zoom.

use eframe::egui::{Event, Key, Pos2, Rect, TouchPhase, pos2, vec2};
use egui_kittest::kittest::Queryable;
use gullet_engine::puzzle::{Cell, Status};
use serde_json::json;

use super::{STROLL, Seat, touch};
use crate::puzzle::on_screen;

/// A floor 60 cells long, with a fruit on it.
fn long_road() -> String {
    let row = |start: &str, end: &str| format!("{start:.<59}{end}");
    let grid = [row("", "."), row("", "."), row("......F", "E"), "#".repeat(60)];
    json!({ "grid": grid, "snake": [[3, 2], [2, 2], [1, 2]] }).to_string()
}

impl Seat {
    /// The middle of a cell on the screen, and its side.
    fn cell(&self, x: i16, y: i16) -> (Pos2, f32) {
        let screen = self.harness.state().games.puzzle.game.play.screen.as_ref().unwrap();
        on_screen(Cell::new(x, y), &screen.viewpoint().unwrap())
    }

    fn taps(&mut self, keys: impl IntoIterator<Item = Key>) -> String {
        keys.into_iter().for_each(|key| self.tap(key));
        self.moves()
    }
}

#[test]
fn a_half_played_level_survives_a_crash_with_its_undo_history_and_checkpoints() {
    let mut seat = Seat::with(STROLL);
    seat.walk("RU");
    seat.taps([Key::K, Key::R]);
    seat.walk("RRR");
    seat.tap(Key::U);
    seat.pass(0.3);

    let mut seat = seat.reopen();
    assert_eq!(seat.moves(), "RR");
    assert_eq!(seat.taps([Key::Y]), "RRR");
    assert_eq!(seat.taps([Key::U; 4]), "RU");
    assert_eq!(seat.taps([Key::U, Key::U, Key::J]), "RU");
}

#[test]
fn start_goes_on_in_the_level_that_was_played_last() {
    let mut seat = Seat::bundled();
    seat.click("Start");
    seat.tap(Key::N);
    seat.walk("R");
    seat.pass(0.3);
    let mut seat = seat.come_back();
    seat.click("Start");
    assert!(seat.shows(&super::title(1)) && seat.moves() == "R");
}

#[test]
fn a_level_that_is_won_or_has_changed_opens_at_its_start() {
    for (moves, later) in [("RRRRR", STROLL), ("RR", &STROLL.replace("F..E", ".F.E"))] {
        let mut seat = Seat::with(STROLL);
        seat.walk(moves);
        seat.pass(0.3);
        std::fs::write(seat.level_file(), later).unwrap();
        assert_eq!(seat.reopen().moves(), "");
    }
}

#[test]
fn a_level_that_is_opened_from_a_text_is_not_opened_again_while_its_file_stays_the_same() {
    let folder = tempfile::TempDir::new().unwrap();
    let file = folder.path().join("fan.txt");
    std::fs::write(&file, include_str!("../../../daily/puzzles.txt").lines().next().unwrap())
        .unwrap();
    let mut seat = Seat::new(&crate::level_set::LevelSet::open(&file).unwrap(), folder);
    seat.tap(Key::T);
    seat.pass(3.0);
    assert!(seat.shows("Moves so far"));
}

#[test]
fn going_back_and_playing_on_loses_no_checkpoint() {
    let mut seat = Seat::with(&long_road());
    for (moves, undos) in [("RRRR", 3), ("UR", 0)] {
        seat.walk(moves);
        seat.tap(Key::K);
        seat.taps(vec![Key::U; undos]);
    }
    seat.tap(Key::T);
    for (button, moves) in [("To 4", "RRRR"), ("To 3", "RUR")] {
        seat.pass(0.6);
        seat.click(button);
        assert_eq!(seat.moves(), moves);
    }
    seat.click("Remove checkpoint");
    assert!(seat.shows("To 4") && !seat.shows("To 3"));
    assert_eq!(seat.taps([Key::T, Key::U]), "RRRR", "a return is one undo");
}

#[test]
fn going_to_a_checkpoint_loses_no_move_that_was_undone() {
    let mut seat = Seat::with(&long_road());
    seat.walk("RR");
    seat.tap(Key::K);
    seat.walk("RRR");
    seat.taps([Key::U; 4]);
    assert_eq!(seat.taps([Key::J]), "RR");
    assert_eq!(seat.taps([Key::Y; 3]), "RRRRR");

    seat.tap(Key::R);
    seat.walk("URR");
    seat.taps([Key::U; 2]);
    assert_eq!(seat.taps([Key::J]), "RR");
    assert_eq!(seat.taps([Key::U]), "URR");
}

#[test]
fn a_window_that_was_left_goes_on_from_where_another_has_got_to() {
    let mut first = Seat::with(&long_road());
    first.walk("R");
    first.frame([Event::WindowFocused(true), Event::WindowFocused(false)]);
    first.pass(0.3);
    let level_set = crate::level_set::LevelSet::open(&first.level_file()).unwrap();
    let mut second = Seat::new(&level_set, first.folder.clone());
    second.walk("RRRR");
    second.pass(0.3);
    first.pass(0.1);
    // The key that ends the pause makes no move.
    assert_eq!(first.taps([Key::ArrowRight]), "RRRRR");
    assert_eq!(first.taps([Key::ArrowRight]), "RRRRRR");
}

#[test]
fn the_scrubber_goes_by_pointer_by_move_and_by_mark() {
    let mut seat = Seat::with(&long_road());
    seat.walk("RRRRRRRR");
    seat.press(Key::T);
    seat.press(Key::ArrowLeft);
    assert_eq!(seat.moves().len(), 7);
    seat.press(Key::Enter);
    assert_eq!(seat.moves(), "RRR", "the meal");
    let track = seat.harness.get_by_label("Moves so far").rect();
    for (point, moves) in [(track.left_center() + vec2(2.0, 0.0), 0), (track.center(), 4)] {
        seat.click_at(point);
        assert!(seat.moves().len() == moves && seat.shows(&format!("{moves} of 8")));
    }
}

#[test]
fn a_click_on_a_cell_walks_there_after_showing_the_way_and_is_one_undo() {
    let mut seat = Seat::with(&long_road());
    seat.pass(0.5);
    seat.click_at(seat.cell(8, 2).0);
    assert_eq!(seat.moves(), "");
    seat.pass(1.0);
    let state = seat.session().game.state();
    assert_eq!((state.snakes()[0][0], state.snakes()[0].len()), (Cell::new(8, 2), 3));
    assert_eq!(seat.moves().len(), 7, "over the fruit");
    assert_eq!(seat.taps([Key::U]), "");
    assert_eq!(seat.taps([Key::Y]).len(), 7);
}

#[test]
fn no_walk_falls_and_another_command_calls_one_off() {
    let mut seat = Seat::with(STROLL);
    seat.pass(0.5);
    seat.click_at(seat.cell(0, 2).0);
    seat.pass(1.0);
    seat.click_at(seat.cell(3, 0).0);
    seat.tap(Key::U);
    seat.pass(1.0);
    assert_eq!((seat.moves().as_str(), seat.status()), ("", Status::Playing));
}

#[test]
fn a_zoomed_view_follows_the_snake_and_two_fingers_pan_it() {
    let mut seat = Seat::with(&long_road());
    seat.pass(0.5);
    let (side, screen) = (seat.cell(3, 2).1, Rect::from_min_max(Pos2::ZERO, pos2(1280.0, 720.0)));
    seat.taps([Key::Plus; 4]);
    seat.walk(&"R".repeat(40));
    seat.pass(8.0);
    let (head, zoomed) = seat.cell(43, 2);
    assert!(zoomed > 3.0 * side && screen.contains(head) && !screen.contains(seat.cell(3, 2).0));

    let fingers = |phase, x: f32| {
        [(1, 500.0), (2, 560.0)].map(|(id, y)| touch(id, phase, pos2(x, y))).concat()
    };
    seat.frame(fingers(TouchPhase::Start, 400.0));
    (1..=10_u8)
        .for_each(|step| seat.frame(fingers(TouchPhase::Move, 400.0 + 30.0 * f32::from(step))));
    seat.frame(fingers(TouchPhase::End, 700.0));
    seat.pass(1.0);
    assert!(seat.cell(43, 2).0.x > head.x + 200.0 && seat.moves().len() == 40);
}

#[test]
fn no_zoom_carries_into_the_next_level() {
    let side_in_next_level = |zoom: f32| {
        let mut seat = Seat::bundled();
        seat.click("Start");
        seat.tap(Key::Num3);
        seat.frame([Event::PointerMoved(pos2(640.0, 400.0))]);
        seat.frame([Event::Zoom(zoom)]);
        seat.tap(Key::N);
        seat.pass(2.0);
        seat.cell(1, 1).1
    };
    assert_eq!(side_in_next_level(2.0), side_in_next_level(1.0));
}

#[test]
fn a_finger_that_stays_on_undo_rewinds_all_the_way() {
    let mut seat = Seat::with(&long_road());
    seat.walk(&"R".repeat(40));
    seat.frame(touch(1, TouchPhase::Start, seat.place_of("Undo")));
    seat.pass(6.0);
    assert_eq!(seat.moves(), "");
}
