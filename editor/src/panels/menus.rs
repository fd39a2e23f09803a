//! The bar at the top.

use std::path::PathBuf;

use eframe::egui::{Align, Button, InputState, Layout, MenuBar, ScrollArea, Ui};

use crate::command::{Command, CommandState, MENUS, MenuItem};
use crate::widgets::command_button;

/// Returns the command, or the recent file, that is chosen.
pub fn menus(
    ui: &mut Ui,
    command_state: &dyn Fn(Command) -> Option<CommandState>,
    recent: &[PathBuf],
) -> (Option<Command>, Option<PathBuf>) {
    let (mut chosen, mut reopened) = (None, None);
    let with_states = |group: &'static [MenuItem]| -> Vec<(&MenuItem, CommandState)> {
        group.iter().filter_map(|item| Some((item, command_state(item.command)?))).collect()
    };
    ui.add_space(3.0);
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding = [10.0, 4.0].into();
        for &(name, groups) in MENUS {
            let groups: Vec<_> = groups
                .iter()
                .map(|group| with_states(group))
                .filter(|group| !group.is_empty())
                .collect();
            if groups.is_empty() {
                continue;
            }
            let entries = |ui: &mut Ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                for (index, group) in groups.iter().enumerate() {
                    if index > 0 {
                        ui.separator();
                    }
                    for &(item, state) in group {
                        chosen = chosen.or(entry(ui, item.command, item.name, state));
                        if item.command == Command::Open {
                            reopened = recent_files(ui, recent);
                        }
                    }
                }
            };
            // A long menu is taller than a tablet.
            let height = ui.ctx().content_rect().height() - 50.0;
            let list = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            ui.menu_button(name, |ui| list.show(ui, entries));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let (name, state) = match command_state(Command::Play) {
                Some(CommandState::Toggle(true)) => ("Back to editing", CommandState::Toggle(true)),
                Some(CommandState::Enabled) => ("Play", CommandState::Toggle(true)),
                _ => ("Play", CommandState::Disabled),
            };
            chosen = chosen.or(entry(ui, Command::Play, name, state));
            // A tablet has no keys for these.
            if ui.input(InputState::has_touch_screen) {
                for (command, name) in [(Command::Redo, "Redo"), (Command::Undo, "Undo")] {
                    chosen = chosen.or(command_button(ui, command, name, command_state(command)));
                }
            }
        });
    });
    (chosen, reopened)
}

fn entry(ui: &mut Ui, command: Command, name: &str, state: CommandState) -> Option<Command> {
    let button = Button::new(name)
        .shortcut_text(command.keys(ui.ctx()))
        .selected(state == CommandState::Toggle(true));
    ui.add_enabled(state != CommandState::Disabled, button).clicked().then_some(command)
}

fn recent_files(ui: &mut Ui, recent: &[PathBuf]) -> Option<PathBuf> {
    let list = |ui: &mut Ui| {
        let clicked = recent.iter().filter(|path| ui.button(path.display().to_string()).clicked());
        clicked.last().cloned()
    };
    ui.add_enabled_ui(!recent.is_empty(), |ui| ui.menu_button("Open recent", list).inner)
        .inner
        .flatten()
}
