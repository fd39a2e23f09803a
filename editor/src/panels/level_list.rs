//! The levels of the open folder.

use eframe::egui::{Align, Button, Layout, RichText, ScrollArea, Ui};

use super::section;
use crate::overlay::ERROR;
use crate::workspace::{Departure, Workspace};

pub fn level_list(ui: &mut Ui, workspace: &mut Workspace) {
    section(
        ui,
        if workspace.folder.is_some() { "Levels in the folder" } else { "Built-in levels" },
    );
    let mut chosen = None;
    let rows = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for (index, level) in workspace.levels.iter().enumerate() {
            let name = RichText::new(format!("{}. {}", index + 1, level.name()));
            let name = if level.has_errors() { name.color(ERROR) } else { name };
            let row = ui.add(Button::selectable(workspace.is_open(level), name).truncate());
            if row.on_hover_text(level.path().display().to_string()).clicked()
                && !workspace.is_open(level)
            {
                chosen = Some(Departure::Listed(index));
            }
        }
    };
    ScrollArea::vertical()
        .auto_shrink(false)
        .show(ui, |ui| ui.with_layout(Layout::top_down_justified(Align::Min), rows));
    chosen.into_iter().for_each(|departure| workspace.request(departure));
}
