//! The bar at the top.

use std::path::PathBuf;

use eframe::egui::{Align, Button, Layout, MenuBar, Ui};

use crate::command::{Command, Item, MENUS, Offer};

/// Returns the command, or the recent file, that is chosen.
pub fn menus(
    ui: &mut Ui,
    offer: &dyn Fn(Command) -> Option<Offer>,
    recent: &[PathBuf],
) -> (Option<Command>, Option<PathBuf>) {
    let (mut chosen, mut reopened) = (None, None);
    let offered = |group: &'static [Item]| -> Vec<(&Item, Offer)> {
        group.iter().filter_map(|item| Some((item, offer(item.command)?))).collect()
    };
    ui.add_space(3.0);
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding = [10.0, 4.0].into();
        for &(name, groups) in MENUS {
            let groups: Vec<_> = groups
                .iter()
                .map(|group| offered(group))
                .filter(|group| !group.is_empty())
                .collect();
            if groups.is_empty() {
                continue;
            }
            ui.menu_button(name, |ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                for (index, group) in groups.iter().enumerate() {
                    if index > 0 {
                        ui.separator();
                    }
                    for &(item, offer) in group {
                        chosen = chosen.or(entry(ui, item.command, item.name, offer));
                        if item.command == Command::Open {
                            reopened = recent_files(ui, recent);
                        }
                    }
                }
            });
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let (name, offer) = match offer(Command::Play) {
                Some(Offer::Switch(true)) => ("Back to editing", Offer::Switch(true)),
                Some(Offer::Possible) => ("Play", Offer::Switch(true)),
                _ => ("Play", Offer::Impossible),
            };
            chosen = chosen.or(entry(ui, Command::Play, name, offer));
        });
    });
    (chosen, reopened)
}

fn entry(ui: &mut Ui, command: Command, name: &str, offer: Offer) -> Option<Command> {
    let button = Button::new(name)
        .shortcut_text(command.keys(ui.ctx()))
        .selected(offer == Offer::Switch(true));
    ui.add_enabled(offer != Offer::Impossible, button).clicked().then_some(command)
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

/// A panel's button for a command, which names the shortcut when it is pointed at.
pub fn command_button(
    ui: &mut Ui,
    command: Command,
    name: &str,
    offer: Option<Offer>,
) -> Option<Command> {
    let button = Button::new(name).selected(offer == Some(Offer::Switch(true)));
    let response = ui.add_enabled(offer.is_some_and(|offer| offer != Offer::Impossible), button);
    let tip = format!("{} ({})", command.name(), command.keys(ui.ctx()));
    response.on_hover_text(tip).clicked().then_some(command)
}
