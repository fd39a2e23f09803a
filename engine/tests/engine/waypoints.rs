//! The positions of `design.waypoints`, and why one may not fit its level.

use gullet_engine::level::{Code, Reading};
use gullet_engine::puzzle::{Game, Waypoint, parse_moves};
use serde_json::{Value, json};

fn level(waypoints: &Value) -> Reading {
    let level = json!({
        "rules": "snakebird",
        "grid": [".......", "..F...E", "#######"],
        "snake": [[1, 1], [0, 1]],
        "blocks": [[[4, 1], [4, 0]]],
        "design": { "waypoints": waypoints },
    });
    Reading::new("level.json", format!("{level:#}").into())
}

#[test]
fn a_played_position_is_written_as_a_waypoint_and_read_back() {
    let puzzle = level(&json!([])).puzzle().unwrap().clone();
    let game = Game::after(puzzle.clone(), &parse_moves("RRR", 1).unwrap());
    let waypoint = Waypoint::of(puzzle.board(), game.state());
    let written = json!({
        "snakes": [[[4, 1], [3, 1], [2, 1]]],
        "blocks": [[[5, 1], [5, 0]]],
        "changed": [{ "cell": [2, 1], "tile": "." }],
    });
    assert_eq!(json!(waypoint), written);
    assert_eq!(waypoint.state(puzzle.board(), puzzle.start()).as_ref(), Ok(game.state()));
    assert!(level(&json!([written])).problems().is_empty());
}

#[test]
fn one_that_does_not_fit_is_a_warning_that_says_why() {
    let (snake, block) = (json!([[1, 1], [0, 1]]), json!([[4, 1], [4, 0]]));
    let with_snake = |cells: Value| json!({ "snakes": [cells], "blocks": [block] });
    let with_block = |cells: Value| json!({ "snakes": [snake], "blocks": [cells] });
    let changed = |cell: [i16; 2], tile| json!({ "snakes": [snake], "blocks": [block], "changed": [{ "cell": cell, "tile": tile }] });
    let cases = [
        (json!({ "snakes": [snake] }), "it lists 0 blocks, and the level has 1"),
        (with_snake(json!([])), "it has no snake left"),
        (
            with_snake(json!([[-32768, 32767], [0, 1]])),
            "snake 1 is outside the grid at [-32768, 32767]",
        ),
        (with_snake(json!([[1, 2], [1, 1]])), "snake 1 is in a wall at [1, 2]"),
        (with_snake(json!([[2, 1], [1, 1]])), "snake 1 is in fruit at [2, 1]"),
        (with_snake(json!([[4, 1], [3, 1]])), "[4, 1] is covered twice"),
        (with_snake(json!([[3, 1], [1, 1]])), "snake 1 has a gap before [1, 1]"),
        (with_snake(json!([[0, 0], [0, 1], [1, 1], [1, 0]])), "snake 1 is longer than it can grow"),
        (with_snake(json!([[1, 0], [0, 0]])), "nothing holds up snake 1"),
        (with_block(json!([[4, 1], [5, 1]])), "block 1 has another shape than at the start"),
        (changed([2, 1], "."), "its snakes have 2 cells, and would have 3 with what is eaten"),
        (changed([2, 1], "#"), "the tile at [2, 1] cannot become `#`"),
        (changed([99, 1], "."), "the tile at [99, 1] cannot become `.`"),
    ];
    for (waypoint, why) in cases {
        let reading = level(&json!([waypoint]));
        let problems =
            Vec::from_iter(reading.problems().iter().map(|it| (it.code, it.message.clone())));
        assert_eq!(
            problems,
            [(Code::UnusedWaypoint, format!("waypoint 1 is skipped, since {why}"))]
        );
        assert!(reading.puzzle().is_some());
    }
}
