//! Finds the requirements that a level already meets in every solution, for a designer to lock.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use gullet_engine::puzzle::{Cell, Direction, Move, Place, Puzzle, Requirement, State, Tile, step};

use crate::budget::{Budget, Meter, Monitor};
use crate::explain::{distance, general_requirements};
use crate::solve::Searcher;

/// Of one kind, the first few say what the rest do.
const MOST_OF_A_KIND: usize = 2;

/// Gives `found` requirements that every solution is proven to meet, the most telling first: defined tiles, mechanics,
/// places of blocks, orders of eating, rests on fruit, and then visits. `solution` is any that wins.
///
/// What is met at the start, or by merely eating a fruit, is left out.
pub fn holding_requirements(
    puzzle: &Puzzle,
    solution: &[Move],
    budget: &Budget,
    monitor: &Monitor,
    mut found: impl FnMut(Requirement),
) {
    let (meter, mut searcher) = (Meter::new(budget, monitor), Searcher::default());
    // Each bypass spares the searches for all else that it bypasses.
    let mut solutions = vec![solution.to_vec()];
    let mut holds = |requirement: &Requirement| {
        meter.may_go_on().is_ok()
            && !requirement.is_met(puzzle.board(), puzzle.start())
            && solutions.iter().all(|moves| requirement.is_met_by(puzzle, moves))
            && match searcher.bypass(puzzle, requirement, &meter) {
                Ok(Some(moves)) => {
                    solutions.push(moves);
                    false
                }
                result => result.is_ok(),
            }
    };
    general_requirements(puzzle.board()).filter(&mut holds).for_each(&mut found);
    for kind in candidates(puzzle, solution) {
        kind.into_iter().filter(&mut holds).take(MOST_OF_A_KIND).for_each(&mut found);
    }
}

/// What one solution does with cells, by kind. The least expected comes first in each.
fn candidates(puzzle: &Puzzle, solution: &[Move]) -> [Vec<Requirement>; 4] {
    let (board, start) = (puzzle.board(), puzzle.start());
    let mut state = start.clone();
    let play = |&played: &Move| step(board, &mut state, played, &mut ()).map(|()| state.clone());
    let way: Vec<State> = solution.iter().flat_map(play).collect();

    let covered = |bodies: fn(&State) -> &[Vec<Cell>]| -> BTreeSet<Cell> {
        way.iter().flat_map(bodies).flatten().copied().collect()
    };
    let (by_snakes, by_blocks) = (covered(State::snakes), covered(State::blocks));
    let furthest_first = |cells: &mut dyn Iterator<Item = Cell>, from: &[Cell]| {
        let mut cells: Vec<Cell> = cells.collect();
        cells.sort_by_cached_key(|&cell| Reverse(distance(cell, from)));
        cells
    };
    let snakes = start.snakes().concat();
    let goals: Vec<Cell> =
        board.exits().chain(board.fruit().iter().chain(&snakes).copied()).collect();
    let visits = furthest_first(
        &mut by_snakes.iter().copied().filter(|&cell| board.tile(cell) == Some(Tile::AIR)),
        &goals,
    );
    let places = furthest_first(&mut by_blocks.into_iter(), &start.blocks().concat());

    let mut meals = board.fruit().to_vec();
    let is_there = |cell, state: &State| board.tile_in(state, cell) == board.tile(cell);
    meals.sort_by_cached_key(|&cell| way.partition_point(|state| is_there(cell, state)));
    // To leave a near fruit for later is the surprising order.
    let mut orders: Vec<[Cell; 2]> = meals.array_windows().copied().collect();
    orders.sort_by_cached_key(|&[first, second]| {
        distance(second, &snakes) - distance(first, &snakes)
    });
    meals.retain(|cell| by_snakes.contains(&cell.toward(Direction::Up)));
    [
        requirements(places, |it, cell| it.block_at = cell.map(Place::Cell)),
        requirements(orders, |it, cells| it.before = cells),
        requirements(meals, |it, cell| it.rest_on = cell.map(Place::Cell)),
        requirements(visits, |it, cell| it.visit = cell.map(Place::Cell)),
    ]
}

fn requirements<T>(values: Vec<T>, set: fn(&mut Requirement, Option<T>)) -> Vec<Requirement> {
    let requirement = |value| {
        let mut requirement = Requirement::default();
        set(&mut requirement, Some(value));
        requirement
    };
    values.into_iter().map(requirement).collect()
}
