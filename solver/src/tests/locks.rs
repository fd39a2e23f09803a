//! The locks of `design`.

use gullet_engine::puzzle::{
    Direction, Event, Move, Place, Puzzle, Requirement, State, Status, Tile, TileTable, step,
};
use pathfinding::prelude::bfs;
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use super::properties::searchable;
use super::random_levels::puzzle;
use super::read;
use crate::check::check_all;
use crate::{Budget, Checked, Monitor, check};

/// Solvable in 5 moves, along the floor.
fn locked(design: &Value, states: Option<u64>) -> Checked {
    let grid = [".......", "..F.F.E", "#######"];
    let level = json!({ "grid": grid, "snake": [[1, 1], [0, 1]], "design": design });
    let budget = Budget { states, ..Budget::default() };
    check_all(&[super::read(&level)], &budget, &Monitor::default(), || ()).remove(0)
}

fn messages(checked: &Checked) -> Vec<&str> {
    checked.problems.iter().map(|problem| problem.message.as_str()).collect()
}

#[test]
fn locks_that_hold_say_nothing() {
    let design = json!({ "par": 5, "solution": "RRRRR", "require": [{ "visit": [2, 1] }] });
    assert_eq!(locked(&design, None).problems, []);
}

#[test]
fn each_broken_lock_is_one_error() {
    let require = json!([{ "visit": [3, 0] }, { "rest_on": [1, 2] }]);
    let checked = locked(&json!({ "par": 7, "solution": "RRD", "require": require }), None);
    let expected = [
        "the start already meets “rest on [1, 2]”, so this lock can never break",
        "par was 7, now 5: RRRRR",
        "the intended solution no longer wins: move 3 (D) is blocked; mended, it has 5 moves: RRRRR",
        "every solution must visit [3, 0], but one of 5 moves does not: RRRRR",
    ];
    assert_eq!(messages(&checked), expected);
    assert!(!checked.passed() && !checked.is_undecided());
}

#[test]
fn a_par_that_the_search_cannot_reach_is_undecided_unless_a_known_solution_refutes_it() {
    let roundabout = "RRRURRD";
    let checked = locked(&json!({ "par": 6, "solution": roundabout }), Some(2));
    assert!(checked.is_undecided(), "{:?}", messages(&checked));
    let checked = locked(&json!({ "par": 40, "solution": "RRRRR" }), Some(2));
    assert!(!checked.passed() && !checked.is_undecided());
}

proptest! {
    #![proptest_config(super::seeded(1200))]

    #[test]
    fn the_bypass_is_as_short_as_a_plain_search_finds(
        mut level in searchable(),
        steps in prop::collection::vec((0..11_usize, any::<[Index; 2]>()), 1..4),
        is_plain: bool,
        is_forbidden in prop::bool::weighted(0.3),
    ) {
        let puzzle = puzzle(&level);
        let steps = &steps[..if is_plain { 1 } else { steps.len() }];
        let steps: Vec<Value> = steps.iter().map(|(kind, picks)| plain_requirement(&puzzle, *kind, picks)).collect();
        let expected = shortest_bypass(&puzzle, &steps, is_forbidden);

        let written = if is_plain { steps[0].clone() } else { json!({ "in_order": steps }) };
        level["design"] = json!({ "require": [if is_forbidden { json!({ "never": written }) } else { written }] });
        let checked = check(&super::read(&level), &Budget::default(), &Monitor::default());
        let bypass = checked.problems.iter().find_map(|problem| problem.solution.as_ref());
        let length = bypass.map(|moves| moves.chars().filter(char::is_ascii_alphabetic).count());
        prop_assert_eq!(length, expected);
    }
}

pub fn plain_requirement(puzzle: &Puzzle, kind: usize, picks: &[Index; 2]) -> Value {
    let table = puzzle.board().table();
    let pick = |index: usize, fits: fn(&TileTable, Tile) -> bool| {
        let tiles: Vec<_> = puzzle.board().tiles().filter(|&(_, tile)| fits(table, tile)).collect();
        let &(cell, tile) = (!tiles.is_empty()).then(|| picks[index].get(&tiles))?;
        let is_by_symbol = kind > 0 && !tile.is_built_in() && picks[1].index(2) == 0;
        Some(if is_by_symbol { Place::Tile(tile) } else { Place::Cell(cell) })
    };
    let fruit = [0, 1].map(|index| pick(index, |table, tile| table[tile].is_food()));
    match (kind, pick(0, TileTable::can_hold_up)) {
        (0, _) if fruit[0] != fruit[1] => json!({ "before": fruit }),
        (1, Some(place)) => json!({ "rest_on": place }),
        (3, _) => json!({ "block_at": pick(0, TileTable::has_room) }),
        (4, _) => json!({ "carry": "snake" }),
        (5.., _) => json!(Requirement::mechanics().nth(kind - 5)),
        _ => json!({ "visit": pick(0, TileTable::has_room) }),
    }
}

/// By a plain search of the engine's positions, each with the number of steps that are met.
fn shortest_bypass(puzzle: &Puzzle, steps: &[Value], is_forbidden: bool) -> Option<usize> {
    let read = |step: &Value| serde_json::from_value(step.clone()).unwrap();
    let steps: Vec<Requirement> = steps.iter().map(read).collect();
    let advanced = |met: usize, state: State, events: &[Event]| {
        let is_met = |step: &&Requirement| {
            events
                .iter()
                .any(|it| matches!(it, Event::Jumped(body) if Some(body.kind()) == step.jump))
                || state.status() == Status::Playing && step.is_met(puzzle.board(), &state)
        };
        (met + steps[met..].iter().take_while(is_met).count(), state)
    };
    let onward = |(met, state): &(usize, State)| -> Vec<_> {
        let snakes = 0..state.snakes().len();
        let moves =
            snakes.flat_map(|snake| Direction::ALL.map(|direction| Move { snake, direction }));
        let play = |played| {
            let (mut next, mut events) = (state.clone(), Vec::new());
            step(puzzle.board(), &mut next, played, &mut events).ok()?;
            Some(advanced(*met, next, &events))
        };
        moves.filter(|_| is_forbidden || *met < steps.len()).filter_map(play).collect()
    };
    let is_bypass = |(met, state): &(usize, State)| {
        state.status() == Status::Won && (*met == steps.len()) == is_forbidden
    };
    bfs(&advanced(0, puzzle.start().clone(), &[]), onward, is_bypass).map(|all| all.len() - 1)
}

#[test]
fn a_kept_search_checks_other_locks_without_searching_again() {
    let level = |design| {
        read(
            &json!({ "grid": [".......", ".F...FE", ".######"], "snake": [[3, 1]], "design": design }),
        )
    };
    let (budget, order) = (Budget::default(), json!([{ "before": [[1, 1], [5, 1]] }]));
    let first = level(json!({ "require": order }));
    let search = crate::PuzzleSearch::new(&first, &budget, &Monitor::default(), |_| {}).unwrap();
    search.check(&first, &budget, &Monitor::default());

    let (relocked, monitor) = (level(json!({ "par": 3, "require": order })), Monitor::default());
    let checked = search.check(&relocked, &budget, &monitor);
    assert_eq!((checked.problems.len(), monitor.states()), (2, 0));
    assert_eq!(checked, check(&relocked, &budget, &monitor));
}
