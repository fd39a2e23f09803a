//! Holds the random levels to having every built-in tile, and every field of a defined one.

use std::collections::HashSet;

use gullet_engine::level::Kind;
use gullet_engine::puzzle::Puzzle;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use serde_json::json;

use super::random_levels::{CLASSIC, SNAKEBIRD, Shape, TILED, level, puzzle};

fn sample(shape: Shape) -> Vec<Puzzle> {
    let mut runner = TestRunner::new(super::seeded(1));
    (0..100).map(|_| puzzle(&level(shape).new_tree(&mut runner).unwrap().current())).collect()
}

/// Only a tile that is in the random levels has its moves and its lower bound held to the engine.
#[test]
fn random_levels_hold_every_tile_that_their_rules_allow() {
    for (puzzles, is_snakebird) in [(sample(CLASSIC), false), (sample(SNAKEBIRD), true)] {
        let seen: HashSet<_> =
            puzzles.iter().flat_map(|it| it.board().tiles()).map(|it| it.1).collect();
        for row in
            puzzles[0].board().table().rows().iter().filter(|it| is_snakebird || it.is_classic)
        {
            assert!(seen.contains(&row.tile), "`random_levels::attempt` never places {}", row.tile);
        }
    }
}

#[test]
fn random_tables_use_every_rule_field() {
    let puzzles = sample(TILED);
    let rows = puzzles.iter().flat_map(|puzzle| puzzle.board().used_definitions());
    let used: Vec<_> = rows.map(|row| json!(row.definition)).collect();
    let definition = &Kind::Puzzle.schema()["properties"]["tiles"]["additionalProperties"];
    let fields = definition["properties"].as_object().unwrap();
    let is_rule =
        |field: &&String| !["name", "description", "look", "colour"].contains(&field.as_str());
    assert_eq!(fields.keys().filter(is_rule).count(), 13);
    for field in fields.keys().filter(is_rule) {
        assert!(
            used.iter().any(|it| it.get(field).is_some()),
            "`random_tiles` never sets `{field}`"
        );
    }
}
