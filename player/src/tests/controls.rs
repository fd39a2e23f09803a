//! Every way of moving a snake.

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, pos2};
use gilrs::{Axis, Button};

use super::{STROLL, Seat, key};
use crate::input::Gamepads;

const PAIR: &str = r#"{ "rules": "snakebird", "grid": [".........", "....E....", ".#######."],
    "snakes": [[[1, 1], [0, 1]], [[7, 1], [8, 1]]] }"#;

/// A finger that touches the first point, passes the others, and lifts.
fn stroke(points: &[Pos2]) -> Vec<Event> {
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    let touch = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers };
    let mut events = vec![Event::PointerMoved(points[0]), touch(points[0], true)];
    events.extend(points.iter().map(|&point| Event::PointerMoved(point)));
    events.push(touch(points[points.len() - 1], false));
    events
}

#[test]
fn movement_goes_by_place_and_other_keys_by_letter() {
    let mut seat = Seat::with(STROLL);
    let mut press = |label, place| {
        let event = |pressed| Event::Key {
            key: label,
            physical_key: Some(place),
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        seat.frame([event(true), event(false)]);
        seat.moves()
    };
    // On AZERTY, Z and Q are where W and A would be.
    assert_eq!(press(Key::D, Key::D), "R");
    assert_eq!(press(Key::Z, Key::W), "RU");
    assert_eq!(press(Key::Q, Key::A), "RUL");
    // On Dvorak, U is where F would be.
    assert_eq!(press(Key::U, Key::F), "RU");
}

#[test]
fn a_swipe_is_one_step_for_each_turn_and_a_diagonal_is_none() {
    let mut seat = Seat::with(STROLL);
    seat.frame(stroke(&[
        pos2(400.0, 500.0),
        pos2(450.0, 504.0),
        pos2(700.0, 500.0),
        pos2(702.0, 400.0),
    ]));
    assert_eq!(seat.moves(), "RU");
    seat.frame(stroke(&[pos2(400.0, 500.0), pos2(480.0, 420.0)]));
    assert_eq!(seat.moves(), "RU");
}

#[test]
fn an_upright_screen_has_buttons_for_everything() {
    let mut seat = Seat::with(STROLL);
    seat.harness.set_size([390.0, 800.0].into());
    seat.pass(0.1);
    for (button, moves) in
        [("Right", "R"), ("Up", "RU"), ("Undo", "R"), ("Redo", "RU"), ("Restart", "")]
    {
        seat.click(button);
        assert_eq!(seat.moves(), moves);
    }
}

#[test]
fn a_gamepad_starts_a_game_and_plays_it() {
    let (mut seat, mut pad) = (Seat::bundled(), Gamepads::default());
    let press = |button| [true, false].map(|pressed| Gamepads::button(button, pressed).unwrap());
    seat.frame(press(Button::South));
    seat.pass(0.1);
    seat.frame(press(Button::DPadRight));
    // A stick that trembles at the edge of its travel is one push.
    seat.frame(
        [0.3, 0.7, 0.6, 0.9, 0.0].into_iter().filter_map(|tilt| pad.tilt(Axis::LeftStickY, tilt)),
    );
    assert_eq!(seat.moves(), "RU");
    seat.frame(press(Button::East));
    assert_eq!(seat.moves(), "R");
}

#[test]
fn tab_space_and_a_click_select_a_snake() {
    let mut seat = Seat::with(PAIR);
    for (key, selected) in [(Key::Tab, 1), (Key::Space, 0)] {
        seat.tap(key);
        assert_eq!(seat.session().selected, selected);
    }
    seat.pass(1.0);
    for (x, selected) in [(1050.0, 1), (230.0, 0)] {
        stroke(&[pos2(x, 370.0)]).into_iter().for_each(|event| seat.frame([event]));
        assert_eq!(seat.session().selected, selected);
    }
}

#[test]
fn a_hint_names_its_snake_and_goes_when_another_is_chosen() {
    let mut seat = Seat::with(PAIR);
    seat.tap(Key::H);
    seat.wait_for(" with snake ");
    assert!(seat.shows(&format!("with snake {}", seat.session().selected + 1)));
    seat.press(Key::Tab);
    assert!(!seat.shows("Try going"));
}

#[test]
fn when_a_snake_leaves_the_next_is_selected() {
    let mut seat = Seat::with(PAIR);
    seat.walk("RRRL");
    assert_eq!(seat.moves(), "RRR2L");
}

#[test]
fn losing_the_focus_pauses_and_lets_go_of_held_keys() {
    let mut seat = Seat::with(STROLL);
    seat.walk("RRRR");
    seat.frame([key(Key::U, true)]);
    seat.frame([Event::WindowFocused(false)]);
    seat.pass(1.0);
    assert!(seat.shows("Paused") && !seat.session().animator.timeline.is_idle());

    seat.frame([Event::WindowFocused(true)]);
    seat.pass(1.0);
    assert!(!seat.shows("Paused"));
    assert_eq!(seat.moves(), "RRR");
}
