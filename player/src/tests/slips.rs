//! One slip of a finger does nothing that cannot be undone.

use eframe::egui::{Event, Key, Pos2, RawInput, Rect, TouchPhase, pos2, vec2};
use egui_kittest::kittest::Queryable;
use serde_json::json;

use super::arena::TRAP;
use super::reef::calm;
use super::{STROLL, Seat, key, pad, tap, touch};
use crate::game::Game;
use crate::input::PadButton;

impl Seat {
    fn double_click(&mut self, label: &str) {
        self.click(label);
        self.click_at(self.last_click + vec2(3.0, 2.0));
    }

    fn touch_at(&mut self, place: Pos2) {
        [TouchPhase::Start, TouchPhase::End]
            .into_iter()
            .for_each(|it| self.frame(touch(1, it, place)));
        self.pass(0.04);
    }

    fn hold(&mut self, held: Key) {
        (0..60).for_each(|_| self.frame([key(held, true)]));
        self.frame([key(held, false)]);
    }

    fn focus(&mut self, label: &str) {
        self.harness.get_by_label_contains(label).focus();
        self.pass(0.6);
    }
}

#[test]
fn the_second_half_of_a_double_click_presses_nothing_on_the_new_screen() {
    let mut seat = Seat::with_coins(5000);
    seat.double_click("Skins");
    assert!(seat.shows("Choose one to try it on"));
    seat.pass(0.6);
    seat.click_at(seat.last_click);
    assert!(!seat.shows("Choose one to try it on"), "a card is under the pointer");
    assert_eq!(seat.progress().coins, 5000);
}

#[test]
fn quick_clicks_on_one_screen_all_count() {
    let mut seat = Seat::with_coins(0);
    seat.double_click(">");
    assert!(
        seat.shows(
            &gullet_engine::level::bundled()
                .iter()
                .filter(|level| level.arena().is_some() && !level.has_goal())
                .nth(2)
                .unwrap()
                .name()
        )
    );
}

#[test]
fn a_held_or_doubled_enter_opens_a_shop_and_spends_nothing() {
    let slips: [fn(&mut Seat); 2] = [
        |seat| seat.hold(Key::Enter),
        |seat| {
            (0..3).for_each(|_| {
                seat.tap(Key::Enter);
                seat.pass(0.1);
            });
        },
    ];
    for slip in slips {
        for (game, page, sign) in [("Dive", "Shop", "Buy"), ("Play", "Lucky Wheel", "Spin")] {
            let mut seat = Seat::bundled();
            (seat.reef_progress().gems, seat.progress().coins) = (500, 500);
            seat.click(game);
            seat.focus(page);
            let before = seat.progress().clone();
            slip(&mut seat);
            assert!(seat.shows(sign));
            assert_eq!((seat.reef_progress().gems, &seat.progress().clone()), (500, &before));
        }
    }
}

#[test]
fn the_keyboard_chooses_a_ware_and_then_buys_it() {
    let mut seat = Seat::in_the_shop(30);
    for left in [30, 25] {
        seat.pass(0.6);
        seat.tap(Key::Enter);
        seat.pass(0.1);
        assert_eq!(seat.reef_progress().gems, left);
    }
}

#[test]
fn someone_who_keeps_tapping_boost_through_a_death_presses_nothing_until_they_stop() {
    let mut seat = Seat::playing(TRAP);
    seat.wait_for("Game Over");
    let on_buttons = ["Start Bigger", "Restart"].map(|name| seat.place_of(name));
    let taps: [&dyn Fn(&mut Seat); 3] =
        [&|seat| seat.tap(Key::Space), &|seat| seat.touch_at(on_buttons[0]), &|seat| {
            seat.touch_at(on_buttons[1]);
        }];
    for tap in taps {
        let mut seat = Seat::playing(TRAP);
        seat.progress().coins = 500;
        let mut taps_on_game_over = 0;
        for _ in 0..40 {
            tap(&mut seat);
            seat.pass(0.4);
            taps_on_game_over += usize::from(seat.shows("Game Over"));
            assert_eq!(seat.shows("Game Over"), taps_on_game_over > 0);
        }
        assert!(taps_on_game_over > 5 && seat.progress().coins >= 500, "{taps_on_game_over}");
        seat.pass(0.5);
        tap(&mut seat);
        seat.pass(0.1);
        assert!(seat.me().is_alive());
    }
}

#[test]
fn nothing_that_spends_lies_where_the_boost_button_was() {
    for size in [[640.0, 360.0], [360.0, 640.0], [800.0, 360.0], [1280.0, 720.0]] {
        let mut seat = Seat::playing(TRAP);
        seat.resize(size);
        seat.touch_at(pos2(100.0, 200.0));
        let (boost, radius) =
            crate::arena::boost_button(Rect::from_min_size(Pos2::ZERO, size.into()));
        seat.wait_for("Game Over");
        let bigger = seat.harness.get_by_label_contains("Start Bigger").rect();
        assert!(bigger.distance_to_pos(boost) > radius, "{size:?}");
    }
}

#[test]
fn two_players_dash_keys_leave_the_versus_result_on_show() {
    let mut config = calm();
    config["mines"] = json!([{ "centre": [-8, 0] }]);
    let keys = [tap(Key::Space), tap(Key::Enter)];
    for dashes in [keys, [PadButton::South; 2].map(pad)] {
        let mut seat = Seat::diving(&config, |setup| (setup.players, setup.versus) = (2, true));
        seat.frame([key(Key::A, true)]);
        for dash in dashes.iter().cycle().take(40) {
            let mut input = RawInput { events: dash.to_vec(), ..RawInput::default() };
            let context = seat.harness.ctx.clone();
            eframe::App::raw_input_hook(seat.harness.state_mut(), &context, &mut input);
            seat.frame(input.events);
            seat.pass(0.2);
        }
        assert!(seat.shows("Ivi wins!"));
    }
}

#[test]
fn with_reduced_motion_a_double_tap_on_a_free_spin_pays_for_no_second() {
    let mut seat = Seat::with_coins(500);
    seat.harness.state_mut().shell.settings.reduced_motion = true;
    seat.click("Lucky Wheel");
    seat.pass(0.6);
    seat.click("Spin");
    let after_one = seat.progress().clone();
    seat.pass(0.1);
    seat.click_at(seat.last_click);
    assert_eq!(*seat.progress(), after_one);
}

#[test]
fn a_swipe_that_ends_a_pause_plays_no_move() {
    let mut seat = Seat::with(STROLL);
    seat.frame([Event::WindowFocused(true), Event::WindowFocused(false)]);
    seat.pass(0.1);
    seat.frame(touch(1, TouchPhase::Start, pos2(400.0, 500.0)));
    seat.pass(0.4);
    seat.frame(touch(1, TouchPhase::Move, pos2(600.0, 500.0)));
    assert!(!seat.shows("Paused") && seat.moves().is_empty());
}

#[test]
fn nothing_behind_a_pause_is_live() {
    let pauses: [fn(&mut Seat); 3] = [
        |seat| seat.tap(Key::Escape),
        |seat| seat.frame([Event::WindowFocused(true), Event::WindowFocused(false)]),
        |seat| {
            seat.click("Open the shop");
            seat.double_click("Back");
        },
    ];
    for pause in pauses {
        let mut seat = Seat::diving(&calm(), |_| {});
        seat.pass(1.0);
        let restart = seat.place_of("Restart the run");
        pause(&mut seat);
        seat.pass(0.6);
        assert!(seat.shows("Paused"));
        seat.click_at(restart);
        assert!(!seat.shows("Start again?") && seat.reef().tick() >= 60);
    }
}

#[test]
fn restarting_or_ending_a_run_asks_first() {
    let mut seat = Seat::diving(&calm(), |_| {});
    seat.pass(1.0);
    for way in [&["Restart the run"][..], &["Pause", "End the run"]] {
        way.iter().for_each(|name| seat.click(name));
        seat.click("Keep playing");
        assert!(seat.harness.state().games.reef.game.is_in_play() && seat.reef().tick() >= 60);
    }
    ["Restart the run", "Yes, restart"].into_iter().for_each(|name| seat.click(name));
    assert!(seat.reef().tick() < 30);
}

#[test]
fn leaving_an_upright_screen_asks_and_then_leaves() {
    let mut seat = Seat::diving(&calm(), |_| {});
    seat.harness.set_size(vec2(360.0, 640.0));
    seat.pass(0.2);
    ["Leave", "Keep playing"].into_iter().for_each(|name| seat.click(name));
    assert!(seat.shows("Turn your screen") && seat.harness.state().games.reef.game.play.is_some());
    ["Leave", "Yes, end it"].into_iter().for_each(|name| seat.click(name));
    assert!(seat.shows("Settings") && seat.harness.state().games.reef.game.play.is_none());
}

#[test]
fn a_level_that_is_left_by_a_slip_is_as_it_was_on_return() {
    let mut seat = Seat::bundled();
    seat.click("Start");
    seat.walk("RU");
    for (key, moves) in [(Key::N, ""), (Key::P, "RU"), (Key::U, "R")] {
        seat.tap(key);
        assert_eq!(seat.moves(), moves);
    }
}
