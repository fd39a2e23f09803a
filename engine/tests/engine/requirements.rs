//! What the requirements on mechanics mean, and why a portal does not fire.

use gullet_engine::level::{Code, Reading};
use gullet_engine::puzzle::{Cell, Game, Requirement, parse_moves};
use gullet_engine::puzzle::{JumpObstacle, Tile};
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
    assert_eq!(jump.obstacle, JumpObstacle::Tile(Tile::SPIKES));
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

#[test]
fn a_body_is_carried_while_it_is_on_a_snake_and_no_tile_holds_it_up() {
    let carries = |grid: &[&str], tiles: Value, kind: &str| {
        let bodies = json!({ "tiles": tiles, "snake": [[0, 1]], "blocks": [[[0, 0], [1, 0]]] });
        is_met(&read(grid, bodies), json!({ "carry": kind }), "")
    };
    assert!(carries(&["...", "..E", "###"], json!({}), "block"));
    assert!(!carries(&["...", "..E", "###"], json!({}), "snake"));
    for held in [".#E", ".^E", ".FE"] {
        assert!(!carries(&["...", held, "###"], json!({}), "block"), "{held}");
    }
    let platform = json!({ "=": { "stops": ["fall"] } });
    assert!(
        !carries(&["...", "=.E", "###"], platform, "block"),
        "the snake is inside what holds it"
    );
    assert!(!carries(&[".|.", "..E", "###"], json!({ "|": { "holds": true } }), "block"));

    let level = read(&["...", "..E", "###"], json!({ "snakes": [[[0, 0]], [[0, 1]]] }));
    assert!(is_met(&level, json!({ "carry": "snake" }), ""));
}

#[test]
fn steps_in_order_may_be_met_at_once_or_on_a_second_pass_and_never_turns_one_round() {
    let level = read(&[".....E", "######"], json!({ "snake": [[1, 0]] }));
    let visits = |xs: &[u8]| json!({ "in_order": Vec::from_iter(xs.iter().map(|x| json!({ "visit": [x, 0] }))) });
    assert!(is_met(&level, visits(&[1, 2, 2, 4]), "RRRR"));
    assert_eq!(
        ["RRRR", "RRLRRR"].map(|moves| is_met(&level, visits(&[3, 2]), moves)),
        [false, true]
    );
    let never = json!({ "never": visits(&[3, 2]) });
    assert_eq!(["RRRR", "RRLRRR"].map(|moves| is_met(&level, never.clone(), moves)), [true, false]);
    assert!(
        is_met(&level, json!({ "never": { "visit": [5, 0] } }), "RRRR"),
        "a win leads to no position"
    );
}

#[test]
fn a_mistake_inside_a_requirement_is_an_error_at_its_own_place() {
    let cases = [
        (json!({ "in_order": [] }), "/in_order"),
        (json!({ "in_order": [{ "visit": [1, 0] }, { "visit": [1, 1] }] }), "/in_order/1/visit"),
        (json!({ "in_order": [{ "never": { "visit": [1, 0] } }] }), "/in_order/0"),
        (json!({ "never": { "in_order": [{ "rest_on": [1, 0] }] } }), "/never/in_order/0/rest_on"),
        (json!({ "never": { "never": { "jump": "snake" } } }), "/never"),
        (json!({ "never": { "jump": "snake" }, "carry": "block" }), ""),
    ];
    for (requirement, field) in cases {
        let level = read(
            &["...E", "####"],
            json!({ "snake": [[0, 0]], "design": { "require": [requirement] } }),
        );
        let errors = level.problems().iter().filter(|it| it.is_error());
        let found: Vec<_> = errors.map(|it| (it.code, it.field.clone().unwrap())).collect();
        assert_eq!(found, [(Code::BadRequirement, format!("/design/require/0{field}"))]);
    }
}
