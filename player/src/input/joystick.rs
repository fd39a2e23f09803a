//! A joystick that appears wherever a finger lands.

use eframe::egui::{Event, InputState, Pos2, TouchId, Vec2};

/// In points: how far a finger or a pointer must be from its centre to mean a direction.
pub const DEAD_ZONE: f32 = 10.0;

#[derive(Clone, Copy)]
pub struct Joystick {
    pub finger: TouchId,
    pub centre: Pos2,
    /// Where the finger is.
    pub knob: Pos2,
}

impl Joystick {
    /// In points: the centre trails the finger by at most this, so that it turns back quickly.
    pub const REACH: f32 = 60.0;

    pub fn new(finger: TouchId, point: Pos2) -> Self {
        Self { finger, centre: point, knob: point }
    }

    pub fn drag_to(&mut self, point: Pos2) {
        let trail =
            (point - self.centre).normalized() * point.distance(self.centre).min(Self::REACH);
        (self.centre, self.knob) = (point - trail, point);
    }

    pub fn tilt(&self) -> Vec2 {
        self.knob - self.centre
    }
}

/// The system also reports a first finger as a mouse, which must then be ignored.
pub fn is_touching(input: &InputState) -> bool {
    input.any_touches() || input.events.iter().any(|event| matches!(event, Event::Touch { .. }))
}
