//! No input makes the reader panic, and every file is either a puzzle or has an error.

use gullet_engine::level::{Problem, Reading, Source};
use proptest::prelude::*;
use proptest::sample::{Index, select};

const FULL: &str = r#"{
  "version": 1, "kind": "puzzle", "order": 1, "name": "Café", "rules": "snakebird", // all fields
  "grid": ["O.F..FE", "....O..", "^####~#"],
  "snakes": [[[1, 1], [0, 1]], [[2, 1]]], "blocks": [[[3, 1], [3, 0]]], "facing": "up",
  "cellMaterials": {"1,2": "stone"},
  "design": {"par": 9, "solution": "R2L", "require": [{"before": [[2, 0], [5, 0]]}, {"visit": [1, 0]}]}
}"#;

const SPLINTERS: &[&str] = &[
    "",
    "\"",
    "'",
    "“",
    "\\",
    "\\u",
    "\\ud83d\\ude00",
    "\\ud83d",
    "😀",
    "é",
    "\0",
    "\r",
    "\n",
    "\t",
    ",",
    ":",
    "[",
    "]",
    "{",
    "}",
    "[]",
    "{}",
    "[[]]",
    "null",
    "true",
    "-",
    "-1",
    "0",
    "32767",
    "-32768",
    "1e999",
    ".5",
    "/*",
    "//",
    "\u{feff}",
    "\u{2028}",
    "\"snake\": [[0, 0]],",
    "F",
    "O",
];

fn read_and_render(bytes: &[u8]) {
    let reading = Reading::new("any.json", Source::decode(bytes));
    assert_eq!(reading.puzzle().is_none(), reading.problems().iter().any(Problem::is_error));
    for problem in reading.problems() {
        assert!(reading.render(problem, false).contains("any.json"));
    }
}

#[test]
fn a_file_cut_off_anywhere_is_an_error() {
    assert_eq!(Reading::new("full.json", FULL.into()).problems(), []);
    for end in 0..FULL.len() {
        read_and_render(&FULL.as_bytes()[..end]);
        assert!(
            Reading::new("cut.json", Source::decode(&FULL.as_bytes()[..end])).puzzle().is_none()
        );
    }
}

proptest! {
    #![proptest_config(crate::seeded(4000))]

    #[test]
    fn random_bytes(bytes: Vec<u8>) {
        read_and_render(&bytes);
    }

    #[test]
    fn damaged_levels(edits in prop::collection::vec((any::<Index>(), 0..4_usize, select(SPLINTERS)), 1..4)) {
        let mut bytes = FULL.as_bytes().to_vec();
        for (at, cut, splinter) in edits {
            let start = at.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + cut), splinter.bytes());
        }
        read_and_render(&bytes);
    }
}
