//! A pack's title, author and problems, or the offer to make one.

use eframe::egui::Ui;
use gullet_engine::level::count;
use gullet_project::FoundPack;

use super::pack_form::PackForm;
use crate::widgets::problem_label;
use crate::workspace::{Listing, Workspace};

pub fn show(ui: &mut Ui, workspace: &mut Workspace, listing: &Listing) {
    if workspace.project.folder().is_none() {
        return;
    }
    if listing.pack.is_none() {
        ui.horizontal(|ui| {
            if ui.button("Make a pack").clicked() {
                workspace.make_pack();
            }
            ui.weak("A pack makes one game of this folder, with a title, chapters and drafts.");
        });
        return;
    }
    if let Some(mut form) = PackForm::new(workspace, listing) {
        ui.horizontal(|ui| {
            form.line(ui, ["Title", "/title", "The game's name"], 240.0);
            form.line(ui, ["Author", "/author", "Your name"], 240.0);
        });
    }
    ui.scope(|ui| problems(ui, workspace, listing));
}

/// With the buttons that help to mend them.
pub fn problems(ui: &mut Ui, workspace: &mut Workspace, listing: &Listing) {
    let Some(FoundPack { reading: file, problems, missing, .. }) = &listing.pack else { return };
    for problem in problems {
        problem_label(ui, problem);
    }
    if problems.is_empty() {
        return;
    }
    ui.horizontal(|ui| {
        let found = missing.iter().filter(|file| file.likely.is_some()).count();
        if found > 0 && ui.button(format!("Relink {}", count(found, "file"))).clicked() {
            workspace.relink(missing);
        }
        if ui.button("Open the pack's text").clicked() {
            workspace.open_pack_text(file);
        }
    });
}
