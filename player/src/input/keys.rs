//! Key presses, in order and with none merged, however slow the frame.

use eframe::egui::{Event, InputState, Key, Modifiers};
use gullet_engine::puzzle::Direction;

#[derive(Clone, Copy)]
pub struct KeyPress {
    /// What is printed on the key.
    label: Key,
    /// What a US keyboard has in that place.
    pub place: Key,
    /// The key is being held, and the system is repeating it.
    pub repeat: bool,
}

impl KeyPress {
    /// The key of an event, and whether it went down.
    pub fn of(event: &Event) -> Option<(Self, bool)> {
        let &Event::Key { key, physical_key, pressed, repeat, modifiers } = event else {
            return None;
        };
        // Shortcuts such as Ctrl+S are not for a game, but no release may be missed.
        let is_shortcut = pressed && (modifiers.command || modifiers.alt);
        (!is_shortcut)
            .then_some((Self { label: key, place: physical_key.unwrap_or(key), repeat }, pressed))
    }

    /// Movement goes by place, so that WASD is ZQSD on a French keyboard.
    pub fn direction(self) -> Option<Direction> {
        match (self.place, self.label) {
            (Key::W, _) | (_, Key::ArrowUp) => Some(Direction::Up),
            (Key::S, _) | (_, Key::ArrowDown) => Some(Direction::Down),
            (Key::A, _) | (_, Key::ArrowLeft) => Some(Direction::Left),
            (Key::D, _) | (_, Key::ArrowRight) => Some(Direction::Right),
            _ => None,
        }
    }

    /// Other commands go by the letter that they are named for, or failing that by place.
    pub fn meaning<T>(self, of: impl Fn(Key) -> Option<T>) -> Option<T> {
        of(self.label).or_else(|| of(self.place))
    }
}

/// For something that stands for a key.
pub fn key_event(key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE }
}

/// This frame's presses, less shortcuts such as Ctrl+S.
pub fn key_presses(input: &InputState) -> Vec<KeyPress> {
    input
        .events
        .iter()
        .filter_map(KeyPress::of)
        .filter_map(|(key, pressed)| pressed.then_some(key))
        .collect()
}
