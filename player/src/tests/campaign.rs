//! The built-in levels.

use eframe::egui::Key;
use gullet_engine::level::Kind;
use gullet_engine::puzzle::Status;
use gullet_solver::{Algorithm, Budget, Monitor, solve};

use super::{STROLL, Seat};
use crate::level_set::LevelSet;

#[test]
fn every_level_is_won_in_par_with_keys_20_ms_apart() {
    let (mut seat, levels) = (Seat::bundled(), LevelSet::bundled().only(Kind::Puzzle).levels);
    seat.click("Start");
    for level in &levels {
        assert_eq!(level.problems(), [], "{}", level.id());
        assert!(seat.shows(&level.name()));
        let puzzle = level.puzzle().unwrap();
        let outcome = solve(puzzle, Algorithm::Bfs, &Budget::default(), &Monitor::default());
        for played in outcome.solution().unwrap() {
            for _ in puzzle.start().snakes() {
                if seat.session().selected != played.snake {
                    seat.tap(Key::Tab);
                }
            }
            seat.walk(&played.direction.letter().to_string());
        }
        assert_eq!(seat.status(), Status::Won, "{}", level.id());
        assert_eq!(seat.session().game.moves(), outcome.solution().unwrap());
        seat.tap(Key::Enter);
        seat.pass(0.04);
    }
    assert!(seat.come_back().shows(&format!("{0} of {0} solved", levels.len())));
}

#[test]
fn the_guide_teaches_the_controls() {
    let mut seat = Seat::bundled();
    seat.click("Start");
    assert!(seat.shows("Move with the arrow keys"));
    seat.walk("R");
    seat.wait_for("The exit is open!");
}

#[test]
fn the_first_level_of_any_folder_is_the_tutorial_but_a_single_file_is_not() {
    let alone = Seat::with(STROLL);
    assert!(!alone.shows("Move with the arrow keys"));
    std::fs::write(alone.folder.path().join("next.json"), STROLL).unwrap();
    let mut seat = Seat::new(&LevelSet::open(alone.folder.path()).unwrap(), alone.folder);
    seat.click("Start");
    assert!(seat.shows("Move with the arrow keys"));
    seat.tap(Key::N);
    seat.pass(0.1);
    assert!(seat.shows("2. ") && !seat.shows("Move with the arrow keys"));
}
