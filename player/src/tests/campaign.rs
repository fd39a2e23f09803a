//! The built-in levels.

use eframe::egui::{Key, TouchPhase};
use gullet_engine::level::Kind;

use super::{STROLL, Seat, touch};
use crate::level_set::LevelSet;

#[test]
fn every_level_is_won_in_par_with_keys_20_ms_apart() {
    let (mut seat, levels) = (Seat::bundled(), LevelSet::bundled().only(Kind::Puzzle).levels);
    let mut endings = 0;
    seat.click("Start");
    for level in &levels {
        assert_eq!(level.problems(), [], "{}", level.id());
        assert!(seat.shows(&level.name()), "{}", level.id());
        match level.locked_run() {
            Some(run) => seat.win_at_once(&run),
            None => seat.solve(),
        }
        seat.tap(Key::Enter);
        seat.pass(if level.has_goal() { 0.6 } else { 0.1 });
        if seat.shows("Star level") && (seat.shows("The end of chapter") || seat.shows("The End")) {
            endings += 1;
            seat.click("Star level");
        }
    }
    assert_eq!(endings, 6);
    assert!(seat.come_back().shows(&format!("{0} stars  ·  {0} of {0} solved", levels.len())));
}

#[test]
fn the_guide_teaches_the_controls() {
    let mut seat = Seat::bundled();
    seat.click("Start");
    assert!(seat.shows("Move with the arrows or WASD"));
    seat.walk("R");
    seat.wait_for("The exit is open!");
}

#[test]
fn a_touch_screen_is_taught_its_own_buttons() {
    let mut seat = Seat::having_won(0..27);
    let finger = |phase| touch(1, phase, seat.place_of("Start"));
    [finger(TouchPhase::Start), finger(TouchPhase::End)].into_iter().for_each(|it| seat.frame(it));
    seat.wait_for("Tap a snake to choose it");
    assert!(!seat.shows("Tab") && !seat.shows("(U)"));
    (0..2).for_each(|_| seat.click("Camera"));
    assert!(seat.shows("Swipes now turn the camera"));
    seat.click("Menu");
    seat.click("Controls");
    assert!(seat.shows("Light bulb") && !seat.shows("WASD"));
    seat.tap(Key::ArrowDown);
    seat.wait_for("WASD");
}

#[test]
fn the_first_level_of_any_folder_is_the_tutorial_but_a_single_file_is_not() {
    let alone = Seat::with(STROLL);
    assert!(!alone.shows("Move with the arrows or WASD"));
    std::fs::write(alone.folder.path().join("next.json"), STROLL).unwrap();
    let mut seat = Seat::new(&LevelSet::open(alone.folder.path()).unwrap(), alone.folder);
    seat.click("Start");
    assert!(seat.shows("Move with the arrows or WASD"));
    seat.tap(Key::N);
    seat.pass(0.1);
    assert!(seat.shows("2. ") && !seat.shows("Move with the arrows or WASD"));
}
