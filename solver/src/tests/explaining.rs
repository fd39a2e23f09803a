//! Storyboards, other ways to win, and the warning of a shortcut.

use gullet_engine::level::Code;
use gullet_engine::puzzle::{Game, Move, Place, Puzzle, Requirement, parse_moves};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::properties::searchable;
use super::random_levels::puzzle;
use crate::budget::Meter;
use crate::solve::Searcher;
use crate::{Budget, Limit, Monitor, OtherWays, check, other_ways, storyboard};

/// `PUSH` shoves the tall block along before it leaves, and `ULL` just leaves.
fn errand() -> Value {
    let grid = ["........", "........", ".E......", "########"];
    json!({ "rules": "snakebird", "grid": grid, "snake": [[3, 2], [2, 2]], "blocks": [[[4, 1], [4, 2]]] })
}
const PUSH: &str = "RRRULLLLL";

fn moves(text: &str) -> Vec<Move> {
    parse_moves(text, 2).unwrap()
}

fn story(level: &Value, line: &str) -> Vec<String> {
    let moments = storyboard(&puzzle(level), &moves(line));
    moments.iter().map(|it| format!("{} {}", it.after, it.text)).collect()
}

fn ways(puzzle: &Puzzle, line: &[Move], states: Option<u64>) -> Option<OtherWays> {
    other_ways(puzzle, line, &Budget { states, ..Budget::default() }, &Monitor::default(), |_| {})
}

#[test]
fn a_storyboard_tells_what_became_of_blocks_fruit_and_defined_tiles() {
    assert_eq!(
        story(&errand(), PUSH),
        ["3 The block is pushed right to [7, 2].", "9 The snake reaches the exit."]
    );

    let grid = [".......", ".F.....", "###....", "###_.DE", "#######"];
    let door = json!({ "stops": ["step"], "airWhile": { "tile": "_", "is": "block" } });
    let tiles = json!({ "_": {}, "D": door });
    let level = json!({ "rules": "snakebird", "tiles": tiles, "grid": grid, "snake": [[0, 1]], "blocks": [[[2, 1]]] });
    let expected = [
        "1 The snake eats the fruit at [1, 1].",
        "2 The block is dropped onto the Plate at [3, 3], and the Door opens.",
        "4 The snake stands on the block.",
        "6 The snake reaches the exit.",
    ];
    assert_eq!(story(&level, "RRRRRR"), expected);
}

#[test]
fn a_line_of_six_hundred_moves_gives_a_page_that_spans_it() {
    let row = format!("...{}.E", "F.....".repeat(9));
    let level = json!({ "rules": "snakebird", "grid": [".".repeat(row.len()), row.clone(), "#".repeat(row.len())], "snakes": [[[2, 1]], [[0, 1]]] });
    let line =
        format!("{}1RR2{}", format!("1RRRRRR2{}", "RL".repeat(27)).repeat(9), "R".repeat(58));
    let moments = storyboard(&puzzle(&level), &moves(&line));
    assert_eq!((moves(&line).len(), moments.last().unwrap().after), (600, 600));
    assert!((9..=12).contains(&moments.len()), "{}", moments.len());
    assert!(moments.array_windows().all(|[a, b]| (1..130).contains(&(b.after - a.after))));
}

#[test]
fn the_cells_of_one_block_in_one_place_are_one_way() {
    let found = ways(&puzzle(&errand()), &moves(PUSH), None).unwrap();
    let [way] = &found.ways[..] else { panic!("{found:?}") };
    assert_eq!((&way.solution, way.is_main, found.limit), (&moves("ULL"), true, None));
    assert_eq!(json!(way.skips[..2]), json!([{ "block_at": [7, 2] }, { "block_at": [7, 1] }]));
    assert_eq!(ways(&puzzle(&errand()), &moves("RR"), None), None);
}

#[test]
fn what_a_budget_leaves_open_is_counted() {
    let level = json!({ "grid": [".......", "..F.F.E", "#######"], "snake": [[1, 1], [0, 1]] });
    let found = ways(&puzzle(&level), &moves("RRRRR"), Some(2)).unwrap();
    assert_eq!((found.undecided, found.limit), (1, Some(Limit::States)));
}

#[test]
fn a_much_shorter_win_that_skips_a_main_moment_is_a_warning_until_a_lock_makes_it_an_error() {
    let problems = |design: Value| {
        let mut level = errand();
        level["design"] = design;
        let checked = check(&super::read(&level), &Budget::default(), &Monitor::default());
        Vec::from_iter(checked.problems.into_iter().map(|it| (it.code, it.message)))
    };
    let warning =
        "the locked solution of 9 moves brings a block to [7, 2], and a win of 3 never does: ULL";
    assert_eq!(problems(json!({ "solution": PUSH })), [(Code::Shortcut, warning.to_owned())]);
    assert_eq!(problems(json!({ "solution": "RULLL" })), [], "it is hardly longer");
    assert_eq!(problems(json!({ "solution": "ULURULURULL" })), [], "it only wanders");
    let locked = problems(json!({ "solution": PUSH, "require": [{ "block_at": [7, 2] }] }));
    assert_eq!(Vec::from_iter(locked.iter().map(|it| it.0)), [Code::Bypass]);
}

proptest! {
    #![proptest_config(super::seeded(200))]

    #[test]
    fn the_skips_are_just_what_the_line_meets_and_some_solution_avoids(level in searchable()) {
        let (puzzle, monitor) = (puzzle(&level), Monitor::default());
        let (meter, board) = (Meter::new(&Budget::default(), &monitor), puzzle.board());
        let Ok(Some(line)) = Searcher::default().solve(&puzzle, &meter).decided() else { return Ok(()) };
        prop_assert!(!storyboard(&puzzle, &line).is_empty());
        let found = ways(&puzzle, &line, None).unwrap();
        for way in &found.ways {
            prop_assert!(Game::winning_moves(&puzzle, &way.solution).is_some());
            let is_skipped = |it: &Requirement| it.is_met_by(&puzzle, &line) && !it.is_met_by(&puzzle, &way.solution);
            prop_assert!(way.skips.iter().all(is_skipped));
        }
        let pairs = board.fruit().iter().flat_map(|&a| board.fruit().iter().map(move |&b| [a, b]));
        let orders = pairs.map(|it| Requirement { before: Some(it), ..Requirement::default() });
        let places = board.tiles().map(|it| Requirement { block_at: Some(Place::Cell(it.0)), ..Requirement::default() });
        for fact in orders.chain(places).chain(Requirement::mechanics()).filter(|it| it.is_met_by(&puzzle, &line)) {
            let is_avoidable = Searcher::default().bypass(&puzzle, &fact, &meter).unwrap().is_some();
            prop_assert_eq!(found.ways.iter().any(|way| way.skips.contains(&fact)), is_avoidable, "{}", fact);
        }
    }
}
