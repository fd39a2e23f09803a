//! Everything that a player can ask for, by any means.

use eframe::egui::Key;
use gullet_engine::puzzle::Direction;

use crate::gfx::CameraKind;
use crate::input::KeyPress;

pub const UNDO_KEYS: [Key; 2] = [Key::U, Key::Backspace];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(Action),
    /// Accepts what a prompt offers, or with none selects the next snake.
    Confirm,
    Camera(CameraKind),
    NextCamera,
    ToggleLight,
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
    pub fn for_key(press: KeyPress) -> Option<Self> {
        let moves = press.direction().map(|direction| Self::Play(Action::Move(direction)));
        let named = |key| {
            Some(match key {
                _ if UNDO_KEYS.contains(&key) => Self::Play(Action::Undo),
                Key::Y => Self::Play(Action::Redo),
                Key::R => Self::Play(Action::Restart),
                Key::H => Self::Play(Action::Hint),
                Key::Tab => Self::Play(Action::NextSnake),
                Key::Space | Key::Enter => Self::Confirm,
                Key::Num1 => Self::Camera(CameraKind::Front),
                Key::Num2 => Self::Camera(CameraKind::Isometric),
                Key::Num3 => Self::Camera(CameraKind::Orbit),
                Key::C => Self::NextCamera,
                Key::L => Self::ToggleLight,
                Key::Escape => Self::ToggleMenu,
                Key::BrowserBack => Self::Back,
                Key::M => Self::Leave(Leave::Menu),
                Key::P => Self::Leave(Leave::Previous),
                Key::N => Self::Leave(Leave::Next),
                _ => return None,
            })
        };
        moves.or_else(|| press.meaning(named).filter(|_| !press.repeat))
    }
}
