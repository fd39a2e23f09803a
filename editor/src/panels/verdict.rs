//! Whether the level can be won, and its problems.

use eframe::egui::{Color32, Frame, Label, RichText, ScrollArea, Ui};
use gullet_engine::level::{Problem, Reading, count};
use gullet_engine::puzzle::format_moves;
use gullet_solver::{Outcome, Verdict};

use super::section;
use crate::overlay::{self, ERROR, WARNING};
use crate::solving::Findings;

const GOOD: Color32 = Color32::from_rgb(0x6f, 0xdc, 0x8c);

pub fn verdict(ui: &mut Ui, reading: &Reading, findings: Findings, shows_path: &mut bool) {
    section(ui, "Solver");
    let outcome = findings.checked().and_then(|checked| checked.outcome.as_ref());
    let (colour, headline, detail) = match (findings, outcome) {
        (_, Some(outcome)) => summary(outcome),
        (Findings::Searching(states), _) if reading.puzzle().is_some() => {
            ui.ctx().request_repaint_after_secs(0.1);
            (Color32::GRAY, "Solving…".to_owned(), format!("{} so far", count(states, "position")))
        }
        _ if reading.arena().is_some() => {
            (GOOD, "A valid arena".to_owned(), "Try it in gullet-player".to_owned())
        }
        _ => (ERROR, "Not a valid level".to_owned(), "Mend the errors below".to_owned()),
    };
    Frame::new().fill(colour.gamma_multiply(0.13)).corner_radius(6).inner_margin(10).show(
        ui,
        |ui| {
            ui.set_width(ui.available_width());
            ui.label(RichText::new(headline).size(20.0).color(colour));
            ui.label(RichText::new(detail).size(12.5));
        },
    );
    ui.checkbox(shows_path, "Show the path");
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        if let Some(solution) = outcome.and_then(Outcome::solution) {
            ui.add(Label::new(RichText::new(format_moves(solution)).monospace()).wrap());
        }
        problems(ui, findings.problems(reading));
    });
}

fn summary(outcome: &Outcome) -> (Color32, String, String) {
    let positions = count(outcome.states, "position");
    match &outcome.verdict {
        Verdict::Solvable { solution, optimal } => {
            let proof = if *optimal { "The fewest possible" } else { "There may be a shorter way" };
            (
                GOOD,
                format!("Solvable in {}", count(solution.len(), "move")),
                format!("{proof}; {positions}"),
            )
        }
        Verdict::Unsolvable => (ERROR, "Unsolvable".to_owned(), format!("All tried: {positions}")),
        Verdict::Undecided(_) => {
            (WARNING, "Undecided".to_owned(), format!("Stopped after {positions}"))
        }
    }
}

fn problems(ui: &mut Ui, problems: &[Problem]) {
    if !problems.is_empty() {
        ui.separator();
        section(ui, "Problems");
    }
    for problem in problems {
        let (first, rest) = problem.message.split_at(problem.message.ceil_char_boundary(1));
        ui.colored_label(overlay::colour(problem), first.to_uppercase() + rest);
        ui.add_space(4.0);
    }
}
