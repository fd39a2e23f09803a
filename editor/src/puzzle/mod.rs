//! The editor for puzzles.
//!
//! The `canvas` gives strokes to the `tools`, which know nothing but the level's fields. The `tasks`
//! solve the level in the background, and the `overlay`s and the other panels show what they find.

mod art;
mod canvas;
mod commands;
mod comparison;
mod figures;
mod gallery;
mod grid;
mod icons;
mod joining;
mod lock_marks;
mod locks;
mod marks;
mod mending;
mod other_ways;
mod overlay;
mod palette;
mod path;
mod playtests;
mod properties;
mod repairs;
pub mod requests;
mod resize;
mod selection;
mod storyboard;
mod tasks;
mod tile_palette;
mod timeline;
mod tools;
mod verdict;
mod waypoint_tool;
mod waypoints;
mod what_if;

use std::sync::Arc;

use eframe::egui::{Align2, CentralPanel, FontId, Panel, Rect, ScrollArea, Ui, UiBuilder, vec2};
use gullet_engine::level::Reading;
use gullet_engine::pack::Look;
use gullet_engine::playtest::LevelReport;
use gullet_engine::puzzle::{Cell, Move, PuzzleFile, Status, Tile, TileTable};
use gullet_player::{Playtest, Preview};

use crate::command::{Command, Overlay, Paint, Tool};
use crate::document::{Document, Revision};
use crate::style;
use crate::widgets::Viewport;
pub use art::draw_thumbnail;
use comparison::Comparison;
use gallery::Gallery;
#[cfg(test)]
pub use grid::Grid;

use requests::FindRepairs;
use selection::{Area, Clip};
use tasks::{PuzzleTasks, Wishes};
use timeline::Timeline;
use tools::{DrawSettings, Stroke};
use what_if::WhatIfSettings;

/// Another level that the designer has asked for from this one.
pub enum NewLevel {
    /// A variation, to be kept in the project.
    Draft(PuzzleFile),
    /// A version that was playtested, to be opened with these moves on its timeline.
    Played(PuzzleFile, Vec<Move>),
}

#[derive(Default)]
pub struct PuzzleEditor {
    settings: DrawSettings,
    what_if: WhatIfSettings,
    gallery: Gallery,
    stroke: Option<Stroke>,
    selection: Option<Area>,
    /// What has been pasted, and follows the pointer until it is put down.
    floating: Option<Clip>,
    /// The first fruit of an order that is being required.
    first_fruit: Option<Cell>,
    /// Cells that a panel points out, which are numbered if there are several.
    pointed_at: Vec<Cell>,
    /// It is dropped once the level is another.
    repair_request: Option<FindRepairs>,
    /// The letter of the repair that is pointed at in the list.
    pointed_repair: Option<char>,
    comparison: Option<Comparison>,
    has_storyboard: bool,
    /// The index of the storyboard's moment that was last scrolled to.
    shown_moment: Option<usize>,
    /// It waits here until the workspace takes it.
    pub new_level: Option<NewLevel>,
    viewport: Viewport,
    hides_path: bool,
    overlay: Option<Overlay>,
    pub tasks: PuzzleTasks,
    pub timeline: Timeline,
    preview: Option<Preview>,
    /// That of the level's chapter.
    pub look: Look,
    pub playtests: Arc<LevelReport>,
    /// The tables of the project's other levels that have defined tiles.
    pub project_tiles: Vec<Arc<TileTable>>,
}

impl PuzzleEditor {
    /// Returns the commands whose buttons were clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &mut Document,
        has_preview: bool,
    ) -> Vec<Command> {
        let (frame, mut clicked) = (style::side_frame(ui), Vec::new());
        self.update(ui, document);
        Panel::left("tools").frame(frame).resizable(false).exact_size(212.0).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                clicked.extend(self.palette(ui, document));
                properties::properties(ui, document);
            });
        });
        // These two are filled last, so that they are of the level as this frame's edits have left it.
        let later = |ui: &mut Ui| {
            let child = ui.new_child(UiBuilder::new());
            ui.take_available_space();
            child
        };
        // On a tablet that is held upright, the findings go below the level.
        let is_upright = ui.available_width() < ui.available_height().min(760.0);
        let right = match is_upright {
            true => Panel::bottom("findings below").resizable(true).default_size(300.0),
            false => Panel::right("findings").default_size(316.0).size_range(270.0..=640.0),
        };
        let mut right = right.frame(frame).show(ui, later).inner;
        let bottom = match self.gallery.is_open {
            true => Panel::bottom("gallery").resizable(true).default_size(440.0).min_size(260.0),
            false => Panel::bottom("timeline").resizable(false).exact_size(104.0),
        };
        let mut bottom = bottom.frame(frame).show(ui, later).inner;
        if self.has_storyboard && !self.gallery.is_open {
            let strip =
                Panel::bottom("storyboard").resizable(true).default_size(200.0).min_size(140.0);
            strip.frame(frame).show(ui, |ui| self.storyboard(ui));
        }
        CentralPanel::default()
            .frame(style::backdrop_frame(ui))
            .show(ui, |ui| clicked.extend(self.canvas(ui, document)));

        let pointed_at = std::mem::take(&mut self.pointed_at);
        clicked.extend(match self.gallery.is_open {
            true => self.gallery(&mut bottom, document),
            false => self.timeline.panel(
                &mut bottom,
                document.reading(),
                &self.tasks,
                self.has_storyboard,
                &self.look,
            ),
        });
        self.update(ui, document);
        if has_preview && !is_upright {
            self.preview(&mut right, document.reading());
        }
        self.headline(&mut right, document.reading());
        ScrollArea::vertical().auto_shrink(false).show(&mut right, |ui| {
            clicked.extend(ui.scope(|ui| self.problems(ui, document)).inner);
            ui.scope(|ui| self.comparison.take_if(|it| !it.panel(ui, self.tasks.outcome())));
            clicked.extend(ui.scope(|ui| self.playtests(ui, document)).inner);
            ui.scope(|ui| self.best_what_ifs(ui, document));
            clicked.extend(ui.scope(|ui| self.waypoints(ui, document)).inner);
            clicked.extend(self.locks(ui, document));
            ui.scope(|ui| self.other_ways(ui, document));
            ui.scope(|ui| self.ideas(ui, document));
            self.figures(ui, document.reading());
        });
        if pointed_at != self.pointed_at {
            ui.ctx().request_repaint();
        }
        clicked
    }

    /// Fits the tool, the selection, the searches and the timeline to the document as it is now.
    fn update(&mut self, ui: &Ui, document: &Document) {
        let Some(file) = document.reading().puzzle_file() else { return };
        self.settings.adapt_to(file);
        self.selection = self.selection.and_then(|area| area.within(file));
        self.repair_request.take_if(|asked| *asked != FindRepairs::new(file));
        let (reading, own_line) =
            (document.reading(), self.timeline.own_line(document.reading(), &self.tasks));
        let wishes = Wishes {
            what_if: self.what_if_request(reading, own_line.as_deref()),
            seeks_spare_tiles: self.overlay == Some(Overlay::Spare)
                && self.settings.tool != Tool::WhatIf,
            repairs: self.repair_request.clone(),
            own_line,
        };
        self.tasks.update(reading, wishes, ui.ctx());
        self.timeline.update(reading, &self.tasks, ui.ctx());
        self.comparison
            .iter_mut()
            .for_each(|it| it.update(document, self.tasks.outcome(), ui.ctx()));
    }

    pub fn compare_with(&mut self, other: Revision) {
        self.comparison = Some(Comparison::new(other, false));
    }

    /// A level that is not valid has no picture, and the place for one says so.
    fn preview(&mut self, ui: &mut Ui, reading: &Reading) {
        let width = ui.available_width();
        let size = vec2(width, (width * 0.6).min(ui.available_height() * 0.4));
        let Some(puzzle) = reading.puzzle() else {
            let (rect, text): (Rect, _) =
                (ui.allocate_space(size).1, "No preview until the errors are mended");
            ui.painter().rect_filled(rect, 6, ui.visuals().faint_bg_color);
            ui.painter().text(
                rect.center(),
                Align2::CENTER_CENTER,
                text,
                FontId::proportional(13.0),
                ui.visuals().weak_text_color(),
            );
            return;
        };
        let preview = self.preview.get_or_insert_with(|| Preview::new(puzzle));
        preview.set_look(self.look);
        preview.go_to(puzzle, self.timeline.shown());
        preview.show(ui, size);
    }

    /// From the position on show, unless that is won and leaves nothing to play.
    pub fn playtest(&self, reading: &Reading) -> Option<Playtest> {
        if let Some(variation) = &self.gallery.playing {
            let playtest =
                Playtest::new(&variation.file.puzzle()?, "Variation", Some(variation.par));
            return Some(playtest);
        }
        let is_won = self.timeline.game(reading)?.state().status() == Status::Won;
        let playtest = Playtest::new(reading.puzzle()?, &reading.name(), self.tasks.par());
        Some(playtest.presented_as(reading, self.look).after(if is_won {
            &[]
        } else {
            self.timeline.shown()
        }))
    }

    /// Whether Play has a level, or one of the generator's variations.
    pub fn can_play(&self, reading: &Reading) -> bool {
        self.gallery.playing.is_some() || reading.puzzle().is_some()
    }

    /// Puts the moves of a playtest on the timeline, if it was of this level.
    pub fn record(&mut self, moves: Vec<Move>) {
        if self.gallery.playing.take().is_none() {
            self.timeline.record(moves);
        }
    }

    /// The paint, if that is a defined tile.
    pub fn chosen_tile(&self) -> Option<Tile> {
        let Paint::Tile(tile) = self.settings.paint else { return None };
        Some(tile).filter(|tile| !tile.is_built_in())
    }

    pub fn end_drag(&mut self) {
        self.stroke = None;
    }

    pub fn suspend(&mut self) {
        self.stroke = None;
        self.tasks.suspend();
        self.gallery.suspend();
        self.timeline.suspend();
        self.comparison.iter_mut().for_each(|it| it.search.reset_if_running());
    }
}
