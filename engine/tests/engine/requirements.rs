//! What the requirements on mechanics mean, and why a portal does not fire.

use gullet_engine::level::{Code, Reading};
use gullet_engine::puzzle::{Cell, Game, Requirement, parse_moves};
use serde_json::{Value, json};

fn read(grid: &[&str], fields: Value) -> Reading {
    let mut level = fields;
    (level["rules"], level["grid"]) = ("snakebird".into(), grid.into());
    Reading::new("level.json", level.to_string().into())
}

fn is_met(level: &Reading, requirement: Value, moves: &str) -> bool {
    let requirement: Requirement = serde_json::from_value(requirement).unwrap();
    requirement.is_met_by(level.puzzle().unwrap(), &parse_moves(moves, 2).unwrap())
}

#[test]
fn standing_on_something_needs_every_segment_off_the_walls() {
    let level = read(&[".....E", "##FF.#", "######"], json!({ "snake": [[1, 0], [0, 0]] }));
    let stands = |moves| is_met(&level, json!({ "stand_on": "fruit" }), moves);
    assert_eq!(["R", "RR"].map(stands), [false, true]);
    assert!(!is_met(&level, json!({ "stand_on": "snake" }), "RR"));

    let bodies = json!({ "snakes": [[[0, 0]], [[0, 1]]], "blocks": [[[1, 1]]] });
    let level = read(&["....E", ".....", "#####"], bodies);
    assert!(is_met(&level, json!({ "stand_on": "snake" }), ""));
    assert_eq!(
        ["", "R"].map(|moves| is_met(&level, json!({ "stand_on": "block" }), moves)),
        [false, true]
    );
    assert_eq!(
        ["R", "2R"].map(|moves| is_met(&level, json!({ "block_at": [2, 1] }), moves)),
        [false, true]
    );
}

#[test]
fn a_jump_counts_in_the_winning_move_too() {
    let level = read(&[".O#O", "###E", "####"], json!({ "snake": [[0, 0]] }));
    assert_eq!(
        ["snake", "block"].map(|kind| is_met(&level, json!({ "jump": kind }), "R")),
        [true, false]
    );
}

#[test]
fn a_block_that_is_pushed_onto_a_portal_as_the_last_snake_leaves_does_not_jump() {
    let level = read(&[".EO.O", "#####"], json!({ "snake": [[0, 0]], "blocks": [[[1, 0]]] }));
    assert!(!is_met(&level, json!({ "jump": "block" }), "R"));
}

#[test]
fn a_blocked_portal_says_where_and_by_what() {
    let level = read(&["..O.^O.E", "########"], json!({ "snake": [[1, 0], [0, 0]] }));
    let after =
        |moves| Game::after(level.puzzle().unwrap().clone(), &parse_moves(moves, 1).unwrap());
    let jump = after("R").blocked_jump().unwrap();
    assert_eq!(jump.to_string(), "The portal's other end is blocked by spikes.");
    assert_eq!((jump.landing.len(), jump.obstacles), (2, vec![Cell::new(4, 0)]));
    assert_eq!(after("RR").blocked_jump(), None);
}

#[test]
fn the_new_fields_are_read_and_their_mistakes_are_named() {
    let codes = |design: Value| {
        let level = read(&["...E", "####"], json!({ "snake": [[0, 0]], "design": design }));
        level.problems().iter().map(|problem| problem.code).collect::<Vec<_>>()
    };
    assert_eq!(
        codes(
            json!({ "pinned": [[1, 1]], "require": [{ "block_at": [1, 0] }, { "jump": "Snake" }] })
        ),
        []
    );
    assert_eq!(codes(json!({ "pinned": [[9, 1]] })), [Code::UnusedPin]);
    assert_eq!(codes(json!({ "require": [{ "block_at": [1, 1] }] })), [Code::BadRequirement]);
    assert_eq!(codes(json!({ "require": [{ "stand_on": "apple" }] })), [Code::BadValue]);
    assert_eq!(codes(json!({ "pinned": "yes" })), [Code::BadValue]);
}
