//! The commands of the menus, and their shortcuts.

use eframe::egui::{Context, Key, KeyboardShortcut, Modifiers};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    New,
    Open,
    Save,
    SaveAs,
    Quit,
    Undo,
    Redo,
    Play,
}

impl Command {
    pub fn name(self) -> &'static str {
        match self {
            Self::New => "New",
            Self::Open => "Open…",
            Self::Save => "Save",
            Self::SaveAs => "Save as…",
            Self::Quit => "Quit",
            Self::Undo => "Undo",
            Self::Redo => "Redo",
            Self::Play => "Play",
        }
    }

    pub fn shortcut(self) -> KeyboardShortcut {
        let shifted = Modifiers::COMMAND | Modifiers::SHIFT;
        let (modifiers, key) = match self {
            Self::New => (Modifiers::COMMAND, Key::N),
            Self::Open => (Modifiers::COMMAND, Key::O),
            Self::Save => (Modifiers::COMMAND, Key::S),
            Self::SaveAs => (shifted, Key::S),
            Self::Quit => (Modifiers::COMMAND, Key::Q),
            Self::Undo => (Modifiers::COMMAND, Key::Z),
            Self::Redo => (shifted, Key::Z),
            Self::Play => (Modifiers::NONE, Key::F5),
        };
        KeyboardShortcut::new(modifiers, key)
    }

    /// Takes this frame's shortcuts, in order, before a text field can act on them.
    pub fn pressed(context: &Context) -> Vec<Self> {
        const ALL: [Command; 8] = {
            use Command::*;
            [New, Open, Save, SaveAs, Quit, Undo, Redo, Play]
        };
        let other_redo = (Self::Redo, KeyboardShortcut::new(Modifiers::COMMAND, Key::Y));
        let bindings =
            || ALL.into_iter().map(|command| (command, command.shortcut())).chain([other_redo]);
        let mut commands = Vec::new();
        context.input_mut(|input| {
            input.events.retain(|event| {
                let &eframe::egui::Event::Key { key, modifiers, pressed: true, .. } = event else {
                    return true;
                };
                let bound = bindings().find(|(_, keys)| {
                    keys.logical_key == key && modifiers.matches_exact(keys.modifiers)
                });
                bound.map(|(command, _)| commands.push(command)).is_none()
            });
        });
        commands
    }
}
