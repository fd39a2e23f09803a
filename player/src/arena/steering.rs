//! Turns keys, a mouse, touches and a stick into one input. The device that was last used steers.

use eframe::egui::{Event, InputState, PointerButton, Pos2, Rect, TouchId, TouchPhase, Vec2, vec2};
use gullet_engine::arena::{self, Input};

use crate::input::{Control, ControlSet, DEAD_ZONE, HeldKeys, Joystick, is_touching};
use crate::shell::{Shell, is_upright};

/// The middle and the radius of the boost button.
pub fn boost_button(screen: Rect) -> (Pos2, f32) {
    let radius = (screen.size().min_elem() * 0.13).min(56.0);
    (screen.right_bottom() - Vec2::splat(radius * 1.4), radius)
}

#[derive(Default)]
pub struct Steering {
    /// Whether the screen was touched more lately than a mouse was moved, once either has been.
    by_touch: Option<bool>,
    /// With y downward, or zero for straight on.
    way: Vec2,
    /// Where the pointer is, while it is what steers.
    pointer: Option<Pos2>,
    clicking: bool,
    held: HeldKeys,
    /// How far a finger or the mouse must be from its centre to steer.
    dead_zone: f32,
    pub joystick: Option<Joystick>,
    boost_finger: Option<TouchId>,
}

impl Steering {
    /// `head` is where the snake is on the screen, and nothing that starts on `button` counts.
    pub fn read(
        &mut self,
        input: &InputState,
        shell: &Shell,
        screen: Rect,
        head: Pos2,
        button: Rect,
    ) -> Input {
        let (is_touching, stick) = (is_touching(input), shell.stick);
        self.dead_zone = DEAD_ZONE * shell.settings.slack();
        self.by_touch = self.by_touch.or(input.has_touch_screen().then_some(true));
        for event in &input.events {
            match *event {
                Event::Touch { id, phase, pos, .. }
                    if phase != TouchPhase::Start || !button.contains(pos) =>
                {
                    self.touch(id, phase, pos, screen);
                }
                Event::PointerMoved(pos) if !is_touching => {
                    (self.pointer, self.by_touch) = (Some(pos), Some(false));
                }
                Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. }
                    if !is_touching =>
                {
                    self.clicking = pressed && !button.contains(pos);
                }
                Event::WindowFocused(false) => {
                    *self = Self { by_touch: self.by_touch, ..Self::default() }
                }
                _ => self.key(event, shell),
            }
        }
        self.held.drop_released(input);
        if stick != Vec2::ZERO {
            (self.way, self.pointer) = (vec2(stick.x, -stick.y), None);
        }
        self.pointer.into_iter().for_each(|pointer| self.aim(pointer - head));

        let by_key = self.controls(shell).any(|control| control == Control::Boost)
            || input.modifiers.shift
                && shell.bindings.is_default(ControlSet::Arena, Control::Boost);
        let boost = by_key || self.clicking || self.boost_finger.is_some();
        Input::toward(arena::Vec2::new(self.way.x, -self.way.y), boost)
    }

    /// Until there is a sign either way, an upright screen is taken for a phone.
    pub fn is_by_touch(&self, screen: Rect) -> bool {
        self.by_touch.unwrap_or(is_upright(screen))
    }

    /// A new life goes straight on until it is steered.
    pub fn straighten(&mut self) {
        (self.way, self.pointer) = (Vec2::ZERO, None);
    }

    fn aim(&mut self, offset: Vec2) {
        self.way = if offset.length() > self.dead_zone { offset } else { self.way };
    }

    fn controls(&self, shell: &Shell) -> impl Iterator<Item = Control> {
        self.held.iter().filter_map(|key| shell.bindings.control(ControlSet::Arena, key))
    }

    fn key(&mut self, event: &Event, shell: &Shell) {
        if !matches!(event, Event::Key { .. }) {
            return;
        }
        self.held.note(event);
        let way = self.controls(shell).map(Control::way).fold(Vec2::ZERO, |a, b| a + b);
        // A tap is enough: the snake finishes its turn after the key is let go.
        if way != Vec2::ZERO {
            (self.way, self.pointer) = (way, None);
        }
    }

    /// The first finger steers wherever it lands, but for the boost button, and a second one boosts.
    /// Each keeps its job wherever it goes.
    fn touch(&mut self, id: TouchId, phase: TouchPhase, point: Pos2, screen: Rect) {
        (self.by_touch, self.pointer, self.clicking) = (Some(true), None, false);
        let (button, radius) = boost_button(screen);
        match (phase, self.joystick) {
            (TouchPhase::Start, None)
                if self.boost_finger.is_some() || point.distance(button) > radius * 1.15 =>
            {
                self.joystick = Some(Joystick::new(id, point));
            }
            (TouchPhase::Start, _) => self.boost_finger = Some(id),
            (TouchPhase::Move, Some(mut joystick)) if joystick.finger == id => {
                joystick.drag_to(point);
                self.aim(joystick.tilt());
                self.joystick = Some(joystick);
            }
            (TouchPhase::End | TouchPhase::Cancel, _) => {
                self.joystick.take_if(|joystick| joystick.finger == id);
                self.boost_finger.take_if(|finger| *finger == id);
            }
            _ => {}
        }
    }
}
