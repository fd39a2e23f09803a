//! The committed schema and the bundled levels.

use gullet_engine::level::{Kind, bundled};

#[test]
fn the_committed_schema_is_the_generated_one() {
    let committed: serde_json::Value =
        serde_json::from_str(include_str!("../../../schemas/puzzle.schema.json")).unwrap();
    let remedy = "run: cargo run -p gullet-solver -- schema puzzle > schemas/puzzle.schema.json";
    assert!(&committed == Kind::Puzzle.schema(), "{remedy}");
}

#[test]
fn the_bundled_levels_have_no_problems_and_start_with_the_guide() {
    let levels = bundled();
    assert_eq!((levels[0].id().as_str(), levels[7].id().as_str()), ("level-guide", "level-7"));
    for level in levels {
        assert_eq!(level.problems(), [], "{}", level.id());
    }
}
