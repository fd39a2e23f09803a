//! The dialog that holds a tile's form, and the one that asks about the other levels with that tile.

use eframe::egui::{Button, Context, Grid as Table, Id, Modal, ScrollArea, Ui};
use gullet_engine::level::count;
use gullet_player::describe_tile;

use super::tile_form::tile_form;
use crate::messages::message;
use crate::style;
use crate::tiles::{TileDraft, TileScenes};
use crate::widgets::{answers, dialog_frame, progress};
use crate::workspace::SharedTileChange;

const FORM_WIDTH: f32 = 500.0;
const SCENE_WIDTH: f32 = 340.0;

pub enum TileAnswer {
    Apply,
    Remove,
    Cancel,
}

/// A click outside it does nothing, so that a slip loses no work.
pub fn tile_dialog(
    context: &Context,
    draft: &mut TileDraft,
    scenes: &mut TileScenes,
    is_classic: bool,
) -> Option<TileAnswer> {
    let room = context.content_rect().size() - [64.0, 150.0].into();
    let shown = Modal::new(Id::unique("tile")).frame(dialog_frame(context)).show(context, |ui| {
        ui.set_width(room.x.min(FORM_WIDTH + SCENE_WIDTH + 20.0));
        ui.heading(if draft.old_name().is_some() { "Change the tile" } else { "New tile" });
        // The height is fixed, so that a sentence which appears does not move the others.
        let height = room.y.min(440.0);
        ScrollArea::vertical()
            .min_scrolled_height(height)
            .max_height(height)
            .auto_shrink(false)
            .show(ui, |ui| {
                let parts = |ui: &mut Ui| {
                    column(ui, FORM_WIDTH, |ui| tile_form(ui, draft));
                    ui.add_space(8.0);
                    column(ui, SCENE_WIDTH, |ui| {
                        scenes.show(ui, draft);
                        ui.add_space(4.0);
                        ui.label(describe_tile(&draft.table(), draft.tile));
                    });
                };
                if room.x < FORM_WIDTH + SCENE_WIDTH + 20.0 {
                    ui.vertical(parts)
                } else {
                    ui.horizontal_top(parts)
                };
            });
        if is_classic {
            style::hint(ui, "The level changes to the Snakebird rules, which such tiles need.");
        }
        let is_valid = problems(ui, draft);
        buttons(ui, draft, is_valid)
    });
    let is_escaped = !shown.backdrop_response.clicked() && shown.should_close();
    shown.inner.or(is_escaped.then_some(TileAnswer::Cancel))
}

fn column(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    ui.vertical(|ui| {
        ui.set_width(ui.available_width().min(width));
        contents(ui);
    });
}

/// Says whether the draft can be applied.
fn problems(ui: &mut Ui, draft: &TileDraft) -> bool {
    let problems = draft.problems();
    for problem in &problems {
        ui.colored_label(style::severity(ui.visuals(), problem), message(problem));
    }
    if draft.repeats_a_name() {
        ui.colored_label(ui.visuals().error_fg_color, "Another tile of the level has this name.");
    }
    !draft.repeats_a_name() && !problems.iter().any(|problem| problem.is_error())
}

fn buttons(ui: &mut Ui, draft: &TileDraft, is_valid: bool) -> Option<TileAnswer> {
    let table = draft.table();
    let mut others = table.defined().iter().filter(|row| row.tile != draft.tile);
    let user = others.find(|row| row.definition.named_tiles().any(|it| it == draft.tile));
    let button = |name| Button::new(name).min_size([84.0, 28.0].into());
    let row = |ui: &mut Ui| {
        let apply = ui.add_enabled(is_valid, button("Apply").selected(true)).clicked();
        let cancel = ui.add(button("Cancel")).clicked();
        let remove = draft.old_name().is_some() && {
            let why = format!("The tile “{}” needs it", user.map_or("", |row| row.name()));
            let remove = ui.add_enabled(user.is_none(), button("Remove from this level"));
            remove.on_hover_text("Its cells become air").on_disabled_hover_text(why).clicked()
        };
        let answers = [
            (apply, TileAnswer::Apply),
            (cancel, TileAnswer::Cancel),
            (remove, TileAnswer::Remove),
        ];
        answers.into_iter().find(|it| it.0).map(|it| it.1)
    };
    ui.horizontal(row).inner
}

pub enum SharedTileAnswer {
    Everywhere,
    OnlyHere,
    Back,
}

/// Lists the levels whose verdict the change would alter, as their searches end.
pub fn shared_tile(ui: &mut Ui, change: &mut SharedTileChange) -> Option<SharedTileAnswer> {
    let SharedTileChange { draft, levels, task, .. } = change;
    if task.request().is_none() {
        task.ask(Some(levels.clone()), ui.ctx());
    }
    task.poll();
    let (name, total) = (draft.old_name().unwrap_or_default(), levels.0.len());
    ui.label(format!("The tile “{name}” is also in {}.", count(total - 1, "other level")));
    let mut altered: Vec<_> = task.replies().iter().filter(|(_, [old, new])| old != new).collect();
    altered.sort_by_key(|(index, _)| index);
    let rows = |ui: &mut Ui| {
        for (index, [old, new]) in &altered {
            let own = if *index == 0 { " (this level)" } else { "" };
            ui.label(levels.0[*index][0].name() + own);
            ui.colored_label(ui.visuals().warn_fg_color, format!("{old}, and would be {new}"));
            ui.end_row();
        }
    };
    ScrollArea::vertical()
        .max_height(260.0)
        .show(ui, |ui| Table::new("verdicts").striped(true).show(ui, rows));
    let checked = task.replies().len();
    match altered.len() {
        _ if checked < total => {}
        0 => _ = ui.colored_label(style::success(ui.visuals()), "No level's verdict would change."),
        all if all == total => {}
        some => _ = ui.label(format!("{} would stay the same.", count(total - some, "verdict"))),
    }
    progress(ui, task, "Checking", &format!("{checked} of {total}"));
    if task.is_running() {
        ui.ctx().request_repaint_after_secs(0.1);
    }
    style::hint(ui, "A change to all of them is saved to their files at once.");
    answers(ui, [&format!("Change all {total} levels"), "Only this level", "Back"]).map(|answer| {
        match answer {
            0 => SharedTileAnswer::Everywhere,
            1 => SharedTileAnswer::OnlyHere,
            _ => SharedTileAnswer::Back,
        }
    })
}
