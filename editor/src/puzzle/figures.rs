//! Figures about all of the level's positions.

use eframe::egui::{Grid, Ui};
use gullet_engine::level::{Reading, count};
use gullet_engine::puzzle::Cell;
use gullet_solver::Detail;

use super::PuzzleEditor;
use crate::style;
use crate::widgets::progress;

impl PuzzleEditor {
    pub(super) fn figures(&mut self, ui: &mut Ui, reading: &Reading) {
        if reading.puzzle().is_none() {
            return;
        }
        style::section(ui, "Figures");
        let task = &mut self.tasks.analysis;
        progress(ui, task, "Exploring", &count(task.states(), "position"));
        let Some(analysis) = task.reply() else { return };
        let effort = analysis.effort.map(|effort| format!("{effort} (an estimate)"));
        if let Ok(census) = analysis.census {
            let share = 100.0 * census.dead_ends as f64 / census.reachable as f64;
            let rows = [
                ("Par", analysis.moves.map_or("none".to_owned(), |par| count(par, "move"))),
                ("Effort", effort.unwrap_or("none".to_owned())),
                ("In play", count(census.reachable, "position")),
                ("Lost", format!("{} ({share:.0}%)", count(census.dead_ends, "dead end"))),
                ("Shortest", count(census.optimal_solutions, "solution")),
            ];
            Grid::new("figures").min_col_width(64.0).min_row_height(0.0).show(ui, |ui| {
                for (name, figure) in rows {
                    ui.weak(name);
                    ui.label(figure);
                    ui.end_row();
                }
            });
            let searched = self.tasks.search.reply().map(|reply| reply.outcome.states);
            if searched.is_some_and(|states| states != census.reachable as u64) {
                style::hint(
                    ui,
                    "This counts every position. The search above skips those that cannot lead to a shortest win.",
                );
            }
        } else if let Some(effort) = effort {
            ui.label(format!("Effort {effort}"));
        }
        match &analysis.detail {
            Ok(detail) => orders(ui, detail, &mut self.pointed_at),
            Err(limit) => {
                let text = format!(
                    "Cut short: the search {limit} after {}",
                    count(analysis.states, "position")
                );
                ui.colored_label(ui.visuals().warn_fg_color, text);
            }
        }
    }
}

/// Pointing at an order numbers its fruit on the canvas.
fn orders(ui: &mut Ui, detail: &Detail, numbered: &mut Vec<Cell>) {
    if detail.orders.first().is_none_or(|order| order.fruit.len() < 2) {
        return;
    }
    let over = if detail.more_orders { "over " } else { "" };
    style::section(ui, &format!("{over}{} of eating", count(detail.orders.len(), "order")));
    for order in &detail.orders {
        let fruit: Vec<String> = order.fruit.iter().map(Cell::to_string).collect();
        if ui.label(format!("{}: {}", count(order.moves, "move"), fruit.join(" "))).hovered() {
            numbered.clone_from(&order.fruit);
        }
    }
}
