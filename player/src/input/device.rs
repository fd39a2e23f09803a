//! What the player is playing with, so that help can speak of it.

use eframe::egui::{Event, Key};

use super::PadButton;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// With or without a mouse.
    #[default]
    Keyboard,
    Touch,
    Gamepad,
}

impl Device {
    /// The device that an event came from, if it tells.
    pub fn of(event: &Event) -> Option<Self> {
        match event {
            Event::Touch { .. } => Some(Self::Touch),
            Event::Key { key: Key::BrowserBack, .. } => None,
            Event::Key { pressed: true, physical_key: Some(key), .. }
                if PadButton::of_physical_key(*key).is_some() =>
            {
                Some(Self::Gamepad)
            }
            Event::Key { pressed: true, .. } => Some(Self::Keyboard),
            _ => None,
        }
    }

    /// Picks this device's words, from those for a keyboard, a touch screen and a gamepad.
    pub fn pick<T>(self, [keyboard, touch, gamepad]: [T; 3]) -> T {
        match self {
            Self::Keyboard => keyboard,
            Self::Touch => touch,
            Self::Gamepad => gamepad,
        }
    }
}
