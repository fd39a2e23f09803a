//! The naive player, held to a plain one over the engine's states.

use std::cmp::Reverse;
use std::collections::HashSet;

use gullet_engine::puzzle::{Cell, State, Status, Tile};
use proptest::prelude::*;
use serde_json::json;

use super::properties::{searchable, successors};
use super::random_levels::puzzle;
use crate::{Budget, Effort, Monitor, analyze, effort};

#[test]
fn a_straight_walk_costs_one_position_for_each_move() {
    let level = puzzle(&json!({ "grid": ["....F...E", "#########"], "snake": [[0, 0]] }));
    let analysis = analyze(&level, &Budget::default(), &Monitor::default());
    assert_eq!(analysis.effort.map(Effort::value), Some(3.0));
}

proptest! {
    #![proptest_config(super::seeded(300))]

    /// Like bodies are one to the search and two to the engine, so these levels have none.
    #[test]
    fn it_counts_the_positions_that_a_plain_naive_player_tries(level in searchable()) {
        let puzzle = puzzle(&level);
        let (board, start) = (puzzle.board(), puzzle.start());
        if start.snakes().len() > 1 || start.blocks().len() > 1 {
            return Ok(());
        }
        let rank = |state: &State| {
            let (goal, head) = (if state.fruit_left() > 0 { Tile::FRUIT } else { Tile::EXIT }, state.snakes()[0][0]);
            let goals = board.find(goal).filter(|&cell| board.tile_in(state, cell) == Some(goal));
            Reverse((state.fruit_left(), goals.map(|it: Cell| (it.x - head.x).abs() + (it.y - head.y).abs()).min()))
        };
        let (mut untried, mut seen, mut tried) = (vec![start.clone()], HashSet::from([start.clone()]), 0.0_f64);
        let expected = loop {
            let Some(best) = (0..untried.len()).max_by_key(|&index| rank(&untried[index])) else { break None };
            let next = successors(&puzzle, &untried.remove(best));
            tried += 1.0;
            if next.iter().any(|state| state.status() == Status::Won) {
                break Some(tried.log2());
            }
            untried.extend(next.into_iter().filter(|it| it.status() == Status::Playing && seen.insert(it.clone())));
        };
        prop_assert_eq!(effort(&puzzle, &Budget::default(), &Monitor::default()).map(Effort::value), expected);
    }
}
