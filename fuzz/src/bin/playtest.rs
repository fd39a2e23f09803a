//! The reader of playtest records, and the report that plays them again.
#![no_main]

use gullet_engine::level::Reading;
use gullet_engine::playtest::{LevelReport, Record, fingerprint};

const LEVEL: &str = r#"{
  "rules": "snakebird",
  "grid": [".....O..", "O..F...E", ".###^###"],
  "snakes": [[[2, 1], [1, 1]], [[2, 0], [1, 0]]],
  "blocks": [[[5, 1]]],
  "design": { "par": 30, "solution": "RRR", "require": [{ "visit": [4, 0] }] }
}"#;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let level = Reading::new("level.json", LEVEL.into());
    let now = fingerprint(level.puzzle().expect("the level is valid"));
    // Chance would never find the fingerprint, so the input is also tried as a play session's actions.
    let actions: String =
        bytes.iter().map(|byte| char::from(b"UDLRzyxh129"[usize::from(byte % 11)])).collect();
    let wrapped = format!(
        r#"{{ "kind": "playtest", "version": 1, "pack": "", "player": 1, "sittings": [
          {{ "id": 1, "level": "level", "fingerprint": {now}, "seconds": 1, "won": true,
             "actions": "{actions}" }}] }}"#
    );
    for record in [bytes, wrapped.as_bytes()].into_iter().flat_map(Record::read) {
        assert_eq!(Record::read(record.to_text().as_bytes()).as_ref(), Ok(&record));
        let report = LevelReport::new(&level, "", &[record]);
        assert!(report.effort().is_none_or(f64::is_finite));
    }
});
