//! The bound on reach rules out only what cannot be won, and does rule out the usual mistakes.

use gullet_engine::puzzle::{Game, Puzzle, State, parse_moves};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::properties::{nearest, reference, searchable};
use super::random_levels::puzzle;
use crate::budget::Meter;
use crate::search::Heuristic;
use crate::space::{Distances, with_space};
use crate::{Budget, Monitor};

fn ruled_out(puzzle: &Puzzle, mut states: Vec<State>) -> Vec<State> {
    let monitor = Monitor::default();
    with_space!(puzzle, |space| {
        let mut distances = Distances::new(&space.codec);
        distances.prepare_for_a_large_search(&Meter::new(&Budget::default(), &monitor));
        states.retain(|state| distances.rules_out(space.codec.key(state)));
    });
    states
}

/// The level can be won, and the last of the moves is the first after which it is ruled out.
fn assert_lost_by_the_last(level: &Value, moves: &str) {
    let puzzle = puzzle(level);
    let moves = parse_moves(moves, puzzle.start().snakes().len()).unwrap();
    let [before, after] = [moves.len() - 1, moves.len()]
        .map(|it| Game::after(puzzle.clone(), &moves[..it]).state().clone());
    assert!(reference(&puzzle, puzzle.start()).is_some());
    assert_eq!(ruled_out(&puzzle, vec![before, after.clone()]), [after]);
}

#[test]
fn a_block_that_is_lost_or_down_a_shaft_cannot_help_to_a_high_exit() {
    for bottom in ["######.", "#######"] {
        let grid = [
            "..E....", ".......", ".......", ".......", "######.", "######.", "######.", "######.",
            "######.", "######.", bottom,
        ];
        let level = json!({ "rules": "snakebird", "grid": grid, "snake": [[1, 3], [0, 3]], "blocks": [[[2, 3]]] });
        let puzzle = puzzle(&level);
        let pushed_off =
            Game::after(puzzle.clone(), &parse_moves("RRRR", 1).unwrap()).state().clone();
        let both = vec![puzzle.start().clone(), pushed_off.clone()];
        assert!(reference(&puzzle, puzzle.start()).is_some());
        assert_eq!(ruled_out(&puzzle, both), [pushed_off], "{bottom}");
    }
}

#[test]
fn a_snake_that_leaves_too_soon_strands_the_short_one() {
    let grid = [".....", "..E..", ".....", ".....", "#####"];
    let snakes = json!([[[2, 3], [1, 3], [0, 3]], [[0, 2]]]);
    assert_lost_by_the_last(&json!({ "rules": "snakebird", "grid": grid, "snakes": snakes }), "UU");
}

proptest! {
    #![proptest_config(super::seeded(1500))]

    #[test]
    fn no_position_that_is_ruled_out_can_be_won(level in searchable()) {
        let puzzle = puzzle(&level);
        let ruled_out = ruled_out(&puzzle, nearest(&puzzle, 200));
        for state in ruled_out.iter().step_by(ruled_out.len() / 3 + 1) {
            prop_assert_eq!(reference(&puzzle, state), None, "{:?}", state);
        }
    }
}
