//! What follows a win: its result, an ending, and the daily puzzle's streak.

use eframe::egui::Key;
use egui_kittest::kittest::Queryable;

use super::{Seat, title};

fn take_the_solvers_hint(seat: &mut Seat) {
    (0..3).for_each(|_| seat.tap(Key::H));
    seat.wait_for("Try going");
}

fn stars(seat: Seat) -> bool {
    seat.come_back().shows("1 star")
}

#[test]
fn written_hints_cost_no_star() {
    let mut seat = Seat::bundled();
    seat.click("Start");
    (0..2).for_each(|_| seat.tap(Key::H));
    seat.solve();
    seat.wait_for("Perfect!");
    assert!(stars(seat));
}

#[test]
fn the_solvers_hint_marks_a_win_as_helped_even_after_a_restart_or_a_visit_to_the_next_level() {
    let mut seat = Seat::bundled();
    seat.click("Start");
    take_the_solvers_hint(&mut seat);
    seat.walk("R");
    [Key::R, Key::N, Key::P].into_iter().for_each(|key| seat.press(key));
    seat.solve();
    seat.wait_for("Solved, with help");
    // Undoing a replay's restart brings back the same win.
    [Key::R, Key::U].into_iter().for_each(|key| seat.press(key));
    seat.wait_for("Solved, with help");
    let mut seat = seat.come_back();
    seat.click("Map");
    assert!(seat.shows(&format!("{}, Helped", title(0))) && !stars(seat));
}

#[test]
fn a_replay_with_no_help_takes_the_place_of_a_helped_win() {
    let mut seat = Seat::bundled();
    seat.click("Start");
    take_the_solvers_hint(&mut seat);
    seat.solve();
    seat.press(Key::R);
    seat.solve();
    seat.wait_for("Perfect!");
    assert!(stars(seat));
}

#[test]
fn a_replay_stays_unhelped_through_a_restart_and_an_undo() {
    let mut seat = Seat::bundled();
    seat.click("Start");
    take_the_solvers_hint(&mut seat);
    seat.solve();
    seat.press(Key::R);
    seat.walk("R");
    [Key::R, Key::U, Key::U].into_iter().for_each(|key| seat.press(key));
    seat.solve();
    seat.wait_for("Perfect!");
}

#[test]
fn the_solvers_hint_still_counts_after_the_player_is_started_again() {
    let mut seat = Seat::bundled();
    seat.click("Start");
    take_the_solvers_hint(&mut seat);
    seat.pass(0.3);
    let mut seat = seat.come_back();
    seat.click("Start");
    seat.solve();
    seat.wait_for("Solved, with help");
}

#[test]
fn written_hints_can_be_read_again_and_the_last_warns_of_the_solvers() {
    let mut seat = Seat::bundled();
    seat.click("Start");
    (0..2).for_each(|_| seat.tap(Key::H));
    seat.wait_for("costs the star");
    seat.walk("R");
    seat.tap(Key::H);
    seat.wait_for("Hint 1 of 2");
    assert!(!seat.session().is_helped());

    seat.tap(Key::U);
    take_the_solvers_hint(&mut seat);
    seat.tap(Key::H);
    seat.wait_for("Hint 1 of 2");
}

#[test]
fn a_chapter_ends_before_its_star_level_and_goes_on_to_the_next_chapter() {
    let mut seat = Seat::having_won(0..8);
    seat.click("Start");
    seat.solve();
    seat.wait_for("Continue");
    seat.click("Continue");
    assert!(seat.shows("The meadow is picked clean") && seat.shows("9 of 10 solved, with 1 star"));
    seat.click("Go on");
    assert!(seat.shows(&title(10)));
}

#[test]
fn the_game_ends_with_the_last_level_that_was_left_wherever_that_is() {
    let mut seat = Seat::having_won((1..78).filter(|&level| level != 9));
    seat.click("Start");
    seat.solve();
    seat.wait_for("Finish");
    seat.click("Finish");
    assert!(seat.shows("The End") && seat.shows("77 of 79 solved"));
}

#[test]
fn the_daily_puzzle_starts_a_streak_that_is_kept_and_its_result_holds_no_moves() {
    let mut seat = Seat::bundled();
    seat.click("Daily puzzle");
    assert!(seat.shows("Streak: 0 days"));
    let daily = seat.harness.state_mut().games.puzzle.game.daily.as_ref().unwrap();
    for played in daily.screen.session.presentation.solution.clone() {
        let game = &mut seat.harness.state_mut().games.puzzle.game;
        game.daily.as_mut().unwrap().screen.session.selected = played.snake;
        seat.walk(&played.direction.letter().to_string());
    }
    seat.wait_for("Streak: 1 day");
    seat.harness.get_by_label("Share").click();
    assert!(seat.copied_by([]).ends_with("\n⭐ Solved in par\n🔥 1 day in a row"));

    let mut seat = seat.come_back();
    assert!(seat.shows("0 of 79 solved"));
    seat.click("Daily puzzle");
    assert!(seat.shows("You have solved today's puzzle. Streak: 1 day."));
}
