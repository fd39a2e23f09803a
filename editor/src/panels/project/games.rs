//! The levels of a folder with no pack, by their game.

use std::path::PathBuf;

use eframe::egui::Ui;
use gullet_engine::level::{Kind, count};
use gullet_engine::pack::Look;

use super::cards::Cards;
use super::grid::{dropped_on, rows, scroll_while_dragging, show_card};
use crate::document::Revision;
use crate::style;
use crate::workspace::Workspace;

const GAMES: [(Kind, &str); 3] =
    [(Kind::Puzzle, "Puzzles"), (Kind::Arena, "Arenas"), (Kind::Reef, "Reefs")];

pub fn show(ui: &mut Ui, workspace: &mut Workspace, all: &Cards) {
    scroll_while_dragging(ui);
    for (kind, name) in GAMES {
        let cards = all.of_kind(kind);
        let position = |path: &PathBuf| cards.iter().position(|card| card.level.path() == path);
        ui.add_space(10.0);
        ui.horizontal(|ui| {
            style::title(ui, name);
            ui.weak(count(cards.len(), "level"));
            if ui.button(format!("New {}", kind.keyword())).clicked() {
                workspace.new_level(kind);
            }
        });
        rows(ui, cards.len(), |ui, width, index| {
            let response =
                show_card(ui, workspace, (cards.get(index), Look::default()), width, |_, _| {});
            let goes_after =
                |held: &_| position(held).filter(|&it| it != index).map(|it| it < index);
            if let Some(from) = dropped_on(ui, &response, goes_after).as_ref().and_then(position) {
                let levels: Vec<&Revision> = cards.iter().map(|card| &card.level).collect();
                workspace.reorder(&levels, from, index);
            }
        });
    }
    if !all.drafts().is_empty() {
        ui.add_space(10.0);
        style::title(ui, "Drafts of the packs in subfolders");
        rows(ui, all.drafts().len(), |ui, width, index| {
            show_card(ui, workspace, (&all.drafts()[index], Look::default()), width, |_, _| {});
        });
    }
}
