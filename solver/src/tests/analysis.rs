//! Orders of eating, heat and one-tile edits, held to plain searches over the engine's `step`.

use std::collections::BTreeMap;

use gullet_engine::puzzle::{Cell, Puzzle, State, Status, Tile};
use pathfinding::prelude::dijkstra_reach;
use proptest::prelude::*;
use serde_json::json;

use super::properties::{reference, searchable, successors};
use super::random_levels::{CLASSIC, level, puzzle};
use crate::{Budget, Detail, Edit, Monitor, analyze, suggest};

fn detail(puzzle: &Puzzle) -> Detail {
    analyze(puzzle, &Budget::default(), &Monitor::default()).detail.unwrap()
}

fn reference_orders(puzzle: &Puzzle) -> BTreeMap<Vec<Cell>, usize> {
    let board = puzzle.board();
    let onward = |(state, eaten): &(State, Vec<Cell>)| {
        let record = |next: State| {
            let is_meal = |&&cell: &&Cell| board.tile_in(state, cell) != board.tile_in(&next, cell);
            let eaten = eaten.iter().chain(board.fruit().iter().filter(is_meal)).copied().collect();
            ((next, eaten), 1)
        };
        successors(puzzle, state).into_iter().map(record).collect::<Vec<_>>()
    };
    let mut orders = BTreeMap::new();
    for reached in dijkstra_reach(&(puzzle.start().clone(), Vec::new()), onward) {
        if reached.node.0.status() == Status::Won {
            orders.entry(reached.node.1).or_insert(reached.total_cost);
        }
    }
    orders
}

#[test]
fn heat_shows_where_a_snake_gets_to_and_where_it_dies() {
    let cells = detail(&puzzle(&json!({ "grid": ["^...E", "###.#"], "snake": [[1, 0]] }))).cells;
    let rows = cells.iter().map(|heat| (heat.cell.x, heat.covered, heat.dead_ends, heat.deaths));
    assert_eq!(Vec::from_iter(rows), [(0, 0, 0, 1), (1, 1, 1, 0), (2, 1, 1, 0), (3, 0, 0, 1)]);
}

#[test]
fn of_very_many_orders_the_shortest_are_listed() {
    let level = json!({ "grid": [".FFF.", ".FFFE", "#####"], "snake": [[0, 1]] });
    let Detail { orders, more_orders, .. } = detail(&puzzle(&level));
    let mut lengths: Vec<usize> = reference_orders(&puzzle(&level)).into_values().collect();
    lengths.sort_unstable();
    assert_eq!(more_orders, lengths.len() > 100);
    lengths.truncate(100);
    assert_eq!(Vec::from_iter(orders.iter().map(|order| order.moves)), lengths);
}

proptest! {
    #![proptest_config(super::seeded(200))]

    #[test]
    fn each_order_of_eating_has_its_own_shortest_length(level in searchable()) {
        let puzzle = puzzle(&level);
        let orders = detail(&puzzle).orders.into_iter().map(|order| (order.fruit, order.moves));
        prop_assert_eq!(BTreeMap::from_iter(orders), reference_orders(&puzzle));
    }
}

proptest! {
    #![proptest_config(super::seeded(8))]

    #[test]
    fn an_edit_has_the_par_of_the_edited_file(level in level(CLASSIC)) {
        let (reading, mut edits) = (super::read(&level), Vec::new());
        let (file, tiles) = (reading.puzzle_file().unwrap(), [Tile::AIR, Tile::WALL]);
        suggest(file, &tiles, &Budget::default(), &Monitor::default(), |edit| edits.push(edit));
        prop_assert!(!edits.is_empty());
        for Edit { cell, tile, outcome } in edits {
            let (mut edited, mut row) = (level.clone(), file.grid[cell.y as usize].clone());
            row.replace_range(cell.x as usize..=cell.x as usize, &tile.symbol().to_string());
            edited["grid"][cell.y as usize] = row.into();
            let edited = puzzle(&edited);
            prop_assert_eq!(outcome.par(), reference(&edited, edited.start()));
        }
    }
}
