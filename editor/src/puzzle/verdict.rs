//! Whether the level can be won, and its problems.

use eframe::egui::{Color32, Ui, Visuals};
use gullet_engine::level::{Code, Reading, count};
use gullet_engine::puzzle::format_moves;
use gullet_solver::{Limit, Mended, Outcome, Verdict};

use super::grid::edit_design;
use super::tasks::{LARGE_SEARCH, PuzzleTasks};
use super::timeline::MoveSource;
use super::{PuzzleEditor, locks};
use crate::command::Command;
use crate::document::Document;
use crate::style;
use crate::widgets::{labelled_button, problem_label, progress, search_longer};

impl PuzzleEditor {
    pub(super) fn headline(&mut self, ui: &mut Ui, reading: &Reading) {
        let (visuals, task) = (ui.visuals(), &self.tasks.search);
        let fault = task.fault().or(self.tasks.recheck.fault());
        let (colour, text, detail) = match self.tasks.outcome() {
            _ if fault.is_some() => (
                visuals.error_fg_color,
                "The solver failed".to_owned(),
                fault.unwrap_or_default().to_owned(),
            ),
            Some(outcome) => summary(visuals, &self.tasks, outcome),
            None if reading.has_errors() => (
                visuals.error_fg_color,
                "Not a valid level".to_owned(),
                "Mend the errors below".to_owned(),
            ),
            None if task.was_stopped() => {
                (visuals.warn_fg_color, "Undecided".to_owned(), "The search was stopped".to_owned())
            }
            None => (
                visuals.weak_text_color(),
                "Solving…".to_owned(),
                match (count(task.states(), "position"), task.reply()) {
                    (positions, Some(reply)) => {
                        format!("{}; {positions} so far", at_least(&reply.outcome))
                    }
                    (positions, None) => format!("{positions} so far"),
                },
            ),
        };
        style::headline(ui, colour, &text, &detail);
        if task.states() > LARGE_SEARCH || task.was_stopped() {
            progress(ui, &mut self.tasks.search, "Searching", "");
        }
        let ran_out = self.tasks.outcome().is_some_and(|it| it.limit() == Some(Limit::Time));
        search_longer(ui, &mut self.tasks.search, ran_out);
        if self.tasks.recheck.states() > LARGE_SEARCH || self.tasks.recheck.was_stopped() {
            progress(ui, &mut self.tasks.recheck, "Checking the locks", "");
        }
    }

    /// A line that is not locked is only worth a word while the search has proven nothing better.
    fn mended_line(&mut self, ui: &mut Ui, document: &mut Document) {
        let is_locked = document.reading().locked_solution().is_some();
        let is_of_use = is_locked || self.tasks.outcome().is_some_and(|it| it.par().is_none());
        let Some(Mended { solution, detours }) = self.tasks.mending.mended().filter(|_| is_of_use)
        else {
            return;
        };
        style::section(ui, "Mended solution");
        if is_locked && self.tasks.checked().is_none() {
            ui.colored_label(ui.visuals().error_fg_color, "The locked solution no longer wins.");
        }
        let (length, places) = (count(solution.len(), "move"), count(detours.len(), "place"));
        ui.label(format!(
            "It has {length}, and differs in {places}, from move {}.",
            detours[0].start + 1
        ));
        ui.horizontal(|ui| {
            if ui.small_button("Show where it differs").clicked() {
                self.timeline.show(MoveSource::Mended);
                self.timeline.go_to(detours[0].start);
                ui.ctx().request_repaint();
            }
            if ui.small_button("Lock it").clicked() {
                document.edit(|file| {
                    edit_design(file, |design| design.solution = Some(format_moves(solution)));
                });
                ui.ctx().request_repaint();
            }
        });
    }

    pub(super) fn problems(&mut self, ui: &mut Ui, document: &mut Document) -> Option<Command> {
        let (reading, mut repairs) = (document.reading().clone(), false);
        let mut repair_button = |ui: &mut Ui, what: &str| {
            let button = labelled_button(ui, "Repair", &format!("Repair: {what}"));
            repairs |= button
                .on_hover_text("Find the fewest changes of tile that keep every lock")
                .clicked();
        };
        // The list of waypoints has the latest word on their stretches.
        let problems = self.tasks.problems(&reading).iter();
        for problem in problems.filter(|it| it.code != Code::UnjoinedWaypoint) {
            problem_label(ui, problem);
            let Some(field) = &problem.field else { continue };
            let shown = match problem.code {
                Code::Bypass => Some(("Show the bypass", MoveSource::Bypass(field.clone()))),
                Code::Shortcut => Some(("Show the shortcut", MoveSource::Solution)),
                Code::BrokenPar => problem
                    .solution
                    .as_ref()
                    .map(|_| ("Show the shortest way", MoveSource::Solution)),
                Code::BrokenSolution => Some(("Show where it fails", MoveSource::Intended)),
                _ => continue,
            };
            ui.horizontal_wrapped(|ui| {
                if let Some((_, source)) =
                    shown.filter(|(name, _)| ui.small_button(*name).clicked())
                {
                    self.timeline.replay(source);
                }
                if problem.is_error() {
                    repair_button(ui, field.trim_start_matches("/design/"));
                }
                locks::offer_jump(ui, problem, document);
            });
        }
        ui.scope(|ui| self.mended_line(ui, document));
        let is_unsolvable =
            self.tasks.outcome().is_some_and(|it| it.verdict == Verdict::Unsolvable);
        if is_unsolvable {
            repair_button(ui, "the level");
        }
        ui.scope(|ui| self.repair_list(ui, document));
        if is_unsolvable && self.tasks.repairs.request().is_none() {
            self.single_edits(ui, document);
        }
        repairs.then_some(Command::Repair)
    }
}

fn at_least(outcome: &Outcome) -> String {
    format!("No way has fewer than {}", outcome.depth + 1)
}

fn summary(visuals: &Visuals, tasks: &PuzzleTasks, outcome: &Outcome) -> (Color32, String, String) {
    let positions = count(outcome.states, "position");
    match &outcome.verdict {
        Verdict::Solvable { solution, optimal } => {
            let (colour, detail) = match tasks.checked() {
                _ if let Some((_, origin)) = tasks.outcome_with_no_search() => {
                    (style::success(visuals), origin.to_owned())
                }
                None if !optimal => (style::success(visuals), at_least(outcome)),
                None => (visuals.weak_text_color(), "Its locks are not checked yet".to_owned()),
                Some(checked) if checked.passed() => {
                    let length =
                        if *optimal { "The fewest possible".to_owned() } else { at_least(outcome) };
                    (style::success(visuals), format!("{length}; searched {positions}"))
                }
                Some(checked) if checked.is_undecided() => {
                    (visuals.warn_fg_color, "But a lock is undecided".to_owned())
                }
                Some(_) => (visuals.error_fg_color, "But it breaks a lock".to_owned()),
            };
            (colour, format!("Solvable in {}", count(solution.len(), "move")), detail)
        }
        Verdict::Unsolvable => {
            (visuals.error_fg_color, "Unsolvable".to_owned(), format!("All tried: {positions}"))
        }
        Verdict::Undecided(_) => {
            (visuals.warn_fg_color, "Undecided".to_owned(), format!("Stopped after {positions}"))
        }
    }
}
