//! Cards in rows, which can be opened, dragged and right-clicked.

use std::path::PathBuf;

use eframe::egui::{Response, Ui, vec2};

use super::card::{LEAST_WIDTH, LevelCard};
use crate::workspace::{NamePurpose, Workspace};

/// Lays `contents` out in rows, and gives it the width of a card.
pub fn rows(ui: &mut Ui, contents: impl FnOnce(&mut Ui, f32)) {
    const GAP: f32 = 10.0;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        let room = ui.available_width();
        contents(ui, (room / (room / (LEAST_WIDTH + GAP)).floor().max(1.0)).floor() - GAP);
    });
}

/// `more` adds to the card's menu. What is dragged from it is its level's path.
pub fn show_card(
    ui: &mut Ui,
    workspace: &mut Workspace,
    card: &LevelCard,
    width: f32,
    more: impl FnOnce(&mut Ui, &mut Workspace),
) -> Response {
    let (response, path) = (card.show(ui, width), card.level.path().to_owned());
    if response.clicked() {
        workspace.open_level(card.level);
    }
    if workspace.project.folder().is_some() {
        response.dnd_set_drag_payload(path.clone());
        response.context_menu(|ui| {
            more(ui, workspace);
            match ["Duplicate…", "Rename…", "Delete"].map(|name| ui.button(name).clicked()) {
                [true, ..] => workspace.ask_for_name(NamePurpose::Duplicate(path)),
                [_, true, _] => workspace.ask_for_name(NamePurpose::Rename(path)),
                [.., true] => workspace.trash(&path),
                _ => {}
            }
        });
    }
    response
}

/// The level that is dropped here. While one is held over it, a line shows on which side it will go.
/// `goes_after` says that of a level, or `None` if it cannot be dropped here.
pub fn dropped_on(
    ui: &Ui,
    target: &Response,
    goes_after: impl FnOnce(&PathBuf) -> Option<bool>,
) -> Option<PathBuf> {
    let held = target.dnd_hover_payload::<PathBuf>()?;
    let edge =
        if goes_after(&held)? { target.rect.right() + 5.0 } else { target.rect.left() - 5.0 };
    ui.painter().vline(edge, target.rect.y_range(), (4.0, ui.visuals().warn_fg_color));
    target.dnd_release_payload::<PathBuf>().map(|path| (*path).clone())
}

/// Scrolls the page while a card is held near its top or its bottom.
pub fn scroll_while_dragging(ui: &Ui) {
    const MARGIN: f32 = 40.0;
    let is_dragging = eframe::egui::DragAndDrop::has_payload_of_type::<PathBuf>(ui.ctx());
    if let Some(point) = ui.ctx().pointer_latest_pos().filter(|_| is_dragging) {
        let calm = ui.clip_rect().shrink(MARGIN).y_range();
        let speed = (calm.clamp(point.y) - point.y) * 20.0 * ui.input(|input| input.stable_dt);
        ui.scroll_with_delta_animation(
            vec2(0.0, speed),
            eframe::egui::style::ScrollAnimation::none(),
        );
        ui.ctx().request_repaint();
    }
}
