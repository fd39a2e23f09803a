//! What teaches the controls, in the words of each device.

use gullet_engine::puzzle::Position;

use crate::input::{Bindings, Control, ControlSet, Device};
use crate::puzzle::session::Session;

const SET: ControlSet = ControlSet::Puzzle;

/// What can be done, its control, and how it is done by touch.
const CONTROLS: [(&str, Control, &str); 9] = [
    ("Next snake", Control::Confirm, "Tap it, or the two arrows"),
    ("Undo; hold to rewind", Control::Undo, "Back arrow"),
    ("Redo", Control::Redo, "Forward arrow"),
    ("Restart", Control::Restart, "Round arrow"),
    ("Hint", Control::Hint, "Light bulb"),
    ("History", Control::History, "Flag"),
    ("Set checkpoint", Control::SetCheckpoint, ""),
    ("Camera", Control::Camera, "Cube"),
    ("Zoom in", Control::ZoomIn, "Pinch; two fingers pan"),
];

pub fn controls(device: Device, bindings: &Bindings) -> Vec<(&'static str, String)> {
    let keys = bindings.steering_keys(SET);
    let first = [
        ("Move", device.pick([&*keys, "Swipe, or the arrows", "D-pad, left stick"])),
        ("Walk to a cell", device.pick(["Click it", "Tap it", ""])),
    ];
    let bound = CONTROLS.map(|(what, control, touch)| match device {
        Device::Touch => (what, touch),
        _ => (what, bindings.describe(SET, control, device).unwrap_or_default()),
    });
    let menu = ("Menu", device.pick(["Esc; M for the title", "Three bars", "Start"]));
    let rows = first.into_iter().chain(bound).chain([menu]).filter(|(_, how)| !how.is_empty());
    rows.map(|(what, how)| (what, how.to_owned())).collect()
}

pub fn orbit(device: Device) -> Option<&'static str> {
    device.pick([
        Some("Dragging now turns the camera. Scroll to zoom."),
        Some("Swipes now turn the camera. Move with the arrow buttons."),
        None,
    ])
}

pub fn lesson(
    session: &Session,
    is_tutorial: bool,
    device: Device,
    bindings: &Bindings,
) -> Option<String> {
    let (state, moves) = (session.game.state(), session.game.moves().len());
    let how = |control, touch: &str| match device {
        Device::Touch => touch.to_owned(),
        _ => bindings.in_words(SET, control, device),
    };
    if state.snakes().len() > 1 && !session.has_switched && moves < 6 {
        let [next, confirm] = [Control::NextSnake, Control::Confirm].map(|it| how(it, ""));
        let how = device.pick([
            format!("{next}, {confirm} or a click chooses a snake."),
            "Tap a snake to choose it.".to_owned(),
            format!("Choose a snake with {confirm}."),
        ]);
        return Some(format!("{how} All must get out."));
    }
    let keys = format!("Move with {}.", bindings.steering_keys(SET));
    let how_to_move = device.pick([
        &*keys,
        "Swipe, or tap the arrows, to move.",
        "Move with the D-pad or the stick.",
    ]);
    let how_to_undo = how(Control::Undo, "the back arrow").replacen("the ", "The ", 1);
    let how_to_hint = how(Control::Hint, "the light bulb");
    is_tutorial.then(|| match (moves, state.fruit_left()) {
        (0, 1..) => format!("Eat the fruit! {how_to_move}"),
        (0, 0) => format!("Get to the exit! {how_to_move}"),
        (7.., _) => format!("{how_to_undo} undoes a move, and {how_to_hint} gives a hint."),
        (_, 1..) => "Eat all the fruit to open the exit.".to_owned(),
        (_, 0) if !(session.game.puzzle().board(), state).is_exit_open() => {
            format!("The exit is still shut. {how_to_undo} undoes a slip.")
        }
        (_, 0) => format!("The exit is open! Make your way to it. {how_to_undo} undoes a slip."),
    })
}
