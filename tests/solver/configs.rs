//! The commands that work on an arena or a reef.

use super::*;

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

#[test]
fn a_goal_is_solved_replayed_linked_and_checked() {
    let goal = |fields: &str| {
        format!(r#"{{ "kind": "arena", "bots": {{ "count": 0 }}, "goal": {{ {fields} }} }}"#)
    };
    let folder = Folder::with(&[
        ("a.json", &goal(r#""reach": "score", "target": 20, "seconds": 20"#)),
        ("far.json", &goal(r#""reach": "score", "target": 9000, "seconds": 2"#)),
        ("none.json", &goal(r#""reach": "kills""#)),
    ]);
    let (status, solved) = folder.json("solve a.json");
    assert_eq!(
        (status, &solved["verdict"], &solved["medal"]),
        (0, &json!("solvable"), &json!("gold"))
    );
    let run = solved["solution"].as_str().unwrap();
    let (_, replayed) = folder.json(&format!("replay a.json {run}"));
    assert_eq!(
        [&replayed["status"], &folder.json("replay a.json 1:AA").1["status"]],
        ["won", "playing"]
    );
    let link = folder.run(&format!("link a.json --moves {run}")).stdout;
    std::fs::write(folder.0.path().join("sent.txt"), link).unwrap();
    assert_eq!(folder.json("replay sent.txt").1["checksum"], replayed["checksum"]);
    assert!(folder.run("replay a.json RRU").stderr.contains("begins with its seed"));

    let (status, report) = folder.json("check a.json far.json none.json");
    assert_eq!((status, column(&report, "passed")), (1, json!([true, false, false])));
    assert_eq!(column(&report, "verdict").as_array().unwrap()[..2], ["solvable", "undecided"]);
    assert_eq!(column(&report, "problems")[2][0]["code"], "impossible-goal");
}
