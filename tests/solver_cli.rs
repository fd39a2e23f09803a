//! `gullet-solver`, run as a person or CI would.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

const EASY: &str = r#"{ "grid": ["..FE", ".###"], "snake": [[1, 0], [0, 0]] }"#;
const SEALED: &str = r#"{ "grid": ["..#E", ".###"], "snake": [[1, 0], [0, 0]] }"#;
const BROKEN: &str = r#"{ "grid": ["..?E", ".###"], "snake": [[1, 0], [0, 0]] }"#;
const LONG: &str = r#"{ "grid": ["..........E", ".##########"], "snake": [[1, 0]] }"#;

struct Folder(TempDir);

struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, text).unwrap();
        }
        Self(folder)
    }

    fn run(&self, line: &str) -> Run {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gullet-solver"));
        let output = command.args(line.split(' ')).current_dir(&self.0).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|out| String::from_utf8(out).unwrap());
        Run { status: output.status.code().unwrap(), stdout, stderr }
    }

    fn json(&self, line: &str) -> (i32, Value) {
        let run = self.run(&format!("{line} --format json"));
        (run.status, serde_json::from_str(&run.stdout).unwrap())
    }
}

fn column(report: &Value, key: &str) -> Value {
    report["levels"].as_array().unwrap().iter().map(|level| level[key].clone()).collect()
}

#[test]
fn solve_reports_each_verdict_with_its_status() {
    let folder = Folder::with(&[("easy.json", EASY), ("sealed.json", SEALED), ("long.json", LONG)]);
    let solved = json!({ "verdict": "solvable", "moves": 2, "solution": "RR", "optimal": true, "states": 2 });
    assert_eq!(folder.json("solve easy.json"), (0, solved));
    assert_eq!(folder.json("solve easy.json --algorithm astar --threads 1").1["solution"], "RR");

    let (status, sealed) = folder.json("solve sealed.json");
    assert_eq!(
        (status, &sealed["verdict"], &sealed["moves"]),
        (1, &json!("unsolvable"), &Value::Null)
    );

    let (status, long) = folder.json("solve long.json --max-states 3");
    assert_eq!(
        (status, &long["verdict"], &long["limit"]),
        (3, &json!("undecided"), &json!("states"))
    );
    assert!(
        folder.run("solve long.json --max-states 3").stdout.contains("a solution needs more than")
    );
}

#[test]
fn replay_skips_refused_moves_and_shows_the_position() {
    let folder = Folder::with(&[("easy.json", EASY)]);
    let position = json!({
        "status": "playing", "accepted": 1, "snakes": [[[2, 0], [1, 0], [0, 0]]], "blocks": [], "fruit_left": 0
    });
    assert_eq!(folder.json("replay easy.json LUR"), (0, position));
    assert!(folder.run("replay easy.json R").stdout.starts_with("**1E\n.###\n"));
    assert_eq!(folder.json("replay easy.json RRRR").1["accepted"], 2);
}

#[test]
fn analyze_counts_or_says_that_it_could_not() {
    let folder = Folder::with(&[("long.json", LONG)]);
    let (status, counts) = folder.json("analyze long.json");
    let figures =
        ["moves", "reachable", "dead_ends", "optimal_solutions"].map(|key| counts[key].as_u64());
    assert_eq!((status, figures), (0, [9, 9, 0, 1].map(Some)));
    let (status, cut_short) = folder.json("analyze long.json --max-states 3");
    assert_eq!((status, &cut_short["reachable"]), (3, &Value::Null));
}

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
    assert!(moves[7] > Some(40), "{moves:?}");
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

#[test]
fn failures_name_their_cause_in_both_formats() {
    let folder = Folder::with(&[("easy.json", EASY), ("broken.json", BROKEN), ("empty/.keep", "")]);
    let failures = [
        ("solve missing.json", 2, "missing.json"),
        ("solve empty", 2, "empty"),
        ("solve broken.json", 1, "1 error"),
        ("solve easy.json --timeout soon", 2, "soon"),
        ("solve easy.json --threads 0", 2, "--threads"),
        ("replay easy.json RX", 2, "`X` at character 2"),
        ("schema maze", 2, "maze"),
    ];
    for (line, status, cause) in failures {
        let run = folder.run(line);
        assert!(
            run.status == status && run.stdout.is_empty() && run.stderr.contains(cause),
            "{line}"
        );
        let (json_status, answer) = folder.json(line);
        assert!(
            json_status == status && answer["error"].as_str().unwrap().contains(cause),
            "{line}"
        );
    }
    assert_eq!(folder.run("check empty").status, 2);
}

#[test]
fn schema_prints_the_committed_file() {
    let printed = Folder::with(&[]).run("schema puzzle").stdout;
    assert!(printed.lines().eq(include_str!("../schemas/puzzle.schema.json").lines()));
}

#[test]
fn an_arena_is_checked_and_simulated_and_is_no_puzzle() {
    let bad = r#"{ "kind": "arena", "bots": { "skill": 7 } }"#;
    let folder = Folder::with(&[
        ("a.json", r#"{ "kind": "arena" }"#),
        ("bad.json", bad),
        ("easy.json", EASY),
    ]);
    let (status, report) = folder.json("check .");
    assert_eq!((status, column(&report, "passed")), (1, json!([true, true, false])));
    assert_eq!(column(&report, "kind"), json!(["puzzle", "arena", "arena"]));

    let (status, game) = folder.json("simulate a.json --seed 5 --seconds 2.5");
    assert_eq!((status, &game["ticks"]), (0, &json!(150)));
    assert_eq!(game, folder.json("simulate a.json --seed 5 --seconds 2.5").1);
    assert_ne!(
        game["checksum"],
        folder.json("simulate a.json --seed 6 --seconds 2.5").1["checksum"]
    );
    for (line, status) in [("simulate bad.json", 1), ("simulate easy.json", 2), ("solve a.json", 2)]
    {
        assert_eq!(folder.run(line).status, status, "{line}");
    }
}

#[test]
fn a_reef_is_checked_and_simulated_through_many_deaths() {
    let deadly = r#"{ "kind": "reef", "fish": { "danger": 1, "count": 900, "chaseSpeed": 20 } }"#;
    let folder = Folder::with(&[
        ("bad.json", r#"{ "kind": "reef", "gems": { "chance": 2 } }"#),
        ("r.json", deadly),
    ]);
    let (status, report) = folder.json("check .");
    assert_eq!((status, column(&report, "passed")), (1, json!([false, true])));

    let (status, game) = folder.json("simulate r.json --seconds 30");
    assert_eq!((status, &game["ticks"]), (0, &json!(1800)));
    assert!(
        game["deaths"].as_u64() > Some(1) && game == folder.json("simulate r.json --seconds 30").1
    );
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
    let annotation =
        "::error file=a%2C b.json,line=2,col=22,title=broken-par::par was 5, now 2: RR";
    assert_eq!((run.status, run.stdout.lines().next()), (1, Some(annotation)));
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
fn suggest_lists_the_repairs_of_an_unsolvable_level() {
    let folder = Folder::with(&[("sealed.json", SEALED)]);
    let (status, report) = folder.json("suggest sealed.json");
    let repairs: Vec<_> =
        report["edits"].as_array().unwrap().iter().map(|e| (&e["cell"], &e["tile"])).collect();
    assert_eq!(
        (status, repairs),
        (0, vec![(&json!([2, 0]), &json!(".")), (&json!([2, 0]), &json!("F"))])
    );
    assert_eq!(folder.json("suggest sealed.json --all").1["edits"].as_array().unwrap().len(), 15);
    assert_eq!(folder.json("suggest sealed.json --timeout 0").0, 3);
}

#[test]
fn analyze_solves_on_from_moves_or_names_the_one_that_lost() {
    let folder = Folder::with(&[("long.json", LONG)]);
    assert_eq!(folder.json("analyze long.json --moves RRRRRRR").1["onward"], "RR");
    assert_eq!(folder.json("analyze long.json --moves RLL").1["lost_after"], 3);
}

const STARVED: &str = r#"{ "kind": "arena", "food": { "count": 0 }, "bots": { "count": 1 },
  "balance": { "runs": 8, "seconds": 30, "locks": [{ "figure": "growthMedian", "min": 50 }] } }"#;

#[test]
fn check_holds_a_config_to_its_ranges_unless_it_is_quick() {
    let folder = Folder::with(&[("starved.json", STARVED)]);
    let (status, report) = folder.json("check .");
    let problem = &report["levels"][0]["problems"][0];
    assert_eq!(
        (status, &problem["code"], &problem["line"]),
        (1, &json!("out-of-range"), &json!(2))
    );
    assert!(problem["seed"].is_u64());
    assert_eq!(
        [folder.run("check . --quick").status, folder.run("check . --timeout 0").status],
        [0, 3]
    );
}

#[test]
fn balance_prints_the_same_bytes_for_any_number_of_threads() {
    let reef = r#"{ "kind": "reef", "balance": { "runs": 8, "seconds": 30 } }"#;
    let folder = Folder::with(&[("starved.json", STARVED), ("reef.json", reef)]);
    for (file, status) in [("starved.json", 1), ("reef.json", 0)] {
        let [one, three] =
            [1, 3].map(|n| folder.run(&format!("balance {file} --format json --threads {n}")));
        assert_eq!((one.status, &one.stdout), (status, &three.stdout));
        assert_eq!(serde_json::from_str::<Value>(&one.stdout).unwrap()["runs"], 8);
    }
}
