//! Where the heads and the blocks go along the timeline, drawn over the level.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use eframe::egui::{Align2, Color32, FontId, Painter, Pos2, Shape, Stroke, Vec2};
use gullet_engine::puzzle::{Cell, Event, Move, Puzzle, State, step};
use gullet_player::Sketch;

use super::timeline::{PlayedLine, Timeline};
use crate::style::{NAVY, hex};

/// More arrows than these would hide the level, so a longer line is drawn a stretch at a time.
const MOST_MOVES: usize = 250;
/// Of a line up to this length, the later stretches are drawn too, faintly.
const SHORT_LINE: usize = 40;
const BLOCK_PATH: Color32 = hex(0xffa23d);

/// The segments of each body.
struct Paths {
    snakes: Vec<Vec<Segment>>,
    blocks: Vec<Vec<Segment>>,
}

/// A head, or a block's first cell, going from one cell to another.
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
            segments(puzzle, timeline.game_of(puzzle).state(), common, next).snakes.iter().flatten()
        {
            let ends =
                segment.cells.map(|cell| sketch.rect(cell).center() + Vec2::splat(lane * side));
            for stroke in [Stroke::new(5.0, NAVY), Stroke::new(3.0, hex(colour))] {
                arrow(painter, ends, side * 0.14, stroke);
            }
        }
    }
}

pub fn draw(painter: &Painter, sketch: &Sketch, puzzle: &Puzzle, timeline: &Timeline) {
    let made = timeline.shown().len();
    if timeline.parting() == Some(made) {
        draw_parting(painter, sketch, puzzle, timeline, made);
    } else if let Some(detour) = timeline.detour() {
        let (game, moves) = (timeline.game_of(puzzle), &timeline.moves()[made..detour.end]);
        draw_paths(
            painter,
            sketch,
            &segments(puzzle, game.state(), made, moves),
            0..=detour.end,
            true,
        );
    } else if let Some(line) = timeline.line() {
        draw_stretch(painter, sketch, line);
    }
}

/// The moves from the position on show to the next moment of the storyboard.
pub fn draw_stretch(painter: &Painter, sketch: &Sketch, line: &PlayedLine) {
    let (made, moves, puzzle) = (line.at(), &line.moves, line.game().puzzle());
    let until = line.moments.iter().map(|it| it.after).find(|&it| it > made).unwrap_or(moves.len());
    // A path keeps its lanes from one move to the next if it is laid out from the same position.
    let since = line.moments.iter().rfind(|it| it.after <= made).map(|it| (it.after, &it.state));
    let (first, state, end) = match since.unwrap_or((0, puzzle.start())) {
        _ if moves.len() <= SHORT_LINE => (0, puzzle.start(), moves.len()),
        (first, state) if until - first <= MOST_MOVES => (first, state, until),
        _ => (made, line.game().state(), until),
    };
    let paths = segments(puzzle, state, first, &moves[first..end]);
    draw_paths(painter, sketch, &paths, made + 1..=until, line.wins);
}

pub fn draw_solution(painter: &Painter, sketch: &Sketch, puzzle: &Puzzle, moves: &[Move]) {
    draw_paths(painter, sketch, &segments(puzzle, puzzle.start(), 0, moves), 1..=moves.len(), true);
}

/// The moves with these numbers, and faintly those after them. A lone snake's path ends in gold if it wins,
/// and in red if not. Among several, each has its own colour.
fn draw_paths(
    strong: &Painter,
    sketch: &Sketch,
    Paths { snakes, blocks }: &Paths,
    numbers: RangeInclusive<usize>,
    wins: bool,
) {
    let mut faint = strong.clone();
    faint.set_opacity(0.5);
    let painter_for = |segment: &Segment| match segment.number {
        number if numbers.contains(&number) => Some(strong),
        number => (number > *numbers.end()).then_some(&faint),
    };
    let (side, mut labels) = (sketch.rect(Cell::new(0, 0)).width(), Vec::new());
    for (segment, painter) in blocks.iter().flatten().filter_map(|it| Some((it, painter_for(it)?)))
    {
        let width = (side * 0.09).clamp(2.5, 6.0);
        for stroke in [Stroke::new(width + 2.0, NAVY), Stroke::new(width, BLOCK_PATH)] {
            arrow(
                painter,
                segment.cells.map(|cell| sketch.rect(cell).center()),
                side * 0.14,
                stroke,
            );
        }
    }
    for (snake, segments) in snakes.iter().enumerate() {
        let colours = match (snakes.len(), Sketch::snake_colour(sketch.look(), snake)) {
            (1, _) => [Color32::WHITE, hex(if wins { 0xffd83d } else { 0xff6b6b })],
            (_, own) => [own.lerp_to_gamma(Color32::WHITE, 0.35), own],
        };
        let lanes = lanes(segments);
        let progress = |index: usize| index as f32 / segments.len() as f32;
        let point = |cell, index: usize| sketch.rect(cell).center() + lanes[index] * side;
        for (index, segment) in segments.iter().enumerate() {
            let Some(painter) = painter_for(segment) else { continue };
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
                    painter,
                    ends[1],
                    segment.number,
                    colour,
                )),
            );
        }
    }
    for (painter, point, number, colour) in labels {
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

/// For the next moves from a position that `made` moves have led to.
fn segments(puzzle: &Puzzle, from: &State, made: usize, moves: &[Move]) -> Paths {
    // A body that is gone has no cell, and makes no segment.
    let firsts = |state: &State| -> Vec<Option<Cell>> {
        state.snakes().iter().chain(state.blocks()).map(|cells| cells.first().copied()).collect()
    };
    let (mut state, mut places) = (from.clone(), firsts(from));
    let mut segments: Vec<Vec<Segment>> = places.iter().map(|_| Vec::new()).collect();
    for (number, &played) in (made + 1..).zip(moves).take(MOST_MOVES) {
        let mut frames: Vec<(Event, State)> = Vec::new();
        if step(puzzle.board(), &mut state, played, &mut frames).is_err() {
            break;
        }
        for (event, frame) in frames {
            let earlier = std::mem::replace(&mut places, firsts(&frame));
            for (body, ends) in earlier.into_iter().zip(places.iter().copied()).enumerate() {
                if let (Some(old), Some(new)) = ends
                    && old != new
                {
                    let is_step = body == played.snake && matches!(event, Event::Moved { .. });
                    segments[body].push(Segment { cells: [old, new], number, is_step });
                }
            }
        }
    }
    let blocks = segments.split_off(from.snakes().len());
    Paths { snakes: segments, blocks }
}
