//! The bar at the top.

use eframe::egui::{Align, Button, Layout, MenuBar, Ui};

use crate::command::Command::{self, New, Open, Play, Quit, Redo, Save, SaveAs, Undo};
use crate::document::Document;

pub fn menus(ui: &mut Ui, document: &Document, playing: bool) -> Option<Command> {
    let mut chosen = None;
    let mut offer = |ui: &mut Ui, command: Command, name: &str| {
        let possible = match command {
            Undo => document.can_undo() && !playing,
            Redo => document.can_redo() && !playing,
            Play => document.reading().puzzle().is_some(),
            _ => true,
        };
        let button = Button::new(name)
            .shortcut_text(ui.ctx().format_shortcut(&command.shortcut()))
            .selected(command == Play && possible);
        let response = ui.add_enabled(possible, button);
        let response = if command == Play {
            response.on_disabled_hover_text("Only a puzzle with no errors can be played here")
        } else {
            response
        };
        chosen = chosen.or(response.clicked().then_some(command));
    };
    ui.add_space(3.0);
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding = [10.0, 4.0].into();
        for (menu, commands) in
            [("File", &[New, Open, Save, SaveAs, Quit][..]), ("Edit", &[Undo, Redo])]
        {
            ui.menu_button(menu, |ui| {
                commands.iter().for_each(|&command| offer(ui, command, command.name()));
            });
        }
        ui.separator();
        ui.label(document.file_name());
        match (document.has_unsaved_work(), document.file()) {
            (true, _) => ui.colored_label(ui.visuals().warn_fg_color, "unsaved changes"),
            (false, Some(_)) => ui.weak("saved"),
            (false, None) => ui.weak("not in a file yet"),
        };
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            offer(ui, Play, if playing { "Back to editing" } else { Play.name() });
        });
    });
    ui.add_space(1.0);
    chosen
}
