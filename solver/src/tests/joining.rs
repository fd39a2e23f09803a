//! Joining a designer's waypoints.

use gullet_engine::level::Code;
use gullet_engine::puzzle::{Game, Move, Puzzle, Waypoint};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::properties::searchable;
use super::random_levels::puzzle;
use crate::{Algorithm, Budget, Monitor, Stretch, check, join, line_through, solve};

fn after(puzzle: &Puzzle, moves: &[Move]) -> Waypoint {
    Waypoint::of(puzzle.board(), Game::after(puzzle.clone(), moves).state())
}

fn joined(
    puzzle: &Puzzle,
    waypoints: &[Waypoint],
    known: &[Vec<Move>],
    budget: Budget,
) -> (Option<Vec<Move>>, Vec<Stretch>) {
    let mut stretches = Vec::new();
    let line =
        join(puzzle, waypoints, known, &budget, &Monitor::default(), |it| stretches.push(it));
    stretches.sort_by_key(|it| it.from);
    (line, stretches)
}

fn waypoint(fields: Value) -> Waypoint {
    serde_json::from_value(fields).unwrap()
}

/// A snake that has gone down the cliff cannot get back up.
fn cliff() -> Puzzle {
    let grid = ["........", "........", "###.....", "###.....", "###.....", "###....E", "########"];
    puzzle(&json!({ "grid": grid, "snake": [[1, 1], [0, 1]] }))
}

#[test]
fn it_says_which_stretch_has_no_way_and_skips_a_waypoint_that_does_not_fit() {
    let [low, in_the_air, high] = [[[5, 5], [4, 5]], [[6, 1], [5, 1]], [[2, 1], [1, 1]]]
        .map(|it| waypoint(json!({ "snakes": [it] })));
    let waypoints = [low.clone(), in_the_air, high];
    let (line, stretches) = joined(&cliff(), &waypoints, &[], Budget::default());
    let failures = Vec::from_iter(stretches.iter().filter_map(Stretch::failure));
    assert_eq!((line, stretches.len(), failures.len()), (None, 3, 1));
    assert!(
        failures[0].starts_with("no way was found from waypoint 1 to waypoint 3"),
        "{failures:?}"
    );
    assert_eq!(after(&cliff(), &line_through(&cliff(), &waypoints, &stretches)), low);
}

#[test]
fn stretches_that_are_known_need_no_search() {
    let waypoints = [waypoint(json!({ "snakes": [[[5, 5], [4, 5]]] }))];
    let (line, stretches) = joined(&cliff(), &waypoints, &[], Budget::default());
    let known = Vec::from_iter(stretches.into_iter().map(|it| it.moves.unwrap()));
    let no_time = Budget { time: Some(std::time::Duration::ZERO), ..Budget::default() };
    assert!(line.is_some() && joined(&cliff(), &waypoints, &[], no_time).0.is_none());
    assert_eq!(joined(&cliff(), &waypoints, &known, no_time).0, line);
}

#[test]
fn like_snakes_may_arrive_in_each_others_places() {
    let grid = ["........", "........", ".......E", "########"];
    let level = puzzle(
        &json!({ "rules": "snakebird", "grid": grid, "snakes": [[[1, 2], [0, 2]], [[4, 2], [3, 2]]] }),
    );
    let swapped = waypoint(json!({ "snakes": [[[6, 2], [5, 2]], [[2, 2], [1, 2]]] }));
    assert!(joined(&level, &[swapped], &[], Budget::default()).0.is_some());
}

#[test]
fn check_solves_a_level_by_its_waypoints_that_is_too_large_without_them() {
    let mut level: Value =
        serde_json::from_str(include_str!("../../benches/levels/ferry.json")).unwrap();
    level["design"] = json!({});
    let (puzzle, monitor) = (puzzle(&level), Monitor::default());
    let budget = Budget { states: Some(3_000), ..Budget::default() };
    assert!(check(&super::read(&level), &budget, &monitor).is_undecided());

    let shortest = solve(&puzzle, Algorithm::Bfs, &Budget::default(), &monitor);
    let moves = shortest.solution().unwrap();
    let waypoints =
        Vec::from_iter((3..moves.len()).step_by(3).map(|it| after(&puzzle, &moves[..it])));
    level["design"]["waypoints"] = json!(waypoints);
    assert!(check(&super::read(&level), &budget, &monitor).passed());

    level["design"]["waypoints"] = json!([after(&puzzle, &[])]);
    let problems = check(&super::read(&level), &budget, &monitor).problems;
    let unjoined = problems.iter().find(|it| it.code == Code::UnjoinedWaypoint).unwrap();
    assert!(unjoined.message.contains("from waypoint 1 to a win"), "{}", unjoined.message);
    assert_eq!(unjoined.field.as_deref(), Some("/design/waypoints/0"));
}

proptest! {
    #![proptest_config(super::seeded(200))]

    #[test]
    fn the_positions_of_any_win_are_joined_into_one_that_goes_through_them(level in searchable(), stride in 1..5_usize) {
        let puzzle = puzzle(&level);
        let outcome = solve(&puzzle, Algorithm::Bfs, &Budget::default(), &Monitor::default());
        let Some(moves) = outcome.solution() else { return Ok(()) };
        let waypoints = Vec::from_iter((1..moves.len()).step_by(stride).map(|it| after(&puzzle, &moves[..it])));
        for waypoint in &waypoints {
            prop_assert!(waypoint.state(puzzle.board(), puzzle.start()).is_ok(), "{:?}", waypoint);
        }
        let line = joined(&puzzle, &waypoints, &[], Budget { memory: 48 << 20, ..Budget::default() }).0.unwrap();
        let mut positions = (0..line.len()).map(|it| after(&puzzle, &line[..it]));
        prop_assert!(waypoints.iter().all(|wanted| positions.any(|it| it.is_same_position(wanted))));
    }
}
