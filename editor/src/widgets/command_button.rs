//! A button that gives a command.

use eframe::egui::{Button, Ui};

use crate::command::{Command, CommandState};

/// A panel's button for a command, which names the shortcut when it is pointed at.
pub fn command_button(
    ui: &mut Ui,
    command: Command,
    name: &str,
    state: Option<CommandState>,
) -> Option<Command> {
    let button = Button::new(name).selected(state == Some(CommandState::Toggle(true)));
    let response =
        ui.add_enabled(state.is_some_and(|state| state != CommandState::Disabled), button);
    let tip = format!("{} ({})", command.name(), command.keys(ui.ctx()));
    response.on_hover_text(tip).clicked().then_some(command)
}
