//! `generate` and `sweep`.

use serde_json::json;

use super::{BROKEN, Folder, column};

const FRAME: &str = r#"{ "name": "../Frame", "grid": [".......", ".......", ".......", "....#.E", ".######"], "snake": [[1, 3], [0, 3]] }"#;
const ARENA: &str = r#"{ "kind": "arena", "balance": { "runs": 8, "seconds": 30 } }"#;

#[test]
fn equal_runs_write_equal_levels_that_pass_the_check_and_overwrite_nothing() {
    let folder = Folder::with(&[("frame.json", FRAME)]);
    let line = "generate frame.json --count 2 --candidates 1500 --par 8..20";
    let (status, report) = folder.json(&format!("{line} --out a --threads 1"));
    let paths = ["a/generated-01.json", "a/generated-02.json"];
    assert_eq!((status, column(&report, "path")), (0, json!(paths)));
    assert_eq!(column(&folder.json("check a").1, "moves"), column(&report, "moves"));
    assert_eq!(
        folder.json(&format!("analyze {}", paths[0])).1["effort"],
        report["levels"][0]["effort"]
    );

    folder.run(&format!("{line} --out b --threads 3"));
    let bytes = |path: &str| std::fs::read(folder.0.path().join(path)).unwrap();
    assert_eq!(paths.map(bytes), ["b/generated-01.json", "b/generated-02.json"].map(bytes));
    let (_, more) = folder.json(&format!("{line} --out a --seed 2"));
    assert_eq!(
        (&more["levels"][0]["path"], folder.run("check a").status),
        (&json!("a/generated-03.json"), 0)
    );
}

#[test]
fn too_small_a_budget_a_bad_level_and_a_bad_range_each_have_their_status() {
    let folder =
        Folder::with(&[("frame.json", FRAME), ("broken.json", BROKEN), ("arena.json", ARENA)]);
    let lines = [
        "frame.json --out a --candidates 3",
        "broken.json --out a",
        "arena.json --out a",
        "frame.json --out a --par 9..2",
        "frame.json --out arena.json --count 1 --candidates 600 --par 5..20",
    ];
    assert_eq!(lines.map(|line| folder.run(&format!("generate {line}")).status), [3, 1, 1, 2, 2]);
}

#[test]
fn a_sweep_gives_for_each_value_what_balance_gives_for_that_config() {
    let fast = ARENA.replace(r#""kind""#, r#""snake": { "speed": 10 }, "kind""#);
    let folder = Folder::with(&[("arena.json", ARENA), ("fast.json", &fast)]);
    let (status, sweep) = folder.json("sweep arena.json snake.speed 6..10 --steps 2");
    assert_eq!((status, &sweep["steps"][0]["value"]), (0, &json!(6.0)));
    assert_eq!(sweep["steps"][1]["figures"], folder.json("balance fast.json").1["figures"]);
    assert_ne!(sweep["steps"][0]["figures"], sweep["steps"][1]["figures"]);
    for (line, cause) in [("snake.sped 6..10", "try "), ("snake.speed 6..999", "not to 999")] {
        let run = folder.run(&format!("sweep arena.json {line}"));
        assert!(run.status == 2 && run.stderr.contains(cause), "{}", run.stderr);
    }
}

#[test]
fn a_sweeps_timeout_is_for_all_of_its_steps_together() {
    let folder = Folder::with(&[("arena.json", ARENA)]);
    let (status, sweep) =
        folder.json("sweep arena.json snake.speed 6..10 --steps 50 --timeout 0.5");
    assert!(status == 3 && sweep["steps"][49]["error"].as_str().unwrap().contains("time"));
}
