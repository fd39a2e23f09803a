//! What teaches the controls, in the words of each device.

use crate::input::Device;
use crate::puzzle::session::Session;

/// What can be done, and how: with a keyboard, a touch screen and a gamepad.
const CONTROLS: [(&str, [&str; 3]); 11] = [
    ("Move", ["Arrows, WASD", "Swipe, or the arrows", "D-pad, left stick"]),
    ("Next snake", ["Tab, Space, click", "Tap it, or the two arrows", "Bottom button"]),
    ("Undo", ["U; hold to rewind", "Back arrow; hold to rewind", "Right button"]),
    ("Redo", ["Y", "Forward arrow", "Left button"]),
    ("Restart", ["R", "Round arrow", "Top button"]),
    ("Hint", ["H", "Light bulb", "Left bumper"]),
    ("Camera", ["1, 2, 3 or C", "Cube", "Right bumper"]),
    ("Orbit camera", ["Drag and scroll", "Swipe and pinch", ""]),
    ("Key light", ["L", "In the menu", "In the menu"]),
    ("Previous, next level", ["P, N", "", ""]),
    ("Menu", ["Esc; M for the title", "Three bars", "Start"]),
];

pub fn controls(device: Device) -> impl Iterator<Item = (&'static str, &'static str)> {
    let rows = CONTROLS.into_iter().map(move |(what, how)| (what, device.pick(how)));
    rows.filter(|(_, how)| !how.is_empty())
}

pub fn orbit(device: Device) -> Option<&'static str> {
    device.pick([
        Some("Dragging now turns the camera. Scroll to zoom."),
        Some("Swipes now turn the camera. Move with the arrow buttons."),
        None,
    ])
}

pub fn lesson(session: &Session, is_tutorial: bool, device: Device) -> Option<String> {
    let (state, moves) = (session.game.state(), session.game.moves().len());
    if state.snakes().len() > 1 && !session.has_switched && moves < 6 {
        let how = device.pick([
            "Tab, Space or a click chooses a snake.",
            "Tap a snake to choose it.",
            "The bottom button chooses a snake.",
        ]);
        return Some(format!("{how} All must get out."));
    }
    let how_to_move = device.pick([
        "Move with the arrow keys or WASD.",
        "Swipe, or tap the arrows, to move.",
        "Move with the D-pad or the stick.",
    ]);
    let how_to_undo = device.pick(["U", "The back arrow", "The right button"]);
    let how_to_hint = device.pick(["H", "the light bulb", "the left bumper"]);
    is_tutorial.then(|| match (moves, state.fruit_left()) {
        (0, 1..) => format!("Eat the fruit! {how_to_move}"),
        (0, 0) => format!("Get to the exit! {how_to_move}"),
        (7.., _) => format!("{how_to_undo} undoes a move, and {how_to_hint} gives a hint."),
        (_, 1..) => "Eat all the fruit to open the exit.".to_owned(),
        (_, 0) => format!("The exit is open! Make your way to it. {how_to_undo} undoes a slip."),
    })
}
