//! What the solver and the reader have found, drawn over the level.

use eframe::egui::{Align2, Color32, FontId, Painter, Pos2, Shape, Stroke, StrokeKind, Vec2};
use gullet_engine::level::Problem;
use gullet_engine::puzzle::{Cell, Event, Move, Puzzle, State, step};
use gullet_player::Sketch;
use gullet_solver::Checked;

pub const ERROR: Color32 = Color32::from_rgb(0xff, 0x6b, 0x6b);
pub const WARNING: Color32 = Color32::from_rgb(0xff, 0xc1, 0x45);
const OUTLINE: Color32 = Color32::from_rgb(0x1d, 0x24, 0x45);

/// A head going from one cell to another.
struct Leg {
    cells: [Cell; 2],
    /// The number of the move, from 1, if the snake stepped. It may also fall, jump or be pushed.
    number: Option<usize>,
}

/// Where the heads go in the solution, or in the best attempt at an unsolvable level.
pub fn path(painter: &Painter, sketch: &Sketch, puzzle: &Puzzle, checked: &Checked) {
    let solution = checked.outcome.as_ref().and_then(|outcome| outcome.solution());
    let Some(moves) = solution.or(checked.best_attempt.as_deref()) else { return };
    let colours = if solution.is_some() {
        [Color32::WHITE, Color32::from_rgb(0xff, 0xd8, 0x3d)]
    } else {
        [Color32::WHITE, ERROR]
    };
    let side = sketch.rect(Cell::new(0, 0)).width();
    let mut labels = Vec::new();
    for legs in legs(puzzle, moves) {
        // The path drifts across its cells as it goes, so that two passes through one lie apart.
        let progress = |index: usize| index as f32 / legs.len() as f32;
        let point = |cell, index| {
            sketch.rect(cell).center() + Vec2::splat((progress(index) - 0.5) * side * 0.5)
        };
        for (index, leg) in legs.iter().enumerate() {
            let ends = [point(leg.cells[0], index), point(leg.cells[1], index + 1)];
            let colour = colours[0].lerp_to_gamma(colours[1], progress(index));
            let width = (side * 0.05).clamp(1.5, 3.0);
            for stroke in [Stroke::new(width + 2.0, OUTLINE), Stroke::new(width, colour)] {
                match leg.number {
                    Some(_) => arrow(painter, ends, side * 0.11, stroke),
                    None => {
                        painter.extend(Shape::dashed_line(&ends, stroke, side * 0.12, side * 0.1));
                    }
                }
            }
            labels.extend(
                leg.number
                    .filter(|number| number % 5 == 0 && side >= 30.0)
                    .map(|number| (ends[1], number, colour)),
            );
        }
    }
    for (point, number, colour) in labels {
        painter.circle(point, 9.0, colour, (1.0, OUTLINE));
        painter.text(point, Align2::CENTER_CENTER, number, FontId::monospace(10.0), Color32::BLACK);
    }
}

fn arrow(painter: &Painter, [from, to]: [Pos2; 2], size: f32, stroke: Stroke) {
    let (forward, tip) = ((to - from).normalized() * size, from.lerp(to, 0.6));
    painter.line_segment([from, to], stroke);
    painter
        .line(vec![tip - forward + forward.rot90(), tip, tip - forward - forward.rot90()], stroke);
}

/// Each snake's legs.
fn legs(puzzle: &Puzzle, moves: &[Move]) -> Vec<Vec<Leg>> {
    let mut state = puzzle.start().clone();
    let mut heads: Vec<Cell> = state.snakes().iter().map(|snake| snake[0]).collect();
    let mut legs: Vec<Vec<Leg>> = heads.iter().map(|_| Vec::new()).collect();
    for (number, &played) in (1..).zip(moves) {
        let mut frames: Vec<(Event, State)> = Vec::new();
        if step(puzzle.board(), &mut state, played, &mut frames).is_err() {
            break;
        }
        for (event, frame) in frames {
            for (snake, cells) in frame.snakes().iter().enumerate() {
                let Some(&head) = cells.first().filter(|&&head| head != heads[snake]) else {
                    continue;
                };
                let stepped = snake == played.snake && matches!(event, Event::Moved { .. });
                legs[snake].push(Leg {
                    cells: [std::mem::replace(&mut heads[snake], head), head],
                    number: stepped.then_some(number),
                });
            }
        }
    }
    legs
}

pub fn colour(problem: &Problem) -> Color32 {
    if problem.is_error() { ERROR } else { WARNING }
}

/// Frames each problem's cell.
pub fn problems(painter: &Painter, sketch: &Sketch, problems: &[Problem]) {
    for (problem, cell) in
        problems.iter().rev().filter_map(|problem| Some((problem, problem.cell?)))
    {
        let (rect, colour) = (
            sketch.rect(cell),
            if problem.is_error() { Color32::from_rgb(0xf0, 0x20, 0x30) } else { WARNING },
        );
        painter.rect(rect, 3, colour.gamma_multiply(0.25), (3.0, colour), StrokeKind::Inside);
        painter.circle(rect.right_top(), 8.0, colour, (1.0, Color32::WHITE));
        painter.text(
            rect.right_top(),
            Align2::CENTER_CENTER,
            "!",
            FontId::monospace(12.0),
            Color32::WHITE,
        );
    }
}
