//! `Tile` is not exhaustive outside the engine, so these fail when the solver misses a new one.

use std::collections::HashSet;

use gullet_engine::puzzle::Tile;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::random_levels::{CLASSIC, SNAKEBIRD, level, puzzle};
use crate::Edit;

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

#[test]
fn every_tile_is_either_suggested_or_left_out_on_purpose() {
    let left_out = [Tile::Exit, Tile::Portal, Tile::Water];
    for tile in Tile::ALL {
        assert_ne!(
            Edit::TILES.contains(tile),
            left_out.contains(tile),
            "{tile:?} belongs in either `Edit::TILES` or `left_out`"
        );
    }
}
