//! Turns keys, a mouse, touches and pads into an input for each player.

use eframe::egui::{Event, InputState, PointerButton, Pos2, Rect, TouchId, TouchPhase, Vec2, vec2};
use gullet_engine::arena::{self, Input};
use gullet_engine::puzzle::Direction;
use gullet_engine::reef::MAX_PLAYERS;

use super::player_setup::PlayerSetup;
use crate::input::{Control, ControlSet, DEAD_ZONE, HeldKeys, Joystick, is_touching, key_presses};
use crate::shell::Shell;

/// In points: a fish that follows a pointer rests once it is this near.
const ARRIVED: f32 = 24.0;
/// In points: the mouse takes a fish over only once it has gone this far, and not when it is nudged.
const NUDGE: f32 = 60.0;

#[derive(Default)]
pub struct Controls {
    /// Whether the screen was touched more lately than a key or a mouse.
    pub by_touch: bool,
    pub joysticks: [Option<Joystick>; MAX_PLAYERS],
    held: HeldKeys,
    /// Where the mouse is, while it steers.
    pointer: Option<Pos2>,
    /// Where it lay when it last did not.
    rest: Option<Pos2>,
}

/// What the controls need to know of the screen.
pub struct Layout<'a> {
    pub screen: Rect,
    /// Where each player's fish is.
    pub fish: &'a [Pos2],
    /// Nothing that starts here counts.
    pub buttons: Rect,
}

impl Controls {
    /// Alone, a player has every device. The mouse is otherwise the third player's.
    pub fn read(
        &mut self,
        input: &InputState,
        shell: &Shell,
        player_setup: &PlayerSetup,
        layout: &Layout,
    ) -> Vec<Input> {
        let players = layout.fish.len();
        self.by_touch |= input.has_touch_screen() && self.pointer.is_none();
        self.rest = self.rest.or(input.pointer.latest_pos());
        let mouse_seat = (players != 2).then_some(players - 1);
        let (mut dashes, is_touching) = ([false; MAX_PLAYERS], is_touching(input));
        for event in &input.events {
            match *event {
                Event::Touch { id, phase, pos, .. } => {
                    self.touch(id, phase, pos, player_setup, layout)
                        .into_iter()
                        .for_each(|seat| dashes[seat] = true);
                }
                Event::PointerMoved(pos) if !is_touching => {
                    let is_nudge = self.rest.is_some_and(|rest| rest.distance(pos) < NUDGE);
                    if self.pointer.is_some() || !is_nudge {
                        (self.pointer, self.by_touch) = (Some(pos), false);
                    }
                }
                Event::PointerButton {
                    pos, button: PointerButton::Primary, pressed: true, ..
                } if !is_touching => {
                    mouse_seat
                        .into_iter()
                        .for_each(|seat| dashes[seat] |= !layout.buttons.contains(pos));
                }
                Event::PointerGone => self.pointer = None,
                Event::WindowFocused(false) => *self = Self::default(),
                _ => self.held.note(event),
            }
        }
        self.held.drop_released(input);
        // A key that went down and up within one slow frame counts for that frame.
        let keys =
            self.held.iter().chain(key_presses(input)).filter(|key| key.pad_button().is_none());
        let keys: Vec<_> = keys.collect();
        let input_of = |seat: usize| {
            let is_mine = |other: &usize| *other == seat || players == 1;
            let (mut controls, mut pushed) = (Vec::new(), Vec2::ZERO);
            for other in (0..MAX_PLAYERS).filter(is_mine) {
                let (set, pad) = (ControlSet::Reef(other), shell.pads.get(other));
                let buttons = pad.iter().flat_map(|pad| &pad.held);
                controls.extend(keys.iter().filter_map(|&key| shell.bindings.control(set, key)));
                controls
                    .extend(buttons.filter_map(|&it| shell.bindings.control_of_button(set, it)));
                pushed += pad.map_or(Vec2::ZERO, |pad| vec2(pad.stick.x, -pad.stick.y));
            }
            let ways =
                Direction::ALL.map(Control::Move).into_iter().filter(|it| controls.contains(it));
            pushed = ways.map(Control::way).fold(pushed, |a, b| a + b);
            let dash = dashes[seat] || controls.contains(&Control::Dash);
            if pushed != Vec2::ZERO && mouse_seat == Some(seat) {
                (self.pointer, self.rest) = (None, input.pointer.latest_pos());
            }
            let way = if pushed == Vec2::ZERO {
                self.aim(seat, mouse_seat, player_setup, layout, shell.settings.slack())
            } else {
                pushed
            };
            Input::toward(arena::Vec2::new(way.x, -way.y), dash)
        };
        (0..players).map(input_of).collect()
    }

    /// The way that a finger or the mouse asks for.
    fn aim(
        &self,
        seat: usize,
        mouse_seat: Option<usize>,
        player_setup: &PlayerSetup,
        layout: &Layout,
        slack: f32,
    ) -> Vec2 {
        let beyond =
            |least: f32, way: Vec2| if way.length() > least * slack { way } else { Vec2::ZERO };
        let target = match self.joysticks[seat] {
            Some(joystick) if !player_setup.follow_finger => {
                return beyond(DEAD_ZONE, joystick.tilt());
            }
            Some(joystick) => Some(joystick.knob),
            None => self
                .pointer
                .filter(|&pointer| mouse_seat == Some(seat) && !layout.buttons.contains(pointer)),
        };
        target.map_or(Vec2::ZERO, |target| beyond(ARRIVED, target - layout.fish[seat]))
    }

    /// A finger belongs to the player in whose zone it lands. The first steers, and another dashes,
    /// as does any to the right of a lone player's joystick. Returns who dashes.
    fn touch(
        &mut self,
        finger: TouchId,
        phase: TouchPhase,
        point: Pos2,
        player_setup: &PlayerSetup,
        layout: &Layout,
    ) -> Option<usize> {
        (self.by_touch, self.pointer) = (true, None);
        let (players, across) =
            (layout.fish.len(), (point.x - layout.screen.left()) / layout.screen.width());
        let seat = ((across * players as f32) as usize).min(players - 1);
        let held = self
            .joysticks
            .iter_mut()
            .find(|joystick| joystick.is_some_and(|joystick| joystick.finger == finger));
        match (phase, held) {
            (TouchPhase::Start, _) if layout.buttons.contains(point) => {}
            (TouchPhase::Start, _) => {
                if self.joysticks[seat].is_some()
                    || players == 1 && !player_setup.follow_finger && across > 0.5
                {
                    return Some(seat);
                }
                self.joysticks[seat] = Some(Joystick::new(finger, point));
            }
            (TouchPhase::Move, Some(Some(joystick))) => joystick.drag_to(point),
            (_, held) => held.into_iter().for_each(|joystick| *joystick = None),
        }
        None
    }
}
