//! Results cross to and from a web worker as JSON, and must arrive unchanged.

use std::fmt::Debug;

use gullet_engine::puzzle::{Game, PuzzleFile};
use gullet_engine::trial::{Bots, Figure};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use super::read;
use crate::{Budget, Edit, Monitor, analyze, balance, check, prospect, suggest};

fn assert_round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let text = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&text).unwrap(), value);
}

#[test]
fn a_puzzles_results_survive_json() {
    let monitor = Monitor::default();
    let budgets = [Budget::default(), Budget { states: Some(1), ..Budget::default() }];
    for (row, budget) in ["..F.E", "..F#E"].into_iter().flat_map(|row| budgets.map(|it| (row, it)))
    {
        let level =
            json!({ "grid": [row, "#####"], "snake": [[0, 0]], "design": { "solution": "L" } });
        let reading = read(&level);
        let puzzle = reading.puzzle().unwrap();
        let checked = check(&reading, &budget, &monitor);
        assert!(checked.problems.iter().any(|problem| problem.field.is_some()));
        assert_round_trip(&checked);
        let mut analysis = analyze(puzzle, &budget, &monitor);
        analysis.census.iter_mut().for_each(|census| census.optimal_solutions = u128::MAX);
        assert_round_trip(&analysis);
        let prospect = prospect(&Game::new(puzzle.clone()), &budget, &monitor);
        assert_round_trip(&prospect);
        assert_round_trip(&prospect.map(|prospect| prospect.advice(0)));
        let mut edits = Vec::new();
        let file = PuzzleFile::from(puzzle.clone());
        suggest(&file, &Edit::tiles(&file), &budget, &monitor, |edit| edits.push(edit));
        assert!(!edits.is_empty());
        assert_round_trip(&edits);
    }
}

#[test]
fn a_balance_survives_json_with_its_infinities() {
    let reading = read(&json!({ "kind": "arena", "balance": { "runs": 12, "seconds": 30 } }));
    let played = balance(&reading, &Budget::default(), &Monitor::default(), || ());
    let mut played = played.unwrap().unwrap();
    let mut endless = *played.estimate(Figure::Survival, Bots::All).unwrap();
    (endless.value, endless.low, endless.high) = (f64::INFINITY, 1.5, f64::INFINITY);
    assert_round_trip(&endless);
    played.estimates.push(endless);
    assert!(played.runs.iter().any(|run| !run.deaths.is_empty()));
    assert_round_trip(&played);
}
