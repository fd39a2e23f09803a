//! Gamepads press keys, so that every menu and game that takes a keyboard takes them too.

use std::collections::HashMap;

use eframe::egui::{Event, Key, Vec2, vec2};
use gilrs::ff::Effect;
use gilrs::{Axis, Button, EventType, Gilrs};

use super::{Rumble, key_event};

/// A stick presses past the first tilt and lets go below the second, so that it does not chatter.
const PRESS_TILT: f32 = 0.65;
const RELEASE_TILT: f32 = 0.35;

/// One gamepad, for a game in which each has a player of its own.
#[derive(Clone, Copy, Default)]
pub struct Pad {
    /// From its stick or its cross, with y upward.
    pub way: Vec2,
    pub action: bool,
}

#[derive(Default)]
pub struct Gamepads {
    devices: Option<Gilrs>,
    stick: [f32; 2],
    /// The arrow key that the stick is holding.
    stick_key: Option<Key>,
    rumbles: HashMap<usize, Effect>,
}

impl Gamepads {
    pub fn open() -> Self {
        Self { devices: Gilrs::new().ok(), ..Self::default() }
    }

    /// For games that steer freely: where the stick is, with y upward, or zero while it is let go.
    pub fn stick(&self) -> Vec2 {
        Some(Vec2::from(self.stick)).filter(|tilt| tilt.length() > RELEASE_TILT).unwrap_or_default()
    }

    /// Those that are connected, in a steady order.
    pub fn pads(&self) -> Vec<Pad> {
        let read = |(_, pad): (_, gilrs::Gamepad)| {
            let axis = |less, more| {
                f32::from(i8::from(pad.is_pressed(more)) - i8::from(pad.is_pressed(less)))
            };
            let cross = vec2(
                axis(Button::DPadLeft, Button::DPadRight),
                axis(Button::DPadDown, Button::DPadUp),
            );
            let stick = vec2(pad.value(Axis::LeftStickX), pad.value(Axis::LeftStickY));
            Pad {
                way: if stick.length() > RELEASE_TILT { stick } else { cross },
                action: pad.is_pressed(Button::South),
            }
        };
        self.devices.iter().flat_map(Gilrs::gamepads).map(read).collect()
    }

    /// Rumbles the one that is at this place in `pads`, if it can.
    pub fn rumble(&mut self, place: usize, rumble: Rumble) {
        let Some(devices) = &mut self.devices else { return };
        let pad = devices
            .gamepads()
            .nth(place)
            .filter(|(_, pad)| pad.is_ff_supported())
            .map(|(id, _)| id);
        self.rumbles
            .extend(pad.and_then(|pad| rumble.start(devices, pad)).map(|effect| (place, effect)));
    }

    /// While each steers a player of its own, they press only the keys that pause: any other could be
    /// another player's.
    pub fn press_keys(&mut self, events: &mut Vec<Event>, each_steers: bool) {
        let is_wanted = |event: &Event| {
            !each_steers
                || matches!(
                    event,
                    Event::Key { pressed: false, .. }
                        | Event::Key { key: Key::Escape | Key::M, .. }
                )
        };
        while let Some(event) = self.devices.as_mut().and_then(Gilrs::next_event) {
            let key = match event.event {
                EventType::ButtonPressed(button, _) => Self::button(button, true),
                EventType::ButtonReleased(button, _) => Self::button(button, false),
                EventType::AxisChanged(axis, tilt, _) => self.tilt(axis, tilt),
                _ => None,
            };
            events.extend(key.filter(is_wanted));
        }
    }

    pub fn button(button: Button, pressed: bool) -> Option<Event> {
        let key = match button {
            Button::DPadUp => Key::ArrowUp,
            Button::DPadDown => Key::ArrowDown,
            Button::DPadLeft => Key::ArrowLeft,
            Button::DPadRight => Key::ArrowRight,
            Button::South => Key::Enter,
            Button::East => Key::Backspace,
            Button::West => Key::Y,
            Button::North => Key::R,
            Button::LeftTrigger => Key::H,
            Button::RightTrigger => Key::C,
            Button::Select => Key::M,
            Button::Start => Key::Escape,
            _ => return None,
        };
        Some(key_event(key, pressed))
    }

    pub fn tilt(&mut self, axis: Axis, tilt: f32) -> Option<Event> {
        let index =
            [Axis::LeftStickX, Axis::LeftStickY].into_iter().position(|known| known == axis)?;
        self.stick[index] = tilt;
        let [x, y] = self.stick;
        let tilts =
            [(Key::ArrowRight, x), (Key::ArrowLeft, -x), (Key::ArrowUp, y), (Key::ArrowDown, -y)];
        let (key, tilt) = tilts.into_iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
        match self.stick_key {
            None if tilt > PRESS_TILT => Some(key_event(*self.stick_key.insert(key), true)),
            Some(held) if tilts.iter().any(|&(key, tilt)| key == held && tilt < RELEASE_TILT) => {
                self.stick_key = None;
                Some(key_event(held, false))
            }
            _ => None,
        }
    }
}
