//! The title, the settings, and the menu inside a level.

use eframe::egui::Key;
use egui_kittest::kittest::Queryable;

use super::{Seat, title};

#[test]
fn escape_shows_and_hides_the_menu_which_leads_to_the_title() {
    let mut seat = Seat::bundled();
    seat.click("Start");
    for is_shown in [false, true, false, true] {
        assert_eq!(seat.shows("Main menu"), is_shown);
        seat.tap(Key::Escape);
        seat.pass(0.1);
    }
    seat.tap(Key::Escape);
    seat.pass(0.1);
    seat.click("Main menu");
    assert!(seat.shows("Daily puzzle"));
}

#[test]
fn the_menu_takes_the_arrows_and_its_volume_and_settings_are_kept() {
    let mut seat = Seat::bundled();
    seat.click("Start");
    seat.walk("R");
    seat.press(Key::Escape);
    seat.harness.get_all_by_role(eframe::egui::Role::Slider).next().unwrap().focus();
    seat.pass(0.1);
    seat.walk("LL");
    seat.click("Settings");
    seat.click("Simple");
    (0..2).for_each(|_| seat.press(Key::Escape));
    assert_eq!((seat.moves().as_str(), seat.shows("Resume")), ("R", false));
    let settings = seat.come_back().harness.state().shell.settings;
    assert_eq!((settings.music, settings.quality.shadows), (60, crate::gfx::Shadows::Simple));
}

#[test]
fn back_closes_one_screen_at_a_time() {
    let mut seat = Seat::bundled();
    for button in ["Map", &title(1), "Menu (Esc)", "Controls"] {
        seat.click(button);
    }
    for (depth, text) in [(4, "WASD"), (3, "Resume"), (2, "0 moves"), (1, "First Bites")] {
        assert!(seat.shows(text), "{text}");
        assert_eq!(seat.harness.state_mut().depth(), depth);
        seat.press(Key::BrowserBack);
    }
    assert_eq!(seat.harness.state_mut().depth(), 0);
}

#[test]
fn back_asks_before_it_ends_a_run() {
    let mut seat = Seat::bundled();
    (0..2).for_each(|_| seat.click("Play"));
    assert_eq!(seat.harness.state_mut().depth(), 2);
    seat.press(Key::BrowserBack);
    seat.click("Yes, end it");
    (0..2).for_each(|_| seat.press(Key::BrowserBack));
    assert_eq!(seat.harness.state_mut().depth(), 0);
}

#[test]
fn start_goes_on_from_the_first_level_that_is_not_won() {
    let mut seat = Seat::bundled();
    seat.click("Start");
    seat.walk("RURRR");
    let mut seat = seat.come_back();
    seat.click("Start");
    assert!(seat.shows(&title(1)));
}

#[test]
fn settings_take_effect_and_are_remembered() {
    let mut seat = Seat::bundled();
    seat.click("Settings");
    seat.harness.get_by_label("Large").click();
    seat.pass(0.1);
    let mut seat = seat.come_back();
    seat.pass(0.1);
    assert_eq!(seat.harness.ctx.zoom_factor(), 1.3);
}

#[test]
fn full_screen_is_on_only_while_the_window_fills_the_screen() {
    let mut seat = Seat::bundled();
    for (width, is_on) in [(1920.0, false), (1280.0, true)] {
        let window =
            seat.harness.input_mut().viewports.entry(eframe::egui::ViewportId::ROOT).or_default();
        (window.fullscreen, window.monitor_size) = (Some(true), Some([width, 720.0].into()));
        seat.pass(0.1);
        assert_eq!(crate::platform::is_full_screen(&seat.harness.ctx), is_on);
    }
}
