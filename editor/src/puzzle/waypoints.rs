//! The list of a level's waypoints, with what the solver has made of each stretch.

use eframe::egui::{Align, Button, Label, Layout, RichText, Ui};
use gullet_engine::level::{Reading, count};
use gullet_engine::puzzle::{Game, Status, Waypoint, format_moves};
use gullet_engine::text::capitalised;
use gullet_solver::Limit;

use super::PuzzleEditor;
use super::grid::edit_design;
use super::timeline::MoveSource;
use crate::command::{Command, Tool};
use crate::document::Document;
use crate::style;
use crate::widgets::{command_button, labelled_button, progress, search_longer};

/// A search of this many positions has taken some seconds.
const HARD_SEARCH: u64 = 2_000_000;

impl PuzzleEditor {
    /// The index of the one that the canvas shows.
    pub(super) fn shown_waypoint(&self) -> Option<usize> {
        if let Tool::Waypoint(index) = self.settings.tool { Some(index) } else { None }
    }

    /// The canvas goes back to the timeline's position.
    pub(super) fn hide_waypoint(&mut self) {
        if self.shown_waypoint().is_some() {
            self.choose(Tool::Brush);
        }
    }

    /// The position on show, and its place in the list: after the last waypoint that the timeline has been through.
    pub(super) fn new_waypoint(&self, reading: &Reading) -> Option<(usize, Waypoint)> {
        let design = reading.puzzle_file()?.design.as_ref();
        let waypoints = design.map_or(&[][..], |it| &it.waypoints);
        if let Some(index) = self.shown_waypoint() {
            return Some((index + 1, waypoints.get(index)?.clone()));
        }
        let (puzzle, mut place) = (reading.puzzle()?, 0);
        let mut game = Game::new(puzzle.clone());
        for &played in self.timeline.shown() {
            game.play(played, &mut ());
            let here = Waypoint::of(puzzle.board(), game.state());
            place = waypoints
                .iter()
                .rposition(|it| it.is_same_position(&here))
                .map_or(place, |it| it + 1);
        }
        let is_in_play = game.state().status() == Status::Playing;
        is_in_play.then(|| (place, Waypoint::of(puzzle.board(), game.state())))
    }

    /// The start, or a waypoint, is pinned in order to be dragged, so the copy is then shown.
    pub(super) fn add_waypoint(&mut self, document: &mut Document) {
        let Some((place, waypoint)) = self.new_waypoint(document.reading()) else { return };
        document.edit(|file| edit_design(file, |design| design.waypoints.insert(place, waypoint)));
        if self.shown_waypoint().is_some() || self.timeline.shown().is_empty() {
            self.choose(Tool::Waypoint(place));
        }
    }

    /// With none, it offers one only for a level that the solver is slow to solve.
    pub(super) fn waypoints(&mut self, ui: &mut Ui, document: &mut Document) -> Option<Command> {
        let total =
            document.reading().puzzle_file()?.design.as_ref().map_or(0, |it| it.waypoints.len());
        let is_hard = self
            .tasks
            .outcome()
            .map_or(self.tasks.search.states() > HARD_SEARCH, |it| it.limit().is_some());
        if total == 0 && !is_hard {
            return None;
        }
        style::section(ui, "Waypoints");
        if total == 0 {
            style::hint(
                ui,
                "Play part of your solution and pin the position. The solver joins the pins.",
            );
        }
        for index in 0..total {
            self.waypoint_row(ui, index, document);
        }
        if total > 0 {
            ui.horizontal(|ui| {
                ui.add_space(ui.spacing().button_padding.x);
                ui.label("A win");
                self.stretch_label(ui, None);
            });
        }
        let task = &mut self.tasks.joining.task;
        for failure in task.replies().iter().filter_map(|it| it.failure()) {
            ui.colored_label(ui.visuals().warn_fg_color, capitalised(&failure) + ".");
        }
        let ran_out = task.replies().iter().any(|it| it.moves == Err(Some(Limit::Time)));
        progress(ui, task, "Joining", "");
        search_longer(ui, task, ran_out);
        ui.horizontal_wrapped(|ui| self.waypoint_buttons(ui, document)).inner
    }

    fn waypoint_row(&mut self, ui: &mut Ui, index: usize, document: &mut Document) {
        let (name, is_shown) =
            (format!("Waypoint {}", index + 1), self.shown_waypoint() == Some(index));
        ui.horizontal(|ui| {
            if ui
                .selectable_label(is_shown, &name)
                .on_hover_text("Show it, and drag its bodies")
                .clicked()
            {
                self.choose(if is_shown { Tool::Brush } else { Tool::Waypoint(index) });
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let removes = labelled_button(ui, "×", &format!("Remove: {name}")).clicked();
                let rises = index > 0
                    && labelled_button(ui, "Earlier", &format!("Earlier: {name}")).clicked();
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    self.stretch_label(ui, Some(index));
                });
                if removes || rises {
                    document.edit(|file| {
                        edit_design(file, |design| match removes {
                            true => _ = design.waypoints.remove(index),
                            false => design.waypoints.swap(index - 1, index),
                        });
                    });
                    self.hide_waypoint();
                    ui.ctx().request_repaint();
                }
            });
        });
    }

    fn stretch_label(&self, ui: &mut Ui, to: Option<usize>) {
        let (joining, visuals) = (&self.tasks.joining, ui.visuals());
        let (colour, text) = match joining.stretch_to(to).map(|it| &it.moves) {
            Some(Ok(moves)) => {
                (style::success(visuals), format!("in {}", count(moves.len(), "move")))
            }
            Some(Err(_)) => (visuals.warn_fg_color, "not joined".to_owned()),
            None if joining.task.is_running() => {
                (visuals.weak_text_color(), "searching…".to_owned())
            }
            None if joining.task.was_stopped() => (visuals.weak_text_color(), "stopped".to_owned()),
            None => (visuals.warn_fg_color, "skipped".to_owned()),
        };
        ui.add(Label::new(RichText::new(text).color(colour)).truncate());
    }

    fn waypoint_buttons(&mut self, ui: &mut Ui, document: &mut Document) -> Option<Command> {
        let state = self.command_state(Command::AddWaypoint, document);
        let clicked = command_button(ui, Command::AddWaypoint, "Pin this position", state);
        let (length, joined) = (self.tasks.joining.line().len(), self.tasks.joining.outcome());
        let solution = joined.and_then(|it| it.solution()).map(format_moves);
        let show = ui.add_enabled(length > 0, Button::new("Show the way"));
        if show.on_hover_text("As far as it is joined. The arrow keys play on from there").clicked()
        {
            self.hide_waypoint();
            self.timeline.show(MoveSource::Joined);
            self.timeline.go_to(if solution.is_some() { 0 } else { length });
            ui.ctx().request_repaint();
        }
        let locked =
            document.reading().puzzle_file()?.design.as_ref().and_then(|it| it.solution.as_ref());
        if solution.is_some() && solution.as_ref() != locked && ui.button("Lock the way").clicked()
        {
            document.edit(|file| edit_design(file, |design| design.solution = solution));
            ui.ctx().request_repaint();
        }
        clicked
    }
}
