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
        assert!(unlocked.contains(&"bumblebee") && unlocked.contains(&"cellar"));
        assert_eq!((seat.progress().coins, seat.reef_progress().gems), (200 - 60 - 80, 15));
    }
    let mut later = first.another();
    later.click("Dive");
    assert!(!later.shows("0% restored"));
}

#[test]
fn what_is_bought_in_both_is_paid_for_once() {
    let mut first = Seat::with_coins(200);
    first.reef_progress().gems = 55;
    first.pass(0.1);
    let mut second = first.another();
    second.click("Play");
    let skin = ["Skins", "Bumblebee", "Buy"];
    for (way, purchase) in
        [(&skin[..2], skin[2]), (&["Back", "Back", "Dive", "Shop", "Kelp"], "Buy")]
    {
        for seat in [&mut first, &mut second] {
            way.iter().for_each(|name| seat.click(name));
            seat.pass(0.6);
            // The other window's write must not be seen before the click.
            let now = seat.harness.ctx.time();
            seat.harness.state_mut().store.sync_if_due(now + 0.6);
        }
        [&mut first, &mut second].into_iter().for_each(|seat| seat.click(purchase));
    }
    let mut later = first.another();
    assert_eq!((later.progress().coins, later.reef_progress().gems), (200 - 60, 55 - 50));
}

#[test]
fn a_run_that_is_resumed_does_not_pay_a_mission_that_the_other_has_paid() {
    let list = r#"{ "goal": "seconds", "target": 5, "reward": 500 }, { "target": 7000 }, { "target": 8000 }, { "target": 9000 }"#;
    let config = format!(
        r#"{{ "kind": "arena", "bots": {{ "count": 0 }}, "food": {{ "count": 1 }}, "missions": {{ "list": [{list}] }} }}"#
    );
    let mut first = Seat::playing(&config);
    first.press(Key::Escape);
    let mut second =
        Seat::new(&LevelSet::open(&first.level_file()).unwrap(), Rc::clone(&first.folder));
    second.click("Play");
    second.pass(6.0);
    first.press(Key::Escape);
    first.pass(8.0);
    for seat in [&mut first, &mut second] {
        ["Pause", "End the run", "Yes, end it"].into_iter().for_each(|name| seat.click(name));
    }
    assert_eq!(first.another().progress().coins, 500);
}

#[test]
fn a_win_comes_back_after_a_write_that_missed_it() {
    let mut first = Seat::bundled();
    first.click("Start");
    first.solve();
    let mut theirs = Save::default();
    theirs.arena.coins = 7;
    std::fs::write(first.folder.path().join("save.json"), serde_json::to_vec(&theirs).unwrap())
        .unwrap();
    first.pass(1.0);
    let mut later = first.another();
    assert!(later.shows("1 of ") && later.progress().coins == 7);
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
