//! The levels of a folder with no pack, by their game.

use std::path::PathBuf;

use eframe::egui::Ui;
use gullet_engine::level::{Kind, count};

use super::card::LevelCard;
use super::grid::{dropped_on, rows, scroll_while_dragging, show_card};
use crate::document::Revision;
use crate::style;
use crate::workspace::Workspace;

const GAMES: [(Kind, &str); 3] =
    [(Kind::Puzzle, "Puzzles"), (Kind::Arena, "Arenas"), (Kind::Reef, "Reefs")];

pub fn show(ui: &mut Ui, workspace: &mut Workspace, cards: &[LevelCard]) {
    scroll_while_dragging(ui);
    for (kind, name) in GAMES {
        let cards: Vec<_> = cards.iter().filter(|card| card.level.kind() == kind).collect();
        let levels: Vec<&Revision> = cards.iter().map(|card| card.level).collect();
        let position = |path: &PathBuf| levels.iter().position(|level| level.path() == path);
        ui.add_space(10.0);
        ui.horizontal(|ui| {
            style::title(ui, name);
            ui.weak(count(levels.len(), "level"));
            if ui.button(format!("New {}", kind.keyword())).clicked() {
                workspace.new_level(kind);
            }
        });
        rows(ui, |ui, width| {
            for (index, card) in cards.iter().enumerate() {
                let response = show_card(ui, workspace, card, width, |_, _| {});
                let goes_after =
                    |held: &_| position(held).filter(|&it| it != index).map(|it| it < index);
                if let Some(from) =
                    dropped_on(ui, &response, goes_after).as_ref().and_then(position)
                {
                    workspace.reorder(&levels, from, index);
                }
            }
        });
    }
}
