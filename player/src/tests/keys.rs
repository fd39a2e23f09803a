//! The page on which keys and gamepad buttons are changed.

use eframe::egui::Key;

use super::arena::MEADOW;
use super::reef::calm;
use super::{Seat, key, pad};
use crate::input::PadButton;

impl Seat {
    fn open_keys_page(&mut self, way: &[&str]) {
        self.resize([2000.0, 1400.0]);
        way.iter().for_each(|name| self.click(name));
        self.click("Change keys");
    }

    fn bind(&mut self, slot: &str, pressed: Key) {
        self.pass(0.6);
        self.click(slot);
        self.press(pressed);
    }
}

#[test]
fn a_puzzles_keys_and_buttons_are_changed_kept_and_named_in_the_hud() {
    let mut seat = Seat::bundled();
    seat.open_keys_page(&["Settings"]);
    seat.bind("Key for Undo: U", Key::Semicolon);
    seat.click("Button for Restart: Top button");
    seat.frame(pad(PadButton::RightBumper));
    seat.pass(0.6);
    assert!(seat.shows("Right bumper was Camera, which is now Top button."));

    let mut seat = seat.come_back();
    seat.click("Start");
    seat.walk("RU");
    for (pressed, moves) in [(Key::U, "RU"), (Key::Semicolon, "R")] {
        seat.tap(pressed);
        assert_eq!(seat.moves(), moves);
    }
    assert!(seat.shows("Undo (;)"));
    seat.frame(pad(PadButton::RightBumper));
    assert_eq!(seat.moves(), "");
}

#[test]
fn an_arenas_boost_is_changed_from_its_pause_menu() {
    let mut seat = Seat::playing(MEADOW);
    seat.open_keys_page(&["Pause"]);
    seat.bind("Key for Boost: Space", Key::B);
    (0..2).for_each(|_| seat.press(Key::Escape));
    seat.pass(5.0);
    for (held, boosts) in [(Key::Space, false), (Key::B, true)] {
        seat.frame([key(held, true)]);
        seat.pass(0.06);
        assert_eq!(seat.me().is_boosting(), boosts);
    }
}

#[test]
fn no_key_has_two_jobs_in_the_reef_and_the_menus_keys_are_refused() {
    let mut seat = Seat::with(&calm().to_string());
    seat.open_keys_page(&["1 player"]);
    seat.bind("Key for Up: W", Key::J);
    assert!(seat.shows("J was player 3's Down, which is now W."));
    seat.bind("Key for Up: J", Key::M);
    assert!(seat.shows("That opens the menu") && seat.shows("Key for Up: J"));
    seat.bind("Key for Up: J", Key::ControlLeft);
    assert!(seat.shows("makes shortcuts") && seat.shows("Key for Up: J"));
    seat.click("Reset");
    seat.click("Third");
    assert!(seat.shows("Key for Down: J"));
}

#[test]
fn enter_works_a_levels_menu_whatever_it_is_bound_to() {
    let mut seat = Seat::bundled();
    seat.open_keys_page(&["Settings"]);
    seat.bind("Key for Next level: N", Key::Enter);
    let mut seat = seat.come_back();
    seat.click("Start");
    [Key::Escape, Key::Enter].into_iter().for_each(|key| seat.press(key));
    assert!(seat.shows(&super::title(0)) && !seat.shows("Resume"));
}
