//! The committed schema and the bundled levels.

use gullet_engine::level::{Kind, bundled};

#[test]
fn the_committed_schemas_are_the_generated_ones() {
    for kind in [Kind::Puzzle, Kind::Arena, Kind::Reef, Kind::Pack] {
        let file = format!("schemas/{}.schema.json", kind.keyword());
        let text = std::fs::read(format!("{}/../{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let remedy =
            format!("run: cargo run -p gullet-solver -- schema {} > {file}", kind.keyword());
        assert!(
            serde_json::from_slice::<serde_json::Value>(&text).unwrap() == *kind.schema(),
            "{remedy}"
        );
    }
}

#[test]
fn the_bundled_levels_have_no_problems_and_start_with_the_guide() {
    let levels = bundled();
    assert_eq!((levels[0].id().as_str(), levels[1].id().as_str()), ("level-guide", "level-1"));
    for level in levels {
        assert_eq!(level.problems(), [], "{}", level.id());
    }
}
