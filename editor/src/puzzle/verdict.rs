//! Whether the level can be won, its problems, and the one-tile repairs of an unsolvable one.

use eframe::egui::{Color32, Ui, Visuals};
use gullet_engine::level::{Code, Reading, count};
use gullet_engine::puzzle::{PuzzleFile, Tile};
use gullet_solver::{Checked, Edit, Limit, Outcome, Verdict};

use super::timeline::MoveSource;
use super::{PuzzleEditor, locks, marks};
use crate::document::Document;
use crate::messages::message;
use crate::style;
use crate::widgets::{progress, search_longer};

const MOST_REPAIRS: usize = 12;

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
            Some(outcome) => summary(visuals, self.tasks.checked(), outcome),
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
        // A search that ends within a frame or two would only make the panel jump.
        if task.states() > 50_000 || task.was_stopped() {
            progress(ui, &mut self.tasks.search, "Searching", "");
        }
        let ran_out = self.tasks.outcome().is_some_and(|it| it.limit() == Some(Limit::Time));
        search_longer(ui, &mut self.tasks.search, ran_out);
        if self.tasks.recheck.states() > 50_000 || self.tasks.recheck.was_stopped() {
            progress(ui, &mut self.tasks.recheck, "Checking the locks", "");
        }
    }

    pub(super) fn problems(&mut self, ui: &mut Ui, document: &mut Document) {
        let reading = document.reading().clone();
        for problem in self.tasks.problems(&reading) {
            ui.colored_label(style::severity(ui.visuals(), problem), message(problem));
            let (name, source) = match (problem.code, &problem.field) {
                (Code::Bypass, Some(field)) => {
                    ("Show the bypass", MoveSource::Bypass(field.clone()))
                }
                (Code::BrokenPar, _) if problem.solution.is_some() => {
                    ("Show the shortest way", MoveSource::Solution)
                }
                (Code::BrokenSolution, _) => ("Show where it fails", MoveSource::Intended),
                _ => continue,
            };
            if ui.button(name).clicked() {
                self.timeline.replay(source);
            }
            locks::offer_jump(ui, problem, document);
        }
        if self.tasks.outcome().is_some_and(|outcome| outcome.verdict == Verdict::Unsolvable) {
            self.repairs(ui, document);
        }
    }

    fn repairs(&mut self, ui: &mut Ui, document: &mut Document) {
        let Some(table) = document.reading().puzzle_file().map(PuzzleFile::table) else { return };
        style::section(ui, "One-tile repairs");
        let task = &mut self.tasks.repairs;
        progress(ui, task, "Trying", &count(task.replies().len(), "edit"));
        let mut repairs: Vec<&Edit> =
            task.replies().iter().filter(|edit| edit.outcome.par().is_some()).collect();
        repairs.sort_by_key(|edit| std::cmp::Reverse(edit.outcome.par()));
        for Edit { cell, tile, outcome, .. } in repairs.iter().take(MOST_REPAIRS) {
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
            (_, all) if all > MOST_REPAIRS => {
                style::hint(ui, format!("The longest of {all}. What if shows them all."));
            }
            _ => {}
        }
        search_longer(ui, task, limits.contains(&Limit::Time));
    }
}

fn at_least(outcome: &Outcome) -> String {
    format!("No way has fewer than {}", outcome.depth + 1)
}

fn summary(
    visuals: &Visuals,
    checked: Option<&Checked>,
    outcome: &Outcome,
) -> (Color32, String, String) {
    let positions = count(outcome.states, "position");
    match &outcome.verdict {
        Verdict::Solvable { solution, optimal } => {
            let (colour, detail) = match checked {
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
