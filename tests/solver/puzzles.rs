//! The commands that work on one puzzle.

use super::*;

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
        "status": "playing", "accepted": 1, "snakes": [[[2, 0], [1, 0], [0, 0]]], "blocks": [], "fruit_left": 0,
        "grid": ["...E", ".###"]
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
