//! The desk for puzzles.
//!
//! The `canvas` gives strokes to the `tools`, which know nothing but the level's fields. `insight`
//! follows the level in the background, and the `overlay`s and the other panels show what it finds.

mod art;
mod canvas;
mod commands;
mod figures;
mod grid;
mod icons;
mod insight;
mod locks;
mod overlay;
mod palette;
mod path;
mod properties;
mod resize;
mod selection;
mod timeline;
mod tools;
mod verdict;

use eframe::egui::{Align2, CentralPanel, FontId, Panel, Rect, ScrollArea, Ui, UiBuilder, vec2};
use gullet_engine::level::Reading;
use gullet_engine::puzzle::{Cell, Move, Status, Tile};
use gullet_player::{Playtest, Preview};

use crate::command::Command;
use crate::document::Document;
use crate::look;
use crate::viewport::Viewport;
pub use art::draw_thumbnail;
#[cfg(test)]
pub use grid::Grid;
use insight::Insight;
pub use locks::Lock;
pub use overlay::Overlay;
pub use selection::Axis;
use selection::{Area, Clip};
use timeline::Timeline;
pub use tools::{Ink, Tool};
use tools::{Kit, Stroke};

#[derive(Default)]
pub struct PuzzleDesk {
    kit: Kit,
    stroke: Option<Stroke>,
    selection: Option<Area>,
    /// What has been pasted, and follows the pointer until it is put down.
    floating: Option<Clip>,
    /// The first fruit of an order that is being required.
    first_fruit: Option<Cell>,
    /// Cells that a panel points out, which are numbered if there are several.
    pointed_at: Vec<Cell>,
    viewport: Viewport,
    hides_path: bool,
    overlay: Option<Overlay>,
    pub insight: Insight,
    timeline: Timeline,
    preview: Option<Preview>,
}

impl PuzzleDesk {
    /// Returns the commands whose buttons were clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &mut Document,
        has_preview: bool,
    ) -> Vec<Command> {
        let (frame, mut clicked) = (look::side_frame(ui), Vec::new());
        self.follow(ui, document);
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
        let right =
            Panel::right("findings").frame(frame).default_size(316.0).size_range(270.0..=640.0);
        let mut right = right.show(ui, later).inner;
        let bottom = Panel::bottom("timeline").frame(frame).resizable(false).exact_size(104.0);
        let mut bottom = bottom.show(ui, later).inner;
        CentralPanel::default()
            .frame(look::desk_frame(ui))
            .show(ui, |ui| clicked.extend(self.canvas(ui, document)));

        let pointed_at = std::mem::take(&mut self.pointed_at);
        clicked.extend(self.timeline_panel(&mut bottom, document));
        if has_preview {
            self.preview(&mut right, document.reading());
        }
        self.headline(&mut right, document.reading());
        ScrollArea::vertical().auto_shrink(false).show(&mut right, |ui| {
            self.problems(ui, document);
            clicked.extend(self.locks(ui, document));
            self.figures(ui, document.reading());
        });
        if pointed_at != self.pointed_at {
            ui.ctx().request_repaint();
        }
        clicked
    }

    /// Brings all that is known into line with the document as it is now.
    fn follow(&mut self, ui: &Ui, document: &Document) {
        let Some(file) = document.reading().puzzle_file() else { return };
        self.kit.fit(file);
        self.selection = self.selection.and_then(|area| area.within(file));
        let tried =
            self.kit.what_if().or((self.overlay == Some(Overlay::Spare)).then_some(Tile::Air));
        self.insight.follow(document.reading(), tried, ui.ctx());
        self.timeline.follow(document.reading(), &self.insight, ui.ctx());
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
        preview.go_to(puzzle, self.timeline.shown());
        preview.show(ui, size);
    }

    /// From the position on show, unless that is won and leaves nothing to play.
    pub fn playtest(&self, reading: &Reading) -> Option<Playtest> {
        let is_won = self.timeline.game(reading)?.state().status() == Status::Won;
        let playtest = Playtest::new(reading.puzzle()?, &reading.name(), self.insight.par());
        Some(playtest.after(if is_won { &[] } else { self.timeline.shown() }))
    }

    /// Puts the moves of a playtest on the timeline.
    pub fn record(&mut self, moves: Vec<Move>) {
        self.timeline.record(moves);
    }

    pub fn let_go(&mut self) {
        self.stroke = None;
    }

    pub fn rest(&mut self) {
        self.stroke = None;
        self.insight.rest();
        self.timeline.rest();
    }
}
