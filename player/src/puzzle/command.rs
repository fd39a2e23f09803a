//! Everything that a player can ask for, by any means.

use eframe::egui::Key;
use gullet_engine::puzzle::Direction;

use crate::gfx::CameraKind;
use crate::input::{Bindings, Control, ControlSet, KeyPress};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(Action),
    /// Accepts what a prompt offers, or with none selects the next snake.
    Confirm,
    Camera(CameraKind),
    NextCamera,
    /// By so many steps.
    Zoom(i8),
    ToggleLight,
    ToggleHistory,
    /// Opens the menu, or closes its page.
    ToggleMenu,
    Menu(MenuPage),
    /// Closes the menu's page, or with none leaves the level.
    Back,
    Leave(Leave),
    Share(Share),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuPage {
    Main,
    Controls,
    Settings,
}

/// What a player can pass on to others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Share {
    Level,
    Solution,
    Playtest,
    ToEditor,
}

/// What acts on the level itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Undo,
    Redo,
    Restart,
    Hint,
    Select(usize),
    NextSnake,
    /// To the position after so many moves.
    Scrub(usize),
    ToggleCheckpoint,
    GoToCheckpoint(Option<usize>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leave {
    /// To the title.
    Menu,
    Map,
    /// To the screen that the level was opened from.
    Back,
    Previous,
    /// From a level that is not won, this skips it.
    Next,
}

impl Command {
    pub fn for_key(press: KeyPress, bindings: &Bindings) -> Option<Self> {
        let fixed = |key| {
            Some(match key {
                Key::Num1 => Self::Camera(CameraKind::Front),
                Key::Num2 => Self::Camera(CameraKind::Isometric),
                Key::Num3 => Self::Camera(CameraKind::Orbit),
                Key::Escape => Self::ToggleMenu,
                Key::BrowserBack => Self::Back,
                Key::M => Self::Leave(Leave::Menu),
                _ => return None,
            })
        };
        let bound = bindings.control(ControlSet::Puzzle, press).filter(|_| !press.is_reserved());
        let command = bound.and_then(Self::for_control).or_else(|| press.meaning(fixed));
        command
            .filter(|it| !press.repeat || matches!(it, Self::Play(Action::Move(_)) | Self::Zoom(_)))
    }

    fn for_control(control: Control) -> Option<Self> {
        Some(match control {
            Control::Move(direction) => Self::Play(Action::Move(direction)),
            Control::Confirm => Self::Confirm,
            Control::NextSnake => Self::Play(Action::NextSnake),
            Control::Undo => Self::Play(Action::Undo),
            Control::Redo => Self::Play(Action::Redo),
            Control::Restart => Self::Play(Action::Restart),
            Control::Hint => Self::Play(Action::Hint),
            Control::History => Self::ToggleHistory,
            Control::SetCheckpoint => Self::Play(Action::ToggleCheckpoint),
            Control::GoToCheckpoint => Self::Play(Action::GoToCheckpoint(None)),
            Control::Camera => Self::NextCamera,
            Control::ZoomIn => Self::Zoom(1),
            Control::ZoomOut => Self::Zoom(-1),
            Control::Light => Self::ToggleLight,
            Control::PreviousLevel => Self::Leave(Leave::Previous),
            Control::NextLevel => Self::Leave(Leave::Next),
            Control::Boost | Control::Dash => return None,
        })
    }
}
