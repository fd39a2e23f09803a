//! Picks the few positions that tell a line's story.

use std::collections::BTreeMap;

use gullet_engine::puzzle::{
    Body, Cell, Event, Move, Position, Puzzle, Requirement, State, Status, Tile,
};

use super::line::{Line, Stretch};
use super::wording;

/// A storyboard has this many moments, and one more for so many moves, up to a page.
const FEWEST_MOMENTS: usize = 4;
const MOVES_PER_MOMENT: usize = 10;
const MOST_MOMENTS: usize = 12;
/// With more fruit than this, meals that follow each other closely are told as one.
const MOST_SINGLE_MEALS: usize = 5;
/// Meals, or changes of one tile, with at most this many moves between them follow each other closely.
const LONGEST_PAUSE: usize = 2;

/// A key position of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    /// How many moves have been made.
    pub after: usize,
    /// What has just happened, as a sentence.
    pub text: String,
    /// Where it happened.
    pub cells: Vec<Cell>,
    /// The position.
    pub state: State,
}

/// One thing that could be told. What cannot be taken back, or moves more than the moving snake, weighs most.
struct Happening {
    after: usize,
    weight: f32,
    clause: String,
    cells: Vec<Cell>,
}

/// At most a dozen moments of a line, in order. The last is its win or its death, if it has one.
pub fn storyboard(puzzle: &Puzzle, moves: &[Move]) -> Vec<Moment> {
    let line = Line::new(puzzle, moves);
    let mut by_move: BTreeMap<usize, Vec<Happening>> = BTreeMap::new();
    let kinds = [moved_bodies(&line), tile_changes(&line), switches(&line), climbs(&line)];
    let of_snakes = (1..line.states.len()).flat_map(|after| of_snakes(&line, after));
    for happening in kinds.into_iter().flatten().chain(of_snakes) {
        by_move.entry(happening.after).or_default().push(happening);
    }
    by_move.values_mut().for_each(|all| all.sort_by(|a, b| b.weight.total_cmp(&a.weight)));
    let weight = |all: &[Happening]| all[0].weight + all.get(1).map_or(0.0, |it| it.weight / 4.0);
    let weights = by_move.iter().map(|(&after, all)| (after, weight(all)));
    let moment = |after: usize| {
        let told = &by_move[&after][..by_move[&after].len().min(2)];
        let mut clauses: Vec<&str> = told.iter().map(|it| it.clause.as_str()).collect();
        // An end is told after what led to it.
        if told[0].weight.is_infinite() {
            clauses.reverse();
        }
        let cells = told.iter().flat_map(|it| it.cells.clone()).collect();
        Moment {
            after,
            text: wording::sentence(&clauses),
            cells,
            state: line.states[after].clone(),
        }
    };
    spread(weights.collect(), line.moves.len()).into_iter().map(moment).collect()
}

/// Takes the weightiest in turn. One that is near an earlier choice counts for less.
fn spread(mut weights: Vec<(usize, f32)>, moves: usize) -> Vec<usize> {
    let most = (FEWEST_MOMENTS + moves / MOVES_PER_MOMENT).min(MOST_MOMENTS);
    let (usual_gap, mut chosen) = (moves as f32 / most as f32, Vec::<usize>::new());
    while chosen.len() < most && !weights.is_empty() {
        let score = |&(after, weight): &(usize, f32)| {
            let gap = chosen.iter().map(|it| it.abs_diff(after)).fold(after, usize::min);
            weight * (0.4 + 0.6 * (gap as f32 / usual_gap).min(1.0))
        };
        let scores = weights.iter().map(score).enumerate();
        let best = scores.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |it| it.0);
        chosen.push(weights.remove(best).0);
    }
    chosen.sort_unstable();
    chosen
}

fn moved_bodies(line: &Line) -> Vec<Happening> {
    let happening = |stretch: Stretch| {
        let [old, new] = [stretch.from, stretch.to].map(|it| line.states[it].cells(stretch.body));
        let is_block = matches!(stretch.body, Body::Block(_));
        let weight = match new.first() {
            None if is_block => 8.0,
            Some(end) if *end != old[0] => {
                let (across, down) = (end.x.abs_diff(old[0].x), end.y.abs_diff(old[0].y));
                let way = f32::from(across.min(4)) / 2.0 + f32::from(down.min(2)) * 1.5;
                if is_block { 4.5 + way } else { 2.0 + way / 2.0 }
            }
            _ => return None,
        };
        let clause = wording::stretch(line, stretch);
        Some(Happening { after: stretch.to, weight, clause, cells: new.to_vec() })
    };
    line.stretches().into_iter().filter_map(happening).collect()
}

/// Meals, and tiles that become others.
fn tile_changes(line: &Line) -> Vec<Happening> {
    let board = line.board();
    // Each run has its tile, its cells, and the position after the last of them changed.
    let mut runs: Vec<(Tile, Vec<Cell>, usize)> = Vec::new();
    for (after, [old, new]) in (1..).zip(line.states.array_windows()) {
        let tiles = board.changing_cells().iter().zip(old.tiles().iter().zip(new.tiles()));
        for (&cell, (&tile, _)) in tiles.filter(|(_, (old, new))| old != new) {
            let is_single =
                board.table()[tile].is_food() && board.fruit().len() <= MOST_SINGLE_MEALS;
            let latest = runs.iter_mut().rev().take_while(|run| after - run.2 <= LONGEST_PAUSE + 1);
            match latest.filter(|_| !is_single).find(|run| run.0 == tile) {
                Some(run) => {
                    run.1.push(cell);
                    run.2 = after;
                }
                None => runs.push((tile, vec![cell], after)),
            }
        }
    }
    let happening = |(tile, cells, after): (Tile, Vec<Cell>, usize)| {
        let weight = if board.table()[tile].is_food() { 5.5 } else { 5.0 };
        Happening { after, weight, clause: wording::change(line, tile, &cells, after), cells }
    };
    runs.into_iter().map(happening).collect()
}

/// Doors that have opened or shut by the time that all is at rest.
fn switches(line: &Line) -> Vec<Happening> {
    let (board, mut all) = (line.board(), Vec::new());
    for row in board.table().defined().iter().filter(|row| row.is_conditional()) {
        let cells: Vec<Cell> = board.find(row.tile).collect();
        for (after, pair) in (1..).zip(line.states.array_windows::<2>()) {
            let [was_air, is_air] = pair.each_ref().map(|state| (board, state).is_air(row));
            if was_air != is_air && !cells.is_empty() && pair[1].status() == Status::Playing {
                let (clause, is_as_at_start) =
                    (wording::switch(row, is_air), is_air == (board, &line.states[0]).is_air(row));
                let weight = if is_as_at_start { 3.0 } else { 7.0 };
                all.push(Happening { after, weight, clause, cells: cells.clone() });
            }
        }
    }
    all
}

/// The first time that a snake stands on each kind of thing other than a wall.
fn climbs(line: &Line) -> Vec<Happening> {
    let first_time = |requirement: Requirement| {
        let clause = wording::climb(line, requirement.stand_on?);
        let is_met = |state| requirement.is_met(line.board(), state);
        let after = 1 + line.states.array_windows().position(|[old, new]| {
            new.status() == Status::Playing && is_met(new) && !is_met(old)
        })?;
        Some(Happening { after, weight: 4.5, clause, cells: Vec::new() })
    };
    Requirement::mechanics().filter_map(first_time).collect()
}

/// What became of the snakes in one move.
fn of_snakes(line: &Line, after: usize) -> Vec<Happening> {
    let (mover, state, events) = (line.mover(after), &line.states[after], &line.events[after]);
    let happening = |body: Body, weight: f32, deed: &str| {
        let clause = format!("{} {deed}", wording::name(line, body));
        Happening { after, weight, clause, cells: state.cells(body).to_vec() }
    };
    let is_last = |snake| {
        state.status() == Status::Won && {
            events.iter().rfind(|it| matches!(it, Event::Left(_))) == Some(&Event::Left(snake))
        }
    };
    let mut all = Vec::new();
    for event in events {
        all.extend(match *event {
            Event::Left(snake) if !is_last(snake) => {
                Some(happening(Body::Snake(snake), 7.5, "leaves"))
            }
            Event::Died { snake, .. } => Some(happening(Body::Snake(snake), f32::INFINITY, "dies")),
            Event::Won => {
                let who = if state.snakes().len() > 1 { "the last snake" } else { "the snake" };
                let clause = format!("{who} reaches the exit");
                Some(Happening { after, weight: f32::INFINITY, clause, cells: Vec::new() })
            }
            _ => None,
        });
    }
    let falls =
        events.iter().filter(|it| matches!(it, Event::Fell(all) if all.contains(&mover))).count();
    if events.contains(&Event::Jumped(mover)) {
        all.push(happening(mover, 7.0, "goes through a portal"));
    } else if falls > 1 && state.status() != Status::Dead {
        all.push(happening(
            mover,
            2.5 + falls.min(5) as f32 / 2.0,
            &format!("drops {falls} cells"),
        ));
    }
    all
}
