//! What the solver and the reader have found about single cells, drawn over the level.

use eframe::egui::{
    Align, Align2, Color32, FontId, Layout, Painter, Pos2, Rect, StrokeKind, Ui, UiBuilder,
};
use gullet_engine::level::{Problem, count};
use gullet_engine::puzzle::{Cell, PuzzleFile};
use gullet_player::Sketch;
use gullet_solver::{Heat, Limit};

use super::PuzzleEditor;
use super::marks::{Mark, UNCHANGED, limits, undecided_note};
use crate::command::{Overlay, Tool};
use crate::style::{AMBER, GREEN, NAVY, RED, VIOLET};
use crate::widgets::{progress, search_longer};

impl PuzzleEditor {
    fn marks(&self) -> Option<Vec<Mark>> {
        let (par, trials) = (self.tasks.par(), self.tasks.trials.replies().iter());
        let cells = self.tasks.detail().map_or(&[][..], |detail| &detail.cells);
        let shaded = |figure: fn(&Heat) -> u64, colour: Color32, text: fn(&Heat) -> String| {
            let most = cells.iter().map(figure).max().unwrap_or(1) as f32;
            let strength = |heat: &Heat| 0.2 + 0.65 * (figure(heat) as f32 / most).sqrt();
            let mark = |heat: &Heat| Mark {
                colour: colour.gamma_multiply(strength(heat)),
                text: text(heat),
                cell: heat.cell,
                has_warning: false,
            };
            cells.iter().filter(|heat| figure(heat) > 0).map(mark).collect()
        };
        if self.settings.tool == Tool::WhatIf {
            return Some(self.what_if_marks());
        }
        Some(match self.overlay? {
            Overlay::Reach => shaded(|heat| heat.covered, GREEN, |_| String::new()),
            Overlay::DeadEnds => shaded(
                |heat| heat.dead_ends,
                VIOLET,
                |heat| format!("{}%", 100 * heat.dead_ends / heat.heads),
            ),
            Overlay::Deaths => shaded(|heat| heat.deaths, RED, |heat| abbreviated(heat.deaths)),
            Overlay::Stuck => {
                let stuck = &self.stuck_report().stuck;
                let most = stuck.values().copied().max().unwrap_or(1) as f32;
                let mark = |(&cell, &times): (&Cell, &usize)| Mark {
                    cell,
                    colour: RED.gamma_multiply(0.3 + 0.6 * times as f32 / most),
                    text: abbreviated(times as u64),
                    has_warning: false,
                };
                stuck.iter().map(mark).collect()
            }
            Overlay::Spare => trials
                .filter(|edit| par.is_some() && edit.outcome.par() == par)
                .map(|edit| Mark {
                    cell: edit.cell,
                    colour: Color32::from_white_alpha(150),
                    text: "=".to_owned(),
                    has_warning: false,
                })
                .collect(),
        })
    }

    /// Says whether an overlay is chosen.
    pub(super) fn draw_overlay(&self, painter: &Painter, sketch: &Sketch) -> bool {
        let marks = self.marks();
        for Mark { cell, colour, text, has_warning } in marks.iter().flatten() {
            let rect = sketch.rect(*cell);
            // What-if's marks leave the tile that they would replace in view.
            let size = if self.settings.tool == Tool::WhatIf { 0.6 } else { 0.96 };
            painter.rect_filled(rect.scale_from_center(size), rect.width() * 0.14, *colour);
            if *has_warning {
                warning_badge(painter, rect.scale_from_center(size).right_top(), RED);
            }
            if rect.width() >= 18.0 && !text.is_empty() {
                let font = FontId::proportional((rect.width() * 0.32).clamp(9.0, 22.0).round());
                let is_pale = colour.a() < 120 || colour.g() > colour.a() / 4 * 3;
                painter.text(
                    rect.center(),
                    Align2::CENTER_CENTER,
                    text,
                    font,
                    if *colour == UNCHANGED {
                        NAVY.gamma_multiply(0.8)
                    } else if is_pale {
                        NAVY
                    } else {
                        Color32::WHITE
                    },
                );
            }
        }
        marks.is_some()
    }

    /// The figures behind the overlay's mark on a cell.
    pub(super) fn overlay_at(&self, cell: Cell, file: &PuzzleFile) -> Option<String> {
        if self.settings.tool == Tool::WhatIf {
            return self.what_if_at(cell).map(|result| self.describe_what_if(result, file));
        }
        let heat = self.tasks.detail()?.cells.iter().find(|heat| heat.cell == cell)?;
        match self.overlay? {
            Overlay::Reach => {
                Some(format!("A snake is here in {}", count(heat.covered, "position")))
            }
            Overlay::DeadEnds => Some(format!(
                "Of {} with a head here, {} cannot be won",
                count(heat.heads, "position"),
                heat.dead_ends
            )),
            Overlay::Deaths => Some(format!("{} to here", count(heat.deaths, "fatal move"))),
            Overlay::Spare | Overlay::Stuck => None,
        }
    }

    /// Says what the overlay means, or why it is not whole.
    pub(super) fn legend(&mut self, ui: &mut Ui, rect: Rect, file: &PuzzleFile) {
        let ui = &mut ui.new_child(
            UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)),
        );
        let cut = self.tasks.analysis.reply().and_then(|analysis| analysis.detail.as_ref().err());
        let text = match (self.tried_change(file), self.overlay, cut) {
            (None, None, _) => return,
            (Some(change), ..) => return self.what_if_legend(ui, change, file),
            (_, Some(Overlay::Spare), _) => {
                let trials = &mut self.tasks.trials;
                if trials.is_running() || trials.was_stopped() || trials.fault().is_some() {
                    return progress(ui, trials, "Trying", &count(trials.replies().len(), "cell"));
                }
                let (limits, usual) =
                    (limits(trials.replies()), "Each = can go without changing par");
                ui.small(undecided_note(&limits).unwrap_or(usual.to_owned()));
                return search_longer(ui, trials, limits.contains(&Limit::Time));
            }
            (_, Some(Overlay::Stuck), _) if self.playtests.is_empty() => {
                "No playtest has this level. Drop a record on the window".to_owned()
            }
            (_, Some(Overlay::Stuck), _) if self.playtests.players.is_empty() => {
                "Where players of an earlier version got stuck".to_owned()
            }
            (_, Some(Overlay::Stuck), _) => {
                "Where players undid, restarted, asked for a hint or left".to_owned()
            }
            (.., Some(limit)) => format!("No overlay: the search {limit}"),
            (_, Some(Overlay::Reach), _) => "Where a snake can get to".to_owned(),
            (_, Some(Overlay::DeadEnds), _) => {
                "Share of positions with a head here that are lost".to_owned()
            }
            (_, Some(Overlay::Deaths), _) => "Fatal moves that take a head here".to_owned(),
        };
        ui.small(text);
    }
}

fn warning_badge(painter: &Painter, centre: Pos2, colour: Color32) {
    painter.circle(centre, 8.0, colour, (1.0, Color32::WHITE));
    painter.text(centre, Align2::CENTER_CENTER, "!", FontId::monospace(12.0), Color32::WHITE);
}

/// At most four characters.
fn abbreviated(number: u64) -> String {
    match number {
        ..1_000 => number.to_string(),
        1_000..1_000_000 => format!("{}k", number / 1_000),
        _ => format!("{}M", number / 1_000_000),
    }
}

/// Frames each problem's cell.
pub fn problems(painter: &Painter, sketch: &Sketch, problems: &[Problem]) {
    for (problem, cell) in
        problems.iter().rev().filter_map(|problem| Some((problem, problem.cell?)))
    {
        let (rect, colour) = (sketch.rect(cell), if problem.is_error() { RED } else { AMBER });
        painter.rect(rect, 3, colour.gamma_multiply(0.25), (3.0, colour), StrokeKind::Inside);
        warning_badge(painter, rect.right_top(), colour);
    }
}

/// Rings cells, and numbers them if there are several.
pub fn highlight_cells(painter: &Painter, sketch: &Sketch, cells: &[Cell]) {
    for (number, rect) in (1..).zip(cells.iter().map(|&cell| sketch.rect(cell))) {
        painter.circle(
            rect.center(),
            rect.width() * 0.42,
            NAVY.gamma_multiply(0.7),
            (3.0, Color32::WHITE),
        );
        if cells.len() > 1 {
            let font = FontId::proportional((rect.width() * 0.45).clamp(9.0, 26.0).round());
            painter.text(rect.center(), Align2::CENTER_CENTER, number, font, Color32::WHITE);
        }
    }
}
