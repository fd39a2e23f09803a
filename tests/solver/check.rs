//! `check`, and what it gives to CI.

use super::*;

#[test]
fn check_finds_levels_at_any_depth_in_the_order_of_play() {
    let folder = Folder::with(&[
        ("levels/a10.json", EASY),
        ("levels/deep/a9.json", EASY),
        ("levels/.hidden/a.json", BROKEN),
        ("levels/.draft.json", BROKEN),
        ("levels/puzzle.schema.json", BROKEN),
        ("levels/notes.txt", BROKEN),
    ]);
    let (status, report) = folder.json("check --quick");
    let paths = column(&report, "path").to_string().replace("\\\\", "/");
    assert_eq!((status, paths.as_str()), (0, r#"["levels/deep/a9.json","levels/a10.json"]"#));
    assert_eq!(column(&report, "kind"), json!(["puzzle", "puzzle"]));
}

#[test]
fn check_with_nothing_to_go_on_checks_the_built_in_levels() {
    let (status, report) = Folder::with(&[]).json("check --quick");
    let moves: Vec<Option<u64>> = serde_json::from_value(column(&report, "moves")).unwrap();
    assert_eq!((status, moves[0]), (0, Some(5)));
    assert!(moves.iter().max() > Some(&Some(40)), "{moves:?}");
}

#[test]
fn a_bad_file_never_stops_the_others() {
    let folder =
        Folder::with(&[("a.json", BROKEN), ("b.json", SEALED), ("c.json", EASY), ("d.json", LONG)]);
    let (status, report) = folder.json("check . --max-states 3");
    assert_eq!(column(&report, "verdict"), json!([null, "unsolvable", "solvable", "undecided"]));
    assert_eq!((status, column(&report, "passed")), (1, json!([false, false, true, false])));
    let problem = &report["levels"][0]["problems"][0];
    let place = ["severity", "code", "line", "column", "cell"].map(|key| problem[key].clone());
    assert_eq!(json!(place), json!(["error", "unknown-tile", 1, 15, [2, 0]]));

    assert_eq!(folder.run("check c.json d.json --max-states 3").status, 3);
    let (status, report) = folder.json("check missing.json c.json");
    assert_eq!((status, column(&report, "passed")), (2, json!([true, false])));
}

#[test]
fn check_prints_snippets_and_a_table_with_no_terminal_codes_in_a_pipe() {
    let run = Folder::with(&[("a.json", SEALED), ("b.json", EASY)]).run("check a.json b.json");
    for expected in [
        "the exit is never reached",
        "--> a.json:1:16",
        "b.json  solvable        2",
        "1 passed, 1 failed",
    ] {
        assert!(run.stdout.contains(expected), "{}", run.stdout);
    }
    assert!(!run.stdout.contains('\x1b') && run.stderr.is_empty());
}

const LOCKED: &str = r#"{ "grid": ["..FE", ".###"], "snake": [[1, 0], [0, 0]],
  "design": { "par": 5 } }"#;

#[test]
fn a_broken_lock_fails_a_solvable_level_and_is_annotated_at_its_line() {
    let folder = Folder::with(&[("a, b.json", LOCKED), ("easy.json", EASY)]);
    let (status, report) = folder.json("check .");
    assert_eq!((status, column(&report, "verdict")), (1, json!(["solvable", "solvable"])));
    assert_eq!(report["levels"][0]["problems"][0]["solution"], "RR");

    let run = folder.run("check . --format github");
    let annotation = "::error file=a%2C b.json,line=2,col=22,title=broken-par::a, b.json:2: par was 5, now 2: RR";
    assert_eq!((run.status, run.stdout.lines().next()), (1, Some(annotation)));
}

#[test]
fn a_github_job_gets_a_table_with_the_failures_first_and_names_as_text() {
    let folder = Folder::with(&[("a.json", EASY), ("b&c.json", LOCKED)]);
    let mut command = folder.command("check . --format github");
    assert_eq!(
        command.env("GITHUB_STEP_SUMMARY", "summary").output().unwrap().status.code(),
        Some(1)
    );
    let summary = std::fs::read_to_string(folder.0.path().join("summary")).unwrap();
    let lines: Vec<_> = summary.lines().collect();
    assert_eq!(lines[0], "### 2 levels: 1 passed, 1 failed");
    assert!(
        lines[4].contains("b&amp;c.json") && lines[4].contains("Line 2: par was 5"),
        "{summary}"
    );
    assert!(lines[5].contains("a.json</td><td>solvable</td>"), "{summary}");
}

#[test]
fn a_junit_report_tells_failures_from_undecided_levels() {
    let folder = Folder::with(&[("a&b.json", LOCKED), ("easy.json", EASY), ("long.json", LONG)]);
    let xml = folder.run("check . --format junit --max-states 4").stdout;
    assert!(xml.starts_with("<?xml") && xml.contains("a&amp;b.json"), "{xml}");
    assert!(
        ["tests=\"3\"", "failures=\"1\"", "errors=\"1\""].iter().all(|n| xml.contains(n)),
        "{xml}"
    );
    assert_eq!(folder.run("solve easy.json --format junit").status, 2);
}

#[test]
fn shards_share_out_every_level_once() {
    let folder = Folder::with(&[("a.json", EASY), ("b.json", EASY), ("c.json", EASY)]);
    let paths = |shard| column(&folder.json(&format!("check . --shard {shard}")).1, "path");
    assert_eq!(
        [paths("1/2"), paths("2/2")],
        [json!(["./a.json", "./c.json"]), json!(["./b.json"])]
    );
    assert_eq!(folder.run("check . --shard 4/4").status, 0);
    assert!(
        ["0/2", "3/2", "2"].iter().all(|s| folder.run(&format!("check . --shard {s}")).status == 2)
    );
}

#[test]
fn an_id_may_repeat_only_in_another_folder() {
    let named = EASY.replacen('{', r#"{ "id": "a","#, 1);
    let folder = Folder::with(&[("a.json", EASY), ("b.json", &named), ("more/a.json", EASY)]);
    assert_eq!(column(&folder.json("check .").1, "passed"), json!([false, true, false]));
    assert_eq!(folder.run("check . --shard 3/3").status, 1);
    assert_eq!(folder.run("check a.json ./a.json more").status, 0);
}

#[test]
fn a_bad_value_of_an_optional_field_fails_the_check() {
    let level = EASY.replacen('{', r#"{ "hints": "Go right","#, 1);
    let folder = Folder::with(&[("a.json", &level)]);
    let (status, report) = folder.json("check a.json");
    let problem = &report["levels"][0]["problems"][0];
    assert_eq!(
        (status, &problem["code"], &problem["severity"]),
        (1, &json!("bad-value"), &json!("error"))
    );
}

#[test]
fn a_requirement_that_the_start_meets_gets_a_warning() {
    let level = EASY.replacen(
        '{',
        r#"{ "design": { "require": [{ "visit": [2, 0] }, { "visit": [0, 0] }] },"#,
        1,
    );
    let (status, report) = Folder::with(&[("a.json", &level)]).json("check a.json");
    let problems = report["levels"][0]["problems"].as_array().unwrap();
    assert_eq!((status, problems.len(), &problems[0]["code"]), (0, 1, &json!("met-at-start")));
}
