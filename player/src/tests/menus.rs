//! The title, level select, settings and the controls panel.

use eframe::egui::Key;
use egui_kittest::kittest::Queryable;
use gullet_engine::level::bundled;

use super::Seat;

/// A level's number and name, as the HUD and level select give them.
fn title(level: usize) -> String {
    format!("{}. {}", level + 1, bundled()[level].name())
}

#[test]
fn level_select_opens_a_level_and_p_and_n_go_to_its_neighbours() {
    let mut seat = Seat::bundled();
    seat.click("Level Select");
    seat.click(&title(2));
    assert!(seat.shows(&title(2)) && seat.shows("0 moves"));
    for (key, level) in [(Key::N, 3), (Key::P, 2), (Key::P, 1), (Key::P, 0), (Key::P, 0)] {
        seat.tap(key);
        seat.pass(0.04);
        assert!(seat.shows(&title(level)));
    }
}

#[test]
fn escape_shows_and_hides_the_controls_which_lead_to_the_menu() {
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
    assert!(seat.shows("Level Select"));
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
