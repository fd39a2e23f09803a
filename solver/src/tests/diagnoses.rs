//! What `check` says of an unsolvable level, and what `analyze` counts.

use gullet_engine::level::Problem;
use gullet_engine::puzzle::Cell;
use serde_json::json;

use super::random_levels::puzzle;
use crate::{Budget, Monitor, Verdict, analyze, check};

fn reasons(grid: &[&str], head: [i16; 2]) -> Vec<Problem> {
    let reading = super::read(&json!({ "grid": grid, "snake": [head] }));
    let checked = check(&reading, &Budget::default(), &Monitor::default());
    assert_eq!(checked.verdict(), Some(&Verdict::Unsolvable));
    checked.problems
}

#[test]
fn fruit_out_of_reach_is_named_with_the_best_attempt() {
    let problems = reasons(&["..F.#FE", "#######"], [0, 0]);
    assert_eq!(
        problems[0].message,
        "the fruit at [5, 0] can never be eaten: it is out of reach; the best attempt, RRR, eats 1 of 2 fruit"
    );
    assert_eq!(
        (problems.len(), problems[0].cell, problems[0].line),
        (1, Some(Cell::new(5, 0)), Some(3))
    );
}

#[test]
fn fruit_that_is_fatal_to_eat_is_told_apart() {
    let problems = reasons(&["..E", "#F#", "#^#"], [0, 0]);
    assert!(
        problems[0].message.starts_with("the fruit at [1, 1] can never be eaten without dying")
    );
}

#[test]
fn fruit_that_excludes_other_fruit_is_told_apart() {
    let problems = reasons(&["F.E.F", "#####"], [2, 0]);
    assert_eq!(problems[0].code.name(), "fruit-never-all-eaten");
}

#[test]
fn an_exit_that_is_only_reached_too_early_is_blamed() {
    let problems = reasons(&[".E.F", "####"], [0, 0]);
    assert_eq!(
        problems[0].message,
        "the exit is never reached with all fruit gone; \
         the best attempt, RRR, eats all the fruit and gets within 2 cells of an exit"
    );
}

#[test]
fn analysis_counts_positions_dead_ends_and_shortest_solutions() {
    let level = json!({ "grid": ["E...E", "#####"], "snake": [[2, 0]] });
    let analysis = analyze(&puzzle(&level), &Budget::default(), &Monitor::default());
    let census = analysis.census.unwrap();
    assert_eq!(
        (analysis.moves, census.reachable, census.dead_ends, census.optimal_solutions),
        (Some(2), 3, 0, 2)
    );

    let level = json!({ "grid": ["E...", "###.", "####"], "snake": [[2, 0]] });
    let census = analyze(&puzzle(&level), &Budget::default(), &Monitor::default()).census.unwrap();
    assert_eq!((census.reachable, census.dead_ends, census.optimal_solutions), (3, 1, 1));
}
