//! A gamepad's buttons, and the key events that stand for them.
//!
//! Each press arrives as a key, so that every menu takes a gamepad too. The event's key is what the
//! button does in a menu, and its physical key is one that no keyboard has, which names the button.

use eframe::egui::{Event, Key, Modifiers};
use gullet_engine::puzzle::Direction;
use serde::{Deserialize, Serialize};

use crate::language::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Up,
    Down,
    Left,
    Right,
    Start,
    Select,
    StickUp,
    StickDown,
    StickLeft,
    StickRight,
}

/// Each button's physical key, its key in a menu, and the id of its name.
const BUTTONS: [(PadButton, Key, Option<Key>, &str); 18] = {
    use PadButton::*;
    [
        (South, Key::F35, Some(Key::Enter), "pad-south"),
        (East, Key::F34, Some(Key::Backspace), "pad-east"),
        (West, Key::F33, None, "pad-west"),
        (North, Key::F32, None, "pad-north"),
        (LeftBumper, Key::F31, None, "pad-left-bumper"),
        (RightBumper, Key::F30, None, "pad-right-bumper"),
        (LeftTrigger, Key::F29, None, "pad-left-trigger"),
        (RightTrigger, Key::F28, None, "pad-right-trigger"),
        (Up, Key::F27, Some(Key::ArrowUp), "pad-up"),
        (Down, Key::F26, Some(Key::ArrowDown), "pad-down"),
        (Left, Key::F25, Some(Key::ArrowLeft), "pad-left"),
        (Right, Key::F24, Some(Key::ArrowRight), "pad-right"),
        (Start, Key::F23, Some(Key::Escape), "pad-start"),
        (Select, Key::F22, Some(Key::M), "pad-select"),
        (StickUp, Key::F21, Some(Key::ArrowUp), "pad-stick"),
        (StickDown, Key::F20, Some(Key::ArrowDown), "pad-stick"),
        (StickLeft, Key::F19, Some(Key::ArrowLeft), "pad-stick"),
        (StickRight, Key::F18, Some(Key::ArrowRight), "pad-stick"),
    ]
};

impl PadButton {
    pub fn of_physical_key(key: Key) -> Option<Self> {
        BUTTONS.iter().find(|row| row.1 == key).map(|row| row.0)
    }

    pub fn event(self, pressed: bool) -> Event {
        let (_, physical, in_menu, _) = BUTTONS[self as usize];
        let (key, physical_key) = (in_menu.unwrap_or(physical), Some(physical));
        Event::Key { key, physical_key, pressed, repeat: false, modifiers: Modifiers::NONE }
    }

    pub fn name(self) -> &'static str {
        tr(BUTTONS[self as usize].3)
    }

    /// The stick always steers.
    pub fn stick_direction(self) -> Option<Direction> {
        match self {
            Self::StickUp => Some(Direction::Up),
            Self::StickDown => Some(Direction::Down),
            Self::StickLeft => Some(Direction::Left),
            Self::StickRight => Some(Direction::Right),
            _ => None,
        }
    }
}
