//! A level's record: which version it is of, and its moves.

use std::rc::Rc;

use eframe::egui::Key;
use gullet_engine::level::Link;
use gullet_engine::puzzle::format_moves;
use tempfile::TempDir;

use super::{STROLL, Seat, tap, title};
use crate::level_set::LevelSet;

/// [`STROLL`] after an update, which is won in 6.
const LONGER: &str =
    r#"{ "grid": [".........", "....F...E", "..#######"], "snake": [[2, 1], [1, 1]] }"#;

/// The player on a pack whose first level is this one.
fn release(level: &str, folder: Rc<TempDir>) -> Seat {
    let pack =
        r#"{ "kind": "pack", "id": "orchard", "chapters": [{ "levels": ["a.json", "b.json"] }] }"#;
    let game = folder.path().join("game");
    std::fs::create_dir_all(&game).unwrap();
    for (name, text) in [("pack.json", pack), ("a.json", level), ("b.json", STROLL)] {
        std::fs::write(game.join(name), text).unwrap();
    }
    Seat::new(&LevelSet::open(&game).unwrap(), folder)
}

#[test]
fn a_record_counts_for_its_own_version_of_a_level_and_none_is_lost() {
    let mut seat = release(STROLL, TempDir::new().unwrap().into());
    seat.click("Start");
    seat.solve();

    let mut seat = release(LONGER, seat.folder);
    seat.click("Map");
    assert!(seat.shows("Changed since") && !seat.shows("Watch your best"));
    seat.click("1. ");
    seat.solve();

    for (level, best) in [(LONGER, "6"), (STROLL, "5")] {
        let mut seat = release(level, Rc::clone(&seat.folder));
        seat.click("Map");
        seat.click("Watch your best");
        assert!(seat.shows(&format!(" of {best}")));
    }
}

#[test]
fn an_older_saves_best_is_no_star_once_par_is_above_it_and_a_new_win_is_kept() {
    let mut seat = release(LONGER, TempDir::new().unwrap().into());
    let key = LevelSet::open(&seat.folder.path().join("game")).unwrap().record_key(0);
    let win = crate::puzzle::Win { helped: false, moves: 5 };
    seat.harness.state_mut().store.save.puzzles.record_bare_win(&key, win);
    seat.click("Map");
    seat.wait_for("Changed since");
    seat.click("1. ");
    seat.solve();
    seat.press(Key::M);
    seat.wait_for("1 star");
    assert_eq!(seat.harness.state().store.save.puzzles.best_of_any_version(&key), Some(win));
}

#[test]
fn the_best_win_is_watched_and_shared_from_the_map_by_keyboard() {
    let mut seat = Seat::bundled();
    seat.click("Start");
    seat.solve();
    let best = seat.moves();
    let mut seat = seat.come_back();
    seat.click("Map");
    seat.press(Key::ArrowLeft);
    assert!(seat.focused().0.contains(&title(0)));
    seat.press(Key::T);
    seat.wait_for(&format!("{0} of {0}", best.len()));
    let link = Link::parse(&seat.copied_by(tap(Key::ArrowUp))).unwrap().unwrap();
    assert_eq!(format_moves(&link.moves), best);
    (0..2).for_each(|_| seat.press(Key::Escape));
    assert!(seat.shows(&title(1)));
}
