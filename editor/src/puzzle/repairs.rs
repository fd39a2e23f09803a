//! The changes that would make a failing level pass: in a list, and as ghosts on the grid.

use eframe::egui::{Align2, Button, Color32, FontId, Painter, StrokeKind, Ui};
use gullet_engine::level::count;
use gullet_engine::puzzle::{Cell, PuzzleFile, Tile};
use gullet_player::Sketch;
use gullet_solver::{Edit, Limit, Repair};

use super::grid::Grid;
use super::requests::FindRepairs;
use super::{PuzzleEditor, art, marks};
use crate::document::Document;
use crate::style::{self, GREEN};
use crate::widgets::{progress, search_longer};

const MOST_SINGLE_EDITS: usize = 12;

impl PuzzleEditor {
    /// Each with its letter.
    pub(super) fn repairs(&self) -> impl Iterator<Item = (char, &Repair)> {
        ('A'..).zip(self.tasks.repairs.replies().iter().flatten())
    }

    /// A click takes one, as one step to undo.
    pub(super) fn repair_list(&mut self, ui: &mut Ui, document: &mut Document) {
        self.pointed_repair = None;
        if self.tasks.repairs.request().is_none() {
            return;
        }
        style::section(ui, "Repairs");
        let mut pointed = None;
        for (letter, repair) in self.repairs() {
            let text = format!("{letter}: {} ({})", repair.describe(), repair.result());
            let button = ui.add(Button::new(text).wrap());
            pointed = pointed.or((button.hovered() || button.has_focus()).then_some(letter));
            if button.clicked() {
                document.edit(|file: &mut PuzzleFile| {
                    repair.edits.iter().for_each(|&(cell, tile)| file.set_tile(cell, tile));
                });
                ui.ctx().request_repaint();
            }
        }
        let has_any = self.repairs().next().is_some();
        if pointed.is_some() {
            self.pointed_repair = pointed;
            ui.ctx().request_repaint();
        }
        let task = &mut self.tasks.repairs;
        progress(ui, task, "Looking for repairs", "");
        let limit = task.reply().and_then(|last| last.as_ref().err()).copied();
        match limit {
            Some(limit) if has_any => {
                style::hint(ui, format!("There may be others: the search {limit}."));
            }
            Some(limit) => style::hint(ui, format!("None was found before the search {limit}.")),
            None if has_any || task.is_running() || task.was_stopped() => {}
            None => {
                let most = count(FindRepairs::MOST_EDITS, "change");
                style::hint(
                    ui,
                    format!("No {most} of air, walls and spikes are enough. Pinned cells stay."),
                );
            }
        }
        search_longer(ui, task, limit == Some(Limit::Time));
    }

    /// All of them faintly, or the one that is pointed at as it would be.
    pub(super) fn draw_repairs(&self, painter: &Painter, sketch: &Sketch, file: &PuzzleFile) {
        let mut ghost = painter.clone();
        ghost.set_opacity(if self.pointed_repair.is_some() { 1.0 } else { 0.65 });
        let (ghosts, table) =
            (Sketch::new(&ghost, sketch.area(), file.size()).with_look(self.look), file.table());
        let mut cells: Vec<(Cell, Tile, Vec<_>)> = Vec::new();
        for (letter, repair) in
            self.repairs().filter(|it| self.pointed_repair.is_none_or(|at| at == it.0))
        {
            for &(cell, tile) in &repair.edits {
                match cells.iter_mut().find(|it| it.0 == cell) {
                    Some(known) => known.2.push((letter, repair.moves())),
                    None => cells.push((cell, tile, vec![(letter, repair.moves())])),
                }
            }
        }
        for (cell, tile, repairs) in cells {
            let rect = sketch.rect(cell);
            art::draw_tile(&ghosts, &table, cell, tile);
            painter.rect_stroke(rect, 3, (2.5, GREEN), StrokeKind::Inside);
            let text = match repairs[..] {
                [(letter, par)] => format!("{letter} {par}"),
                _ => repairs.iter().map(|it| it.0).collect(),
            };
            let font = FontId::proportional((rect.width() * 0.3).clamp(10.0, 18.0).round());
            let galley = painter.layout_no_wrap(text, font, Color32::WHITE);
            let badge = Align2::CENTER_CENTER.anchor_size(rect.center(), galley.size());
            painter.rect_filled(badge.expand2([4.0, 1.0].into()), 6, GREEN);
            painter.galley(badge.min, galley, Color32::WHITE);
        }
    }

    /// For an unsolvable level. Unlike a repair, one may add or take away any tile, and may break a lock.
    pub(super) fn single_edits(&mut self, ui: &mut Ui, document: &mut Document) {
        let Some(table) = document.reading().puzzle_file().map(PuzzleFile::table) else { return };
        style::section(ui, "One-tile repairs");
        let task = &mut self.tasks.single_edits;
        progress(ui, task, "Trying", &count(task.replies().len(), "edit"));
        let mut repairs: Vec<&Edit> =
            task.replies().iter().filter(|edit| edit.outcome.par().is_some()).collect();
        repairs.sort_by_key(|edit| std::cmp::Reverse(edit.outcome.par()));
        for Edit { cell, tile, outcome, .. } in repairs.iter().take(MOST_SINGLE_EDITS) {
            let what = if *tile == Tile::AIR {
                "Clear".to_owned()
            } else {
                format!("{} at", table[*tile].name())
            };
            let button = ui.button(format!("{what} {cell}: par {}", outcome.par().unwrap_or(0)));
            self.pointed_at.extend(button.hovered().then_some(*cell));
            if button.clicked() {
                document.edit(|file: &mut PuzzleFile| file.set_tile(*cell, *tile));
                ui.ctx().request_repaint();
            }
        }
        let limits = marks::limits(task.replies());
        match (marks::undecided_note(&limits), repairs.len()) {
            (Some(why), _) => style::hint(ui, why),
            (_, 0) if !task.is_running() && !task.was_stopped() => {
                style::hint(ui, "No change of one tile makes it solvable.");
            }
            (_, all) if all > MOST_SINGLE_EDITS => {
                style::hint(ui, format!("The longest of {all}. What if shows them all."));
            }
            _ => {}
        }
        search_longer(ui, task, limits.contains(&Limit::Time));
    }
}
