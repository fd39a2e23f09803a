//! Whatever is done to a level's fields, its text reads back as those fields.

use gullet_engine::level::Reading;
use gullet_engine::puzzle::{Cell, Direction, PuzzleFile, Rules, Tile};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::LEVEL;
use crate::document::{Document, can_resize, resize};
use crate::tools::{Stroke, Tool};

const TOOLS: [Tool; 8] = [
    Tool::Paint(Tile::Wall),
    Tool::Paint(Tile::Portal),
    Tool::Erase,
    Tool::Erase,
    Tool::Snake(0),
    Tool::Snake(1),
    Tool::Block(0),
    Tool::Block(1),
];

fn apply(file: &mut PuzzleFile, (what, cells): &(usize, Vec<[i16; 2]>)) {
    file.rules = Some(Rules::Snakebird);
    let mut cells = cells.iter().map(|&[x, y]| Cell::new(x, y));
    if let Some(&tool) = TOOLS.get(*what) {
        let mut stroke = Stroke::begin(tool, cells.next().unwrap(), file);
        cells.for_each(|cell| stroke.extend(cell, file));
    } else if can_resize(file, Direction::ALL[what % 4], *what < 12).is_ok() {
        resize(file, Direction::ALL[what % 4], *what < 12);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(404),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn edits_read_back_and_spare_comments_and_unknown_fields(
        gestures in prop::collection::vec((0..16_usize, prop::collection::vec([-1..8_i16, -1..5_i16], 1..4)), 1..12)
    ) {
        let mut document = Document::from_file(Reading::new("level.json", LEVEL.into()));
        for gesture in &gestures {
            let mut expected = document.reading().puzzle_file().unwrap().clone();
            apply(&mut expected, gesture);
            document.edit(|file| apply(file, gesture));
            document.end_gesture();
            prop_assert_eq!(document.reading().puzzle_file(), Some(&expected));
        }
        let text = document.reading().source().text();
        prop_assert!(text.contains("// keep me") && text.contains(r#""mood": "calm""#), "{text}");
        gestures.iter().for_each(|_| document.undo());
        prop_assert_eq!(document.reading().source().text(), LEVEL);
    }
}
