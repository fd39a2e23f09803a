//! Someone else's level, as a link brings it.

use eframe::egui::{Event, Key, OutputCommand, vec2};
use egui_kittest::kittest::Queryable;
use gullet_engine::level::{Link, Reading};

use super::reef::feast;
use super::{STROLL, Seat, click, key};

impl Seat {
    fn visit(&mut self, level: &str) {
        let level = Reading::new("shared.json", level.into());
        self.harness.state_mut().visit(Link::new(level, Vec::new()));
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

#[test]
fn a_copied_solution_is_pasted_as_a_replay_that_pauses_and_scrubs_and_wins_nothing() {
    let mut winner = Seat::with(STROLL);
    winner.walk("RRRRR");
    winner.wait_for("Share");
    let place = winner.place_of("Share");
    winner.frame([Event::PointerMoved(place)]);
    [true, false].into_iter().for_each(|pressed| winner.frame([click(place, pressed)]));
    winner.harness.step();
    let [OutputCommand::CopyText(link)] = &winner.harness.output().platform_output.commands[..]
    else {
        panic!("nothing was copied")
    };

    let mut seat = Seat::bundled();
    seat.frame([Event::Paste(link.clone())]);
    seat.wait_for("2 of 5");
    seat.tap(Key::Space);
    seat.pass(2.0);
    assert_eq!(seat.moves(), "RR");
    let track = seat.harness.get_by_label("Replay").rect();
    seat.click_at(track.center() + vec2(track.width() * 0.3, 0.0));
    assert_eq!(seat.moves(), "RRRR");
    seat.click("Play (Space)");
    seat.wait_for("5 of 5");
    seat.click("Let me try");
    assert_eq!(seat.moves(), "");
    assert!(seat.harness.state().store.save.puzzles == Default::default());
}
