//! Gamepads press keys, so that every menu and game that takes a keyboard takes them too.

use std::collections::HashMap;

use eframe::egui::{Event, Vec2, vec2};
use gilrs::ff::Effect;
use gilrs::{Axis, Button, EventType, Gilrs};

use super::{PadButton, Rumble};

/// A stick presses past the first tilt and lets go below the second, so that it does not chatter.
const PRESS_TILT: f32 = 0.65;
const RELEASE_TILT: f32 = 0.35;

const BUTTONS: [(Button, PadButton); 14] = [
    (Button::South, PadButton::South),
    (Button::East, PadButton::East),
    (Button::West, PadButton::West),
    (Button::North, PadButton::North),
    (Button::LeftTrigger, PadButton::LeftBumper),
    (Button::RightTrigger, PadButton::RightBumper),
    (Button::LeftTrigger2, PadButton::LeftTrigger),
    (Button::RightTrigger2, PadButton::RightTrigger),
    (Button::DPadUp, PadButton::Up),
    (Button::DPadDown, PadButton::Down),
    (Button::DPadLeft, PadButton::Left),
    (Button::DPadRight, PadButton::Right),
    (Button::Start, PadButton::Start),
    (Button::Select, PadButton::Select),
];

/// One gamepad, for a game in which each has a player of its own.
#[derive(Clone, Default)]
pub struct Pad {
    /// With y upward, or zero while it is let go.
    pub stick: Vec2,
    pub held: Vec<PadButton>,
}

pub struct Gamepads {
    devices: Option<Gilrs>,
    stick: [f32; 2],
    /// The way that the stick is being held.
    stick_button: Option<PadButton>,
    /// What the tilts that count are multiplied by.
    slack: f32,
    rumbles: HashMap<usize, Effect>,
}

impl Default for Gamepads {
    fn default() -> Self {
        let (devices, stick, stick_button, rumbles) = Default::default();
        Self { devices, stick, stick_button, slack: 1.0, rumbles }
    }
}

impl Gamepads {
    /// With more than 1, a stick must be tilted further to count.
    pub fn set_slack(&mut self, slack: f32) {
        self.slack = slack;
    }

    fn unless_let_go(&self, tilt: Vec2) -> Vec2 {
        if tilt.length() > RELEASE_TILT * self.slack { tilt } else { Vec2::ZERO }
    }

    pub fn open() -> Self {
        Self { devices: Gilrs::new().ok(), ..Self::default() }
    }

    /// For games that steer freely: where the stick is, with y upward, or zero while it is let go.
    pub fn stick(&self) -> Vec2 {
        self.unless_let_go(self.stick.into())
    }

    /// Those that are connected, in a steady order.
    pub fn pads(&self) -> Vec<Pad> {
        let read = |(_, pad): (_, gilrs::Gamepad)| {
            let stick =
                self.unless_let_go(vec2(pad.value(Axis::LeftStickX), pad.value(Axis::LeftStickY)));
            let held = BUTTONS.into_iter().filter(|it| pad.is_pressed(it.0)).map(|it| it.1);
            Pad { stick, held: held.collect() }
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

    /// Adds what has been pressed and let go since the last frame.
    pub fn press_keys(&mut self, events: &mut Vec<Event>) {
        while let Some(event) = self.devices.as_mut().and_then(Gilrs::next_event) {
            let key = match event.event {
                EventType::ButtonPressed(button, _) => Self::button(button, true),
                EventType::ButtonReleased(button, _) => Self::button(button, false),
                EventType::AxisChanged(axis, tilt, _) => self.tilt(axis, tilt),
                _ => None,
            };
            events.extend(key);
        }
    }

    pub fn button(button: Button, pressed: bool) -> Option<Event> {
        BUTTONS.iter().find(|it| it.0 == button).map(|it| it.1.event(pressed))
    }

    pub fn tilt(&mut self, axis: Axis, tilt: f32) -> Option<Event> {
        let index =
            [Axis::LeftStickX, Axis::LeftStickY].into_iter().position(|known| known == axis)?;
        self.stick[index] = tilt;
        let [x, y] = self.stick;
        let tilts = [
            (PadButton::StickRight, x),
            (PadButton::StickLeft, -x),
            (PadButton::StickUp, y),
            (PadButton::StickDown, -y),
        ];
        let [press, release] = [PRESS_TILT, RELEASE_TILT].map(|tilt| (tilt * self.slack).min(0.9));
        let (button, tilt) = tilts.into_iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
        match self.stick_button {
            None if tilt > press => Some(self.stick_button.insert(button).event(true)),
            Some(held) if tilts.iter().any(|&(button, tilt)| button == held && tilt < release) => {
                self.stick_button = None;
                Some(held.event(false))
            }
            _ => None,
        }
    }
}
