//! Where the heads go along the timeline, drawn over the level.

use std::collections::HashSet;

use eframe::egui::{Align2, Color32, FontId, Painter, Pos2, Shape, Stroke, Vec2};
use gullet_engine::puzzle::{Cell, Event, Move, Puzzle, State, step};
use gullet_player::Sketch;

use super::timeline::Timeline;
use crate::style::{NAVY, hex};

/// More arrows than these would hide the level, so a longer line is drawn a stretch at a time.
const MOST_MOVES: usize = 250;

/// A head going from one cell to another.
struct Segment {
    cells: [Cell; 2],
    /// The number of the move, from 1.
    number: usize,
    /// The snake may also fall, jump or be pushed.
    is_step: bool,
}

/// The next few moves of the longer line, in red, and of the shorter, in green.
fn draw_parting(
    painter: &Painter,
    sketch: &Sketch,
    puzzle: &Puzzle,
    timeline: &Timeline,
    common: usize,
) {
    const MOVES: usize = 10;
    let side = sketch.rect(Cell::new(0, 0)).width();
    for (moves, colour, lane) in
        [(timeline.longer(), 0xff6b6b, -0.1), (timeline.moves(), 0x6dffb0, 0.1)]
    {
        let next = moves.get(common..moves.len().min(common + MOVES)).unwrap_or_default();
        for segment in
            segments(puzzle, timeline.game_of(puzzle).state(), common, next).iter().flatten()
        {
            let ends =
                segment.cells.map(|cell| sketch.rect(cell).center() + Vec2::splat(lane * side));
            for stroke in [Stroke::new(5.0, NAVY), Stroke::new(3.0, hex(colour))] {
                arrow(painter, ends, side * 0.14, stroke);
            }
        }
    }
}

/// From the start it shows all the moves, and from a later position those still to come.
pub fn draw(painter: &Painter, sketch: &Sketch, puzzle: &Puzzle, timeline: &Timeline) {
    let made = timeline.shown().len();
    let (moves, wins) = (timeline.moves(), timeline.winning().is_some());
    if timeline.parting() == Some(made) {
        draw_parting(painter, sketch, puzzle, timeline, made);
    } else if moves.len() <= MOST_MOVES {
        draw_segments(painter, sketch, &segments(puzzle, puzzle.start(), 0, moves), made, wins);
    } else {
        let stretch = segments(puzzle, timeline.game_of(puzzle).state(), made, &moves[made..]);
        draw_segments(painter, sketch, &stretch, made, wins);
    }
}

pub fn draw_solution(painter: &Painter, sketch: &Sketch, puzzle: &Puzzle, moves: &[Move]) {
    draw_segments(painter, sketch, &segments(puzzle, puzzle.start(), 0, moves), 0, true);
}

/// All but those of the first `made` moves. A lone snake's path ends in gold if it wins, and in red if
/// not. Among several, each has its own colour.
fn draw_segments(
    painter: &Painter,
    sketch: &Sketch,
    snakes: &[Vec<Segment>],
    made: usize,
    wins: bool,
) {
    let (side, mut labels) = (sketch.rect(Cell::new(0, 0)).width(), Vec::new());
    for (snake, segments) in snakes.iter().enumerate() {
        let colours = match (snakes.len(), Sketch::snake_colour(snake)) {
            (1, _) => [Color32::WHITE, hex(if wins { 0xffd83d } else { 0xff6b6b })],
            (_, own) => [own.lerp_to_gamma(Color32::WHITE, 0.35), own],
        };
        let lanes = lanes(segments);
        let progress = |index: usize| index as f32 / segments.len() as f32;
        let point = |cell, index: usize| sketch.rect(cell).center() + lanes[index] * side;
        for (index, segment) in
            segments.iter().enumerate().filter(|(_, segment)| segment.number > made)
        {
            let ends = [point(segment.cells[0], index), point(segment.cells[1], index + 1)];
            let colour = colours[0].lerp_to_gamma(colours[1], progress(index));
            let width = (side * 0.05).clamp(1.5, 3.0);
            for stroke in [Stroke::new(width + 2.0, NAVY), Stroke::new(width, colour)] {
                match segment.is_step {
                    true => arrow(painter, ends, side * 0.11, stroke),
                    false => {
                        painter.extend(Shape::dashed_line(&ends, stroke, side * 0.12, side * 0.1));
                    }
                }
            }
            labels.extend(
                (segment.is_step && segment.number % 5 == 0 && side >= 30.0).then_some((
                    ends[1],
                    segment.number,
                    colour,
                )),
            );
        }
    }
    for (point, number, colour) in labels {
        painter.circle(point, 9.0, colour, (1.0, NAVY));
        let ink = if colour.intensity() < 0.5 { Color32::WHITE } else { Color32::BLACK };
        painter.text(point, Align2::CENTER_CENTER, number, FontId::monospace(10.0), ink);
    }
}

/// How far each end of a segment lies from its cell's centre, in cells. A path that comes back to a cell
/// takes a new lane at each corner, so that its passes lie apart and stay square to the grid.
fn lanes(segments: &[Segment]) -> Vec<Vec2> {
    let mut seen: HashSet<Cell> = segments.iter().take(1).map(|segment| segment.cells[0]).collect();
    let spread =
        if segments.iter().all(|segment| seen.insert(segment.cells[1])) { 0.0 } else { 0.5 };
    let mut lanes = vec![Vec2::splat(-0.5 * spread); segments.len() + 1];
    let across = |segment: &Segment| usize::from(segment.cells[0].y == segment.cells[1].y);
    for index in 1..=segments.len() {
        lanes[index] = lanes[index - 1];
        if let Some(next) =
            segments.get(index).filter(|next| across(next) != across(&segments[index - 1]))
        {
            lanes[index][across(next)] = (index as f32 / segments.len() as f32 - 0.5) * spread;
        }
    }
    lanes
}

fn arrow(painter: &Painter, [from, to]: [Pos2; 2], size: f32, stroke: Stroke) {
    let (forward, tip) = ((to - from).normalized() * size, from.lerp(to, 0.6));
    painter.line_segment([from, to], stroke);
    painter
        .line(vec![tip - forward + forward.rot90(), tip, tip - forward - forward.rot90()], stroke);
}

/// Each snake's segments, for the next moves from a position that `made` moves have led to.
fn segments(puzzle: &Puzzle, from: &State, made: usize, moves: &[Move]) -> Vec<Vec<Segment>> {
    let mut state = from.clone();
    // A snake that has left has no head, and makes no segment.
    let head = |snake: &Vec<Cell>| snake.first().copied().unwrap_or(Cell::new(0, 0));
    let mut heads: Vec<Cell> = state.snakes().iter().map(head).collect();
    let mut segments: Vec<Vec<Segment>> = heads.iter().map(|_| Vec::new()).collect();
    for (number, &played) in (made + 1..).zip(moves).take(MOST_MOVES) {
        let mut frames: Vec<(Event, State)> = Vec::new();
        if step(puzzle.board(), &mut state, played, &mut frames).is_err() {
            break;
        }
        for (event, frame) in frames {
            for (snake, cells) in frame.snakes().iter().enumerate() {
                let Some(&head) = cells.first().filter(|&&head| head != heads[snake]) else {
                    continue;
                };
                let is_step = snake == played.snake && matches!(event, Event::Moved { .. });
                segments[snake].push(Segment {
                    cells: [std::mem::replace(&mut heads[snake], head), head],
                    number,
                    is_step,
                });
            }
        }
    }
    segments
}
