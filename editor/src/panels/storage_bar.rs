//! Says where the work lives, if that is in a browser, and leads to the other projects there.

use eframe::egui::{Align, Frame, Label, Layout, Margin, Panel, RichText, Ui};
use gullet_engine::text::capitalised;
use gullet_project::storage;

use crate::platform::{self, StorageState};
use crate::style;
use crate::workspace::Workspace;

pub fn storage_bar(ui: &mut Ui, workspace: &mut Workspace) {
    let Some(state) = platform::storage_state() else { return };
    let mut frame = Frame::side_top_panel(ui.style()).inner_margin(Margin::symmetric(8, 3));
    let quiet = |text: &str| RichText::new(text).small();
    let text = match state {
        StorageState::Persistent => {
            quiet("Your work is kept in this browser only. Clearing its site data deletes it.")
        }
        StorageState::Evictable => quiet(
            "Your work is kept in this browser only, which may clear it. Download a copy now and then.",
        ),
        StorageState::Failing(why) => {
            frame.fill = frame.fill.lerp_to_gamma(style::RED, 0.3);
            let why = capitalised(why);
            RichText::new(format!("{why}, so changes last only until this tab closes.")).strong()
        }
    };
    let row = |ui: &mut Ui| {
        if workspace.project.folder().is_some() && ui.button("Download the project").clicked() {
            workspace.download_project();
        }
        if matches!(state, StorageState::Failing(_)) && ui.button("Try again").clicked() {
            platform::store_waiting_files();
        }
        ui.menu_button("Projects", |ui| projects(ui, workspace));
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(text).wrap()));
    };
    Panel::bottom("storage").frame(frame).show(ui, |ui| {
        ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), row));
    });
}

fn projects(ui: &mut Ui, workspace: &mut Workspace) {
    for folder in storage::entries(&platform::projects_folder()) {
        if ui.button(folder.file_name().unwrap_or_default().to_string_lossy()).clicked() {
            workspace.open_path(&folder);
        }
    }
    ui.separator();
    if ui.button("New project…").clicked() {
        workspace.ask_for_new_project();
    }
    if ui.button("Open a zip…").clicked() {
        platform::browse(platform::Purpose::Open, &platform::projects_folder(), "");
    }
}
