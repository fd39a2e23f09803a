//! A tab for the project and for each open document, and the offer to copy the built-in levels.

use std::path::Path;

use eframe::egui::{Button, Frame, Margin, Panel, Role, ScrollArea, Ui, WidgetInfo};
use gullet_engine::text::printable;

use crate::style;
use crate::workspace::{AfterSave, Workspace};

const LONGEST_NAME: usize = 32;
const SECONDS_OF_NOTICE: f64 = 7.0;

pub fn tabs(ui: &mut Ui, workspace: &mut Workspace) {
    let frame = Frame::side_top_panel(ui.style()).inner_margin(Margin::symmetric(8, 4));
    Panel::top("tabs").frame(frame).show(ui, |ui| {
        ScrollArea::horizontal().show(ui, |ui| ui.horizontal(|ui| row(ui, workspace)));
    });
    if workspace.project.folder().is_none() {
        let tint = style::banner(ui.visuals());
        Panel::top("built-in").frame(frame.fill(tint)).show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.label("These levels are built in. To make them yours, copy them into a folder, with their schemas.");
                if ui.button("Copy them…").clicked() {
                    workspace.ask_where_to_copy();
                }
            });
        });
    }
}

fn row(ui: &mut Ui, workspace: &mut Workspace) {
    ui.spacing_mut().item_spacing.x = 1.0;
    ui.selectable_value(
        &mut workspace.active,
        None,
        format!("Project: {}", workspace.project.name()),
    );
    let mut closed = None;
    for document in &workspace.documents {
        ui.add_space(8.0);
        let (id, name) = (Some(document.id()), document.reading().name());
        let mark = if document.has_unsaved_work() { " •" } else { "" };
        let place = document
            .file()
            .map_or("Not in a file yet".to_owned(), |file| file.display().to_string());
        let name = if name.chars().count() > LONGEST_NAME {
            name.chars().take(LONGEST_NAME).chain(['…']).collect()
        } else {
            name
        };
        let name = name.replace(char::is_control, " ");
        let home = other_folder(document.file(), workspace.project.folder()).unwrap_or_default();
        let tab = ui
            .selectable_value(&mut workspace.active, id, format!("{name}{home}{mark}"))
            .on_hover_text(place);
        let cross = ui.add(Button::new("×").small().frame_when_inactive(false));
        cross.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Close {name}")));
        closed = closed.or(id.filter(|_| cross.clicked() || tab.middle_clicked()));
    }
    let now = ui.input(|input| input.time);
    workspace.notice.take_if(|(_, since)| now > *since.get_or_insert(now) + SECONDS_OF_NOTICE);
    if let Some((notice, _)) = &workspace.notice {
        ui.add_space(16.0);
        ui.colored_label(style::success(ui.visuals()), notice);
        ui.ctx().request_repaint_after_secs(1.0);
    }
    if closed.is_some() {
        let before = std::mem::replace(&mut workspace.active, closed);
        workspace.request(AfterSave::Close);
        if before != closed && !workspace.is_asking() {
            workspace.active = before;
        }
    }
}

/// What follows the name of a file that is not the project's: the first folder that tells the two apart.
fn other_folder(file: Option<&Path>, project: Option<&Path>) -> Option<String> {
    let (folder, project) = (file?.parent()?, project?);
    let shared = folder.iter().zip(project).take_while(|(a, b)| a == b).count();
    let name = folder
        .iter()
        .nth(shared)
        .or(folder.file_name())
        .filter(|_| !folder.starts_with(project))?;
    Some(format!(" ({})", printable(name.display())))
}
