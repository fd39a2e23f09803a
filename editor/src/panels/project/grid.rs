//! Cards in rows, which can be opened, dragged and right-clicked.

use std::path::PathBuf;

use eframe::egui::{Response, Ui, vec2};
use gullet_engine::pack::Look;

use super::card::{HEIGHT, LEAST_WIDTH, LevelCard, Surroundings};
use crate::workspace::{NamePurpose, Workspace};

/// What is this far off the screen is not drawn, but the keyboard and a screen reader can reach it.
const REACH: f32 = 3000.0;

/// Lays out so many places in rows. `show` is given the width of a card, and each index within reach.
pub fn rows(ui: &mut Ui, count: usize, mut show: impl FnMut(&mut Ui, f32, usize)) {
    const GAP: f32 = 10.0;
    let (room, pitch) = (ui.available_width(), HEIGHT + GAP);
    let columns = (room / (LEAST_WIDTH + GAP)).floor().max(1.0) as usize;
    let (width, rows) = ((room / columns as f32).floor() - GAP, count.div_ceil(columns));
    let (reach, top) = (ui.clip_rect().expand(REACH), ui.cursor().top());
    let row_at = |y: f32| (((y - top) / pitch).max(0.0) as usize).min(rows);
    let (first, end) = (row_at(reach.top()), row_at(reach.bottom()));
    ui.add_space(first as f32 * pitch);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        (first * columns..count.min(end * columns)).for_each(|index| show(ui, width, index));
    });
    if end < rows {
        ui.add_space((rows - end) as f32 * pitch);
    }
}

/// A part of the page. While it is out of reach, it only takes up the height that it last had.
pub fn section(ui: &mut Ui, number: usize, contents: impl FnOnce(&mut Ui)) {
    let (id, top) = (ui.scope_id().with(("section", number)), ui.cursor().top());
    let reach = ui.clip_rect().expand(REACH).y_range();
    match ui.data(|data| data.get_temp::<f32>(id)) {
        Some(height) if top > reach.max || top + height < reach.min => {
            ui.skip_ahead_auto_ids(1);
            ui.add_space(height);
        }
        _ => {
            ui.push_id(number, contents);
            let height = ui.cursor().top() - top;
            ui.data_mut(|data| data.insert_temp(id, height));
        }
    }
}

/// `more` adds to the card's menu. What is dragged from it is its level's path.
pub fn show_card(
    ui: &mut Ui,
    workspace: &mut Workspace,
    (card, look): (&LevelCard, Look),
    width: f32,
    more: impl FnOnce(&mut Ui, &mut Workspace),
) -> Response {
    let path = card.level.path().to_owned();
    let playtests = workspace.project.playtests.report(&card.level);
    let response = card.show(
        ui,
        width,
        &Surroundings { has_edits: workspace.has_edits_to(&path), look, playtests },
    );
    if response.clicked() {
        workspace.open_level(&card.level);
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
