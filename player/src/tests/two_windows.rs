//! Two players that share one save. `tests/player/window.rs` has them in real windows.

use std::rc::Rc;

use eframe::egui::Key;
use tempfile::TempDir;

use super::Seat;
use crate::app::Save;
use crate::level_set::LevelSet;
use crate::save::Store;

impl Seat {
    /// A second window. It runs only when it is stepped, so it can be as far behind as a test likes.
    fn another(&self) -> Self {
        Self::new(&LevelSet::bundled(), Rc::clone(&self.folder))
    }
}

#[test]
fn the_purchases_of_both_survive_and_are_both_paid_for() {
    let mut first = Seat::with_coins(200);
    first.reef_progress().gems = 55;
    first.pass(0.1);
    let mut second = first.another();
    ["Skins", "Bumblebee", "Buy"].into_iter().for_each(|name| first.click(name));
    ["Play", "Themes", "Cellar", "Buy", "Back", "Back", "Dive", "Shop", "Kelp", "Buy"]
        .into_iter()
        .for_each(|name| second.click(name));
    first.reef_progress().gems += 10;
    first.pass(0.1);

    for seat in [&mut first.another(), &mut first, &mut second] {
        seat.pass(0.6);
        let unlocked = seat.progress().unlocked();
        assert!(unlocked.contains(&"Bumblebee") && unlocked.contains(&"Cellar"));
        assert_eq!((seat.progress().coins, seat.reef_progress().gems), (200 - 60 - 80, 15));
    }
    let mut later = first.another();
    later.click("Dive");
    assert!(!later.shows("0% restored"));
}

#[test]
fn an_open_window_picks_up_the_others_wins_and_settings() {
    let mut first = Seat::bundled();
    let mut second = first.another();
    second.click("Start");
    second.walk("RURRR");
    second.tap(Key::M);
    second.pass(0.1);
    ["Settings", "Large"].into_iter().for_each(|name| second.click(name));
    first.pass(0.6);
    assert!(first.shows("1 of "));
    assert_eq!(first.harness.ctx.zoom_factor(), 1.3);
}

#[test]
fn coins_that_both_have_spent_do_not_come_back() {
    let folder = TempDir::new().unwrap();
    let open = || Store::<Save>::open(Some(folder.path().to_owned()));
    let mut first = open();
    first.save.arena.coins = 100;
    first.sync();
    let mut second = open();
    for store in [&mut first, &mut second] {
        store.save.arena.coins -= 60;
    }
    first.sync();
    second.sync();
    assert_eq!(open().save.arena.coins, 0);
}

#[test]
fn no_coin_is_lost_when_many_save_at_the_same_moment() {
    let folder = TempDir::new().unwrap();
    let open = || Store::<Save>::open(Some(folder.path().to_owned()));
    let earn = || {
        let mut store = open();
        for _ in 0..25 {
            store.save.arena.coins += 1;
            store.sync();
        }
    };
    std::thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(earn))));
    assert_eq!(open().save.arena.coins, 100);
}
