//! All that a key or a gamepad's button can be bound to, and what each is bound to at first.

use eframe::egui::{Key, Vec2, vec2};
use gullet_engine::puzzle::Direction;

use super::PadButton;
use crate::language::tr;

/// Controls that are in use at the same time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ControlSet {
    #[default]
    Puzzle,
    Arena,
    /// Of the player in this seat.
    Reef(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Move(Direction),
    Boost,
    Dash,
    Confirm,
    NextSnake,
    Undo,
    Redo,
    Restart,
    Hint,
    History,
    SetCheckpoint,
    GoToCheckpoint,
    Camera,
    ZoomIn,
    ZoomOut,
    Light,
    PreviousLevel,
    NextLevel,
}

/// A control, its keys and its gamepad button.
pub type DefaultBinding = (Control, &'static [Key], Option<PadButton>);

/// The keys are for up, left, down and right.
const fn moves(keys: [&'static [Key]; 4]) -> [DefaultBinding; 4] {
    [
        (Control::Move(Direction::Up), keys[0], Some(PadButton::Up)),
        (Control::Move(Direction::Left), keys[1], Some(PadButton::Left)),
        (Control::Move(Direction::Down), keys[2], Some(PadButton::Down)),
        (Control::Move(Direction::Right), keys[3], Some(PadButton::Right)),
    ]
}

const ARROWS_AND_WASD: [DefaultBinding; 4] = {
    use Key::*;
    moves([&[ArrowUp, W], &[ArrowLeft, A], &[ArrowDown, S], &[ArrowRight, D]])
};

const PUZZLE: [DefaultBinding; 15] = {
    use {Control::*, PadButton::*};
    [
        (Confirm, &[Key::Space, Key::Enter], Some(South)),
        (NextSnake, &[Key::Tab], None),
        (Undo, &[Key::U, Key::Backspace], Some(East)),
        (Redo, &[Key::Y], Some(West)),
        (Restart, &[Key::R], Some(North)),
        (Hint, &[Key::H], Some(LeftBumper)),
        (History, &[Key::T], Some(LeftTrigger)),
        (SetCheckpoint, &[Key::K], Some(RightTrigger)),
        (GoToCheckpoint, &[Key::J], None),
        (Camera, &[Key::C], Some(RightBumper)),
        (ZoomIn, &[Key::Plus, Key::Equals], None),
        (ZoomOut, &[Key::Minus], None),
        (Light, &[Key::L], None),
        (PreviousLevel, &[Key::P], None),
        (NextLevel, &[Key::N], None),
    ]
};

const BOOST: DefaultBinding = (Control::Boost, &[Key::Space, Key::Enter], Some(PadButton::South));

const SEATS: [([DefaultBinding; 4], DefaultBinding); 3] = {
    use Key::*;
    const PAD: Option<PadButton> = Some(PadButton::South);
    [
        (moves([&[W], &[A], &[S], &[D]]), (Control::Dash, &[Space], PAD)),
        (
            moves([&[ArrowUp], &[ArrowLeft], &[ArrowDown], &[ArrowRight]]),
            (Control::Dash, &[Enter], PAD),
        ),
        (moves([&[U], &[H], &[J], &[K]]), (Control::Dash, &[I], PAD)),
    ]
};

impl ControlSet {
    pub fn defaults(self) -> Vec<DefaultBinding> {
        match self {
            Self::Puzzle => [&ARROWS_AND_WASD[..], &PUZZLE].concat(),
            Self::Arena => [&ARROWS_AND_WASD[..], &[BOOST]].concat(),
            Self::Reef(seat) => [&SEATS[seat].0[..], &[SEATS[seat].1]].concat(),
        }
    }

    /// The sets that share a keyboard with this one, itself among them.
    pub fn on_one_keyboard(self) -> Vec<Self> {
        match self {
            Self::Reef(_) => (0..SEATS.len()).map(Self::Reef).collect(),
            _ => vec![self],
        }
    }

    /// Its part of a control's name in the save.
    pub fn id(self) -> String {
        match self {
            Self::Puzzle => "puzzle".to_owned(),
            Self::Arena => "arena".to_owned(),
            Self::Reef(seat) => format!("reef {}", seat + 1),
        }
    }
}

impl Control {
    /// Where it steers, with y downward, or else zero.
    pub fn way(self) -> Vec2 {
        let Self::Move(direction) = self else { return Vec2::ZERO };
        vec2(direction.offset().0.into(), direction.offset().1.into())
    }

    /// Its name in the save.
    pub fn id(self) -> &'static str {
        self.ids().0
    }

    /// Its name for the player.
    pub fn name(self) -> &'static str {
        tr(self.ids().1)
    }

    /// Its name in the save, and the id of its message.
    fn ids(self) -> (&'static str, &'static str) {
        match self {
            Self::Move(direction) => (direction.name(), direction.name()),
            Self::Boost => ("boost", "boost"),
            Self::Dash => ("dash", "dash"),
            Self::Confirm => ("confirm", "accept"),
            Self::NextSnake => ("next snake", "next-snake"),
            Self::Undo => ("undo", "undo"),
            Self::Redo => ("redo", "redo"),
            Self::Restart => ("restart", "restart"),
            Self::Hint => ("hint", "hint"),
            Self::History => ("history", "history"),
            Self::SetCheckpoint => ("set checkpoint", "set-checkpoint"),
            Self::GoToCheckpoint => ("go to checkpoint", "go-to-checkpoint"),
            Self::Camera => ("camera", "camera"),
            Self::ZoomIn => ("zoom in", "zoom-in"),
            Self::ZoomOut => ("zoom out", "zoom-out"),
            Self::Light => ("light", "key-light"),
            Self::PreviousLevel => ("previous level", "previous-level"),
            Self::NextLevel => ("next level", "next-level"),
        }
    }
}
