//! Holds the random levels to having every tile.

use std::collections::HashSet;

use gullet_engine::puzzle::Tile;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::random_levels::{CLASSIC, SNAKEBIRD, level, puzzle};

/// Only a tile that is in the random levels has its moves and its lower bound held to the engine.
#[test]
fn random_levels_hold_every_tile_that_their_rules_allow() {
    let mut runner = TestRunner::new(super::seeded(1));
    for (shape, is_snakebird) in [(CLASSIC, false), (SNAKEBIRD, true)] {
        let mut seen = HashSet::new();
        for _ in 0..50 {
            let puzzle = puzzle(&level(shape).new_tree(&mut runner).unwrap().current());
            seen.extend(puzzle.board().tiles().map(|(_, tile)| tile));
        }
        for tile in Tile::ALL.iter().filter(|tile| is_snakebird || !tile.needs_snakebird()) {
            assert!(seen.contains(tile), "`random_levels::attempt` never places {tile:?}");
        }
    }
}
