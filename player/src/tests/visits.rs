//! Someone else's level, as a link brings it.

use eframe::egui::Key;
use gullet_engine::level::Reading;

use super::reef::feast;
use super::{STROLL, Seat, key};

impl Seat {
    fn visit(&mut self, level: &str) {
        self.harness.state_mut().visit(Reading::new("shared.json", level.into()));
        self.pass(0.1);
    }
}

#[test]
fn a_shared_level_leads_on_to_the_full_game_as_it_was_left() {
    let mut seat = Seat::bundled();
    seat.click("Start");
    seat.walk("RU");
    seat.visit(STROLL);
    seat.walk("RRRRR");
    seat.wait_for("Full game");
    seat.click("Full game");
    assert!(seat.shows("0 of ") && !seat.shows("of 1 solved"));
    seat.click("Start");
    assert_eq!(seat.moves(), "RU");

    seat.visit(r#"{ "kind": "arena" }"#);
    seat.visit(STROLL);
    ["To the full game", "Play"].into_iter().for_each(|name| seat.click(name));
    assert!(seat.shows("Back") && !seat.shows("shared"));
}

#[test]
fn a_shared_reef_has_its_own_purse_which_is_kept() {
    let mut seat = Seat::bundled();
    seat.reef_progress().gems = 1000;
    seat.visit(&feast().to_string());
    assert!(seat.shows("0 gems") && !seat.shows("1,000"));
    seat.click("Play");
    seat.frame([key(Key::D, true)]);
    seat.wait_for("Game Over");
    let earned = seat.reef().players()[0].run.gems;

    let mut seat = seat.come_back();
    assert!(earned > 1 && seat.reef_progress().gems == 1000);
    seat.visit(&feast().to_string());
    assert!(seat.shows(&format!("{earned} gems")));
}
