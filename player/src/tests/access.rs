//! The settings that make play easier, notices, and screens that are used by keyboard alone.

use eframe::egui::{Key, Pos2, Rect, TouchPhase, pos2};
use gullet_engine::level::{Kind, Link};
use gullet_engine::puzzle::format_moves;

use super::arena::MEADOW;
use super::reef::{calm, feast};
use super::{STROLL, Seat, key, tap, title, touch};
use crate::app::Screen;
use crate::gfx::CameraKind;
use crate::save::Store;
use crate::shell::Settings;

impl Seat {
    fn settings(&mut self) -> &mut Settings {
        &mut self.harness.state_mut().shell.settings
    }
}

#[test]
fn half_speed_halves_an_arena_and_a_reef() {
    let (mut arena, mut reef) = (Seat::playing(MEADOW), Seat::diving(&calm(), |_| {}));
    let before = [arena.me().run().ticks, reef.reef().tick()];
    for seat in [&mut arena, &mut reef] {
        seat.settings().speed = 50;
        seat.pass(2.0);
    }
    for (now, before) in [arena.me().run().ticks, reef.reef().tick()].into_iter().zip(before) {
        assert!((now - before).abs_diff(60) <= 1, "{before} to {now}");
    }
}

#[test]
fn keen_steering_takes_a_shorter_swipe() {
    for (sensitivity, moves) in [(65, ""), (160, "R")] {
        let mut seat = Seat::with(STROLL);
        seat.settings().sensitivity = sensitivity;
        seat.frame(touch(1, TouchPhase::Start, pos2(400.0, 500.0)));
        seat.frame(touch(1, TouchPhase::Move, pos2(430.0, 500.0)));
        assert_eq!(seat.moves(), moves);
    }
}

#[test]
fn with_vibration_off_nothing_rumbles() {
    let mut seat = Seat::diving(&feast(), |_| {});
    seat.settings().vibration = false;
    seat.frame([key(Key::D, true)]);
    while !seat.reef().is_over() {
        seat.frame([]);
        assert!(seat.harness.state().shell.rumbles.is_empty());
    }
}

#[test]
fn the_camera_and_the_key_light_are_kept() {
    let mut seat = Seat::with(STROLL);
    [Key::C, Key::L].into_iter().for_each(|key| seat.press(key));
    let settings = *seat.reopen().settings();
    assert_eq!((settings.camera, settings.key_light), (CameraKind::Isometric, false));
}

#[test]
fn the_focus_is_always_in_view_on_a_small_screen() {
    let pages: [&[&str]; 8] = [
        &["Dive", "Shop"],
        &["Dive", "1 player"],
        &["Play", "Skins"],
        &["Play", "Themes"],
        &["Play", "Skin Editor"],
        &["Settings"],
        &["Settings", "Change keys"],
        &["Map"],
    ];
    let screen = Rect::from_min_max(Pos2::ZERO, pos2(640.0, 360.0));
    for way in pages {
        let mut seat = Seat::bundled();
        seat.resize([1280.0, 1000.0]);
        way.iter().for_each(|name| seat.click(name));
        seat.resize(screen.size().into());
        let mut reached = std::collections::BTreeSet::new();
        for pressed in [[Key::ArrowDown; 12], [Key::Tab; 12]].concat() {
            seat.press(pressed);
            seat.pass(0.4);
            let (name, place) = seat.focused();
            assert!(screen.contains(place.center()), "{name} in {way:?}");
            reached.insert(name);
        }
        assert!(reached.len() > 4, "{reached:?} in {way:?}");
    }
}

#[test]
fn buy_follows_the_focus_in_the_reefs_shop() {
    let mut seat = Seat::in_the_shop(500);
    seat.press(Key::ArrowRight);
    let ware = seat.focused().0;
    let name = ware.split([',', ':']).next().unwrap();
    assert!(name != "Kelp" && seat.shows(&format!("Buy {name}")), "{ware}");
}

#[test]
fn the_arrows_reach_share_on_a_win() {
    let mut seat = Seat::with(STROLL);
    seat.walk("RRRRR");
    seat.wait_for("Replay");
    seat.pass(1.0);
    (0..2).for_each(|_| seat.press(Key::ArrowRight));
    seat.pass(1.0);
    let link = Link::parse(&seat.copied_by(tap(Key::Enter))).unwrap().unwrap();
    assert_eq!(format_moves(&link.moves), "RRRRR");
}

#[test]
fn a_notice_covers_no_control_and_goes_with_a_key_or_with_its_screen() {
    let ways: [fn(&mut Seat); 2] = [|seat| seat.press(Key::Escape), |seat| seat.click(&title(0))];
    for way in ways {
        let mut seat = Seat::bundled();
        seat.click("Map");
        seat.click(&title(5));
        seat.pass(0.6);
        assert!(seat.place_of("Solve or skip").y + 30.0 < seat.place_of("Back").y);
        way(&mut seat);
        assert!(!seat.shows("Solve or skip") && seat.shows(&title(0)));
    }
}

#[test]
fn a_notice_outlasts_the_screen_that_comes_with_it_however_slow_the_frames() {
    let mut seat = Seat::bundled();
    seat.harness.state_mut().open_link("#level=1.damaged");
    for frame in 1..8 {
        seat.harness.input_mut().time = Some(1000.0 * f64::from(frame));
        seat.harness.step();
        seat.harness.state_mut().screen = Screen::Game(Kind::Puzzle);
    }
    assert!(seat.shows("the link is damaged"));
}

#[test]
fn a_notice_that_progress_is_not_saved_stays_through_a_win_until_it_is_closed() {
    let mut seat = Seat::with(STROLL);
    seat.harness.state_mut().store = Store::open(None);
    seat.pass(1.0);
    seat.walk("RRRRR");
    seat.pass(3.0);
    assert!(seat.shows("Progress will not be saved"));
    seat.click("OK");
    assert!(!seat.shows("Progress will not be saved"));
}
