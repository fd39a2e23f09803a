//! Wrong files are refused with the cause and the place.

use gullet_engine::level::{MAX_FILE_BYTES, Problem, Reading, Severity, Source};
use gullet_engine::puzzle::Cell;
use serde_json::json;

use crate::scenario::read;
use crate::tolerance::CLEAN;

fn only_problem(text: &str) -> Problem {
    let reading = read(text);
    let [problem] = reading.problems() else { panic!("{text}\n{:#?}", reading.problems()) };
    assert_eq!(reading.puzzle().is_none(), problem.is_error());
    problem.clone()
}

/// `CLEAN` with more fields on line 9.
fn with(fields: &str) -> String {
    CLEAN.replace("\"facing\": \"right\"", fields)
}

#[test]
fn each_slip_is_one_error_that_names_its_cause_and_place() {
    let cases = [
        ("\"..F.E\",", "\"..F.E\"", "comma is missing", 5, 12),
        ("\"id\":", "\"id\"", "colon", 2, 8),
        ("\"id\"", "id", "`id` needs double quotes", 2, 3),
        ("\"right\"", "'right'", "single quotes", 9, 13),
        ("\"right\"", "“right”", "curly quotes", 9, 13),
        ("\"Café\"", "\"Café", "closing quote", 3, 11),
        ("\"right\"", "\"east\"", "not `\"east\"`", 9, 13),
        ("\"name\"", "\"id\"", "`id` is given twice", 3, 3),
        ("}\n", "", "file ends", 1, 1),
        ("..F.E", "..F..", "no exit", 4, 11),
        ("..F.E", "\\u002e.F?E", "`?` at [3, 0]", 5, 14),
        ("..F.E", "..F\\tE", "a tab", 5, 9),
        ("..F.E", "..F~E", "snakebird", 5, 9),
        (".####", ".###", "row 1 has 4 cells", 6, 5),
        ("[1, 0]", "[1.5, 0]", "whole number, not `1.5`", 8, 14),
        ("[1, 0]", "[NaN, 0]", "`NaN`", 8, 14),
        ("{\n", "```json\n{\n", "Markdown fence", 1, 1),
        ("[1, 0]", "[1, 0, 0]", "list of 2", 8, 13),
        ("[1, 0]", "[1e9, 0]", "bounds", 8, 14),
        ("[1, 0]", "[3, 0]", "[0, 0] is not next to [3, 0]", 8, 21),
        ("[1, 0]", "[0, -1]", "outside", 8, 13),
        ("[0, 0]", "[1, 1]", "on a wall", 8, 21),
        ("[0, 0]", "[2, 0]", "on fruit", 8, 21),
        ("[0, 0]", "[1, 0]", "listed twice", 8, 21),
        ("[[1, 0], [0, 0]]", "[]", "snake is empty", 8, 12),
        ("[[1, 0], [0, 0]]", "null", "no `snake`", 1, 1),
    ];
    for (from, to, cause, line, column) in cases {
        let problem = only_problem(&CLEAN.replace(from, to));
        assert!(problem.is_error() && problem.message.contains(cause), "{to}: {problem:?}");
        assert_eq!((problem.line, problem.column), (Some(line), Some(column)), "{to}");
    }
}

#[test]
fn the_other_fields_are_checked_too() {
    let cases = [
        (r#""version": 2, "strange": 1"#, "newer-version"),
        (r#""kind": "maze""#, "unknown-kind"),
        (r#""blocks": [[[3, 0]]]"#, "needs-snakebird"),
        (r#""rules": "snakebird", "snakes": [[[3, 0]]]"#, "snake-and-snakes"),
        (r#""rules": "snakebird", "blocks": [[[1, 0]]]"#, "overlap"),
        (r#""rules": "snakebird", "blocks": [[[0, 1]]]"#, "not-at-rest"),
        (r#""rules": "snakebirb", "blocks": [[[3, 0]]]"#, "bad-value"),
        (r#""cellMaterials": {"1;1": "stone"}"#, "bad-value"),
        (r#""cellMaterials": {"1,1": "wood"}"#, "bad-value"),
        (r#""cellMaterials": {"1,1": "stone", "1, 1": "metal"}"#, "repeated-key"),
        (r#""design": {"par": 0}"#, "bad-value"),
        (r#""design": {"solution": "RX"}"#, "bad-solution"),
        (r#""design": {"require": [{}]}"#, "bad-requirement"),
        (r#""design": {"require": [{"before": [[2, 0], [3, 0]]}]}"#, "bad-requirement"),
        (r#""design": {"require": [{"rest_on": [3, 0]}]}"#, "bad-requirement"),
        (r#""design": {"require": [{"visit": [9, 9]}]}"#, "bad-requirement"),
    ];
    for (fields, code) in cases {
        let problem = only_problem(&with(fields));
        assert_eq!((problem.severity, problem.code.name()), (Severity::Error, code), "{fields}");
    }
}

#[test]
fn doubtful_files_load_with_a_warning() {
    let cases = [
        (with(r#""facng": "up""#), "`facing`"),
        (with(r#""cellMaterials": {"0,0": "stone"}"#), "no wall"),
        (CLEAN.replace(".####", "..###"), "in the air"),
    ];
    for (text, cause) in cases {
        let problem = only_problem(&text);
        assert!(!problem.is_error() && problem.message.contains(cause), "{problem:?}");
    }
}

#[test]
fn all_problems_are_reported_in_one_run() {
    let text = CLEAN
        .replace("\"7\",", "\"7\"")
        .replace("..F.E", "..F?.")
        .replace("[1, 0], [0, 0]", "[0.5, 0], [1, 1]")
        .replace("right", "east");
    let codes: Vec<_> = read(&text).problems().iter().map(|problem| problem.code.name()).collect();
    let expected =
        ["missing-comma", "no-exit", "unknown-tile", "bad-value", "start-on-tile", "bad-value"];
    assert_eq!(codes, expected);
}

#[test]
fn a_problem_is_shown_as_a_snippet() {
    let reading = read(&CLEAN.replace("..F.E", "..F?E"));
    let shown = reading.render(&reading.problems()[0], false);
    assert_eq!(reading.problems()[0].cell, Some(Cell::new(3, 0)));
    assert!(
        shown.ends_with(" --> test.json:5:9\n  |\n5 |     \"..F?E\",\n  |         ^ cell [3, 0]"),
        "{shown}"
    );
}

#[test]
fn each_limit_allows_its_own_value_and_refuses_one_more() {
    let floor =
        |rows: Vec<String>| [vec![format!("{:.<64}", "E")], rows, vec!["#".repeat(64)]].concat();
    let pillars = |n| (0..n).map(|i| json!([[i % 33 + 1, 1 - i / 33]])).collect::<Vec<_>>();
    let room = || floor(vec![".".repeat(64)]);
    let winding = |n| {
        let cell = |i| [if i / 64 % 2 == 1 { 63 - i % 64 } else { i % 64 }, i / 64];
        (0..n).map(cell).collect::<Vec<_>>()
    };
    let nested = |n| (1..n).fold(json!(0), |inner, _| json!([inner]));
    let fruit =
        |n| [60, 60, 60, 60, n - 240].map(|row| format!("{:.<64}", "F".repeat(row))).to_vec();
    let levels: [(usize, &dyn Fn(usize) -> serde_json::Value); 7] = [
        (64, &|n| json!({ "grid": ["E".repeat(n)], "snake": [[0, 0]] })),
        (64, &|n| json!({ "grid": vec!["E"; n], "snake": [[0, 0]] })),
        (256, &|n| json!({ "grid": floor(fruit(n)), "snake": [[0, 0]] })),
        (9, &|n| json!({ "rules": "snakebird", "grid": room(), "snakes": pillars(n) })),
        (
            64,
            &|n| json!({ "rules": "snakebird", "grid": room(), "snake": [[40, 1]], "blocks": pillars(n) }),
        ),
        (512, &|n| json!({ "grid": floor(vec![".".repeat(64); 8]), "snake": winding(n) })),
        (32, &|n| json!({ "grid": ["E"], "snake": [[0, 0]], "notes": nested(n) })),
    ];
    for (limit, level) in levels {
        assert!(read(&level(limit).to_string()).puzzle().is_some(), "{}", level(limit));
        let over = read(&level(limit + 1).to_string());
        let names_it = |p: &Problem| {
            p.code.name() == "limit" && p.message.contains(&format!("limit is {limit}"))
        };
        assert!(over.problems().iter().any(names_it), "{:?}", over.problems());
    }
}

#[test]
fn a_file_is_at_most_one_mebibyte() {
    let mut bytes = CLEAN.as_bytes().to_vec();
    bytes.resize(MAX_FILE_BYTES, b' ');
    assert_eq!(Reading::new("a", Source::decode(&bytes)).problems(), []);
    bytes.push(b' ');
    assert!(Reading::new("a", Source::decode(&bytes)).problems()[0].message.contains("1 MiB"));
}

#[test]
fn a_flood_of_one_problem_is_cut_short_and_counted() {
    let reading = read(
        &json!({ "grid": vec!["E".to_owned() + &"?".repeat(50); 3], "snake": [[0, 0]] })
            .to_string(),
    );
    assert_eq!(reading.problems().last().unwrap().message, "50 more like this are not listed");
}

#[test]
fn an_unknown_field_is_offered_a_known_one_only_if_that_is_like_it() {
    let message = |field: &str| only_problem(&with(&format!("\"{field}\": 1"))).message;
    for (typed, meant) in [("gird", "grid"), ("facin", "facing"), ("materials", "cellMaterials")] {
        assert!(message(typed).ends_with(&format!("the nearest known is `{meant}`")), "{typed}");
    }
    for typed in ["composer", "mood", "difficulty", "x"] {
        assert_eq!(message(typed), format!("unknown field `{typed}` is ignored"));
    }
}
