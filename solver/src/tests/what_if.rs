//! Moving pieces about, and the requirements that hold already.

use gullet_engine::level::{Code, Reading};
use gullet_engine::puzzle::{Body, Cell, Tile};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::properties::searchable;
use crate::{
    Budget, Change, Lock, Monitor, WhatIf, WhatIfQuery, check, holding_requirements, what_if,
};

fn tried(level: &Reading, change: Change) -> Vec<WhatIf> {
    let cells: Vec<Cell> = level.puzzle().unwrap().board().tiles().map(|(cell, _)| cell).collect();
    let (file, mut all) = (level.puzzle_file().unwrap(), Vec::new());
    let query = WhatIfQuery { change, cells, must_win: None, bypass: None, to_mend: None };
    what_if(file, &query, &Budget::default(), &Monitor::default(), |it| all.push(it));
    all
}

fn ideas(level: &Value) -> Vec<Value> {
    let (reading, budget, mut all) = (super::read(level), Budget::default(), Vec::new());
    let outcome = check(&reading, &budget, &Monitor::default()).outcome.unwrap();
    if let (Some(puzzle), Some(moves)) = (reading.puzzle(), outcome.solution()) {
        holding_requirements(puzzle, moves, &budget, &Monitor::default(), |it| all.push(json!(it)));
    }
    all
}

#[test]
fn a_moved_exit_gives_each_par_and_the_locks_that_it_breaks() {
    let design = json!({ "par": 4, "require": [{ "visit": [2, 0] }] });
    let level =
        super::read(&json!({ "grid": ["....E.", "######"], "snake": [[0, 0]], "design": design }));
    let all = tried(&level, Change::MoveTile(Cell::new(4, 0)));
    let at = |x| all.iter().find(|it| it.cell == Cell::new(x, 0)).unwrap();
    assert_eq!([1, 3, 5].map(|x| at(x).outcome.par()), [Some(1), Some(3), Some(5)]);
    assert_eq!(at(1).broken_locks, [Lock::Par, Lock::Requirement(0)]);
    assert_eq!(at(5).broken_locks, [Lock::Par]);
    let fruit = tried(&level, Change::Paint(Tile::FRUIT));
    assert!(fruit.iter().any(|it| it.outcome.par() == Some(4) && it.broken_locks.is_empty()));
}

#[test]
fn a_body_is_tried_only_where_it_is_at_rest() {
    let grid = [".....", "....E", "#####"];
    let level = json!({ "rules": "snakebird", "grid": grid, "snake": [[1, 1], [0, 1]] });
    let all = tried(&super::read(&level), Change::MoveBody(Body::Snake(0)));
    let found: Vec<_> = all.iter().map(|it| (it.cell.x, it.outcome.par())).collect();
    assert_eq!(found, [(2, Some(2)), (3, Some(1))]);
}

#[test]
fn the_mechanic_that_a_level_needs_is_listed_first() {
    let level = json!({ "rules": "snakebird", "grid": ["...O#..O..E", "###########"], "snake": [[1, 0], [0, 0]] });
    assert_eq!(ideas(&level)[..2], [json!({ "jump": "snake" }), json!({ "visit": [6, 0] })]);
}

#[test]
fn a_visit_to_a_portal_that_is_jumped_through_is_explained() {
    let design = json!({ "require": [{ "visit": [3, 0] }] });
    let level = json!({ "rules": "snakebird", "grid": ["...O#..O..E", "###########"], "snake": [[1, 0], [0, 0]], "design": design });
    let problems = check(&super::read(&level), &Budget::default(), &Monitor::default()).problems;
    assert!(
        problems[0].code == Code::Bypass && problems[0].message.contains(r#"{"jump": "snake"}"#)
    );
}

proptest! {
    #![proptest_config(super::seeded(150))]

    #[test]
    fn whatever_is_listed_as_holding_passes_as_a_lock(mut level in searchable()) {
        let require = ideas(&level);
        if !require.is_empty() {
            level["design"] = json!({ "require": require });
            prop_assert!(check(&super::read(&level), &Budget::default(), &Monitor::default()).passed());
        }
    }
}
