//! Mending a line after an edit.

use gullet_engine::level::Code;
use gullet_engine::puzzle::{Cell, Game, Move, PuzzleFile, Tile, format_moves, parse_moves};
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use super::properties::searchable;
use super::random_levels::puzzle;
use super::shortening::hall;
use crate::{Algorithm, Budget, Change, Mended, Monitor, WhatIfQuery, check, mend, solve, what_if};

/// Three snakes on a long floor, which is far too large to search with the budget here. Each walks out in turn.
fn corridor(row: &str) -> Value {
    let (air, floor) = (".".repeat(row.len()), "#".repeat(row.len()));
    let snakes = [8, 5, 2].map(|x| [[x, 2], [x - 1, 2], [x - 2, 2]]);
    json!({ "rules": "snakebird", "grid": [air, air, row, floor], "snakes": snakes })
}
const CLEAR: &str = "......................................E";

fn walk() -> Vec<Move> {
    parse_moves(&format!("{}2{}3{}", "R".repeat(30), "R".repeat(33), "R".repeat(36)), 3).unwrap()
}

fn small_budget() -> Budget {
    Budget { states: Some(60_000), ..Budget::default() }
}

fn with(edits: &[(usize, &str)]) -> Value {
    let mut row = CLEAR.to_owned();
    edits.iter().for_each(|&(x, tile)| row.replace_range(x..=x, tile));
    corridor(&row)
}

fn mended(level: &Value, earlier: Option<&Value>) -> Mended {
    let (now, earlier) = (puzzle(level), earlier.map(puzzle));
    let found = mend(&now, &walk(), earlier.as_ref(), &small_budget(), &Monitor::default());
    found.unwrap().filter(|it| Game::winning_moves(&now, &it.solution).is_some()).unwrap()
}

#[test]
fn each_snake_goes_over_each_new_wall_and_the_rest_of_the_line_stays() {
    let Mended { solution, detours } = mended(&with(&[(15, "#"), (28, "#")]), None);
    assert_eq!(detours.len(), 6);
    assert!(
        detours.iter().all(|it| it.len() <= 8) && solution.len() <= walk().len() + 12,
        "{detours:?}"
    );
    let mut kept = (0..solution.len()).filter(|index| detours.iter().all(|it| !it.contains(index)));
    assert!(kept.all(|index| solution[index].direction.letter() == 'R'));
}

#[test]
fn a_line_is_mended_round_new_fruit_a_new_block_and_a_moved_snake() {
    let earlier = corridor(CLEAR);
    let mut moved = with(&[(20, "F"), (25, "#")]);
    moved["snakes"][0] = json!([[12, 2], [11, 2], [10, 2]]);
    assert!(mended(&moved, Some(&earlier)).detours.len() >= 3);
    let mut with_block = with(&[(25, "#")]);
    with_block["blocks"] = json!([[[0, 1]]]);
    assert!(mended(&with_block, Some(&earlier)).solution.len() < walk().len() + 12);
}

#[test]
fn check_gives_the_mended_line_and_a_verdict_where_a_fresh_search_is_cut_short() {
    let mut level = with(&[(15, "#")]);
    level["design"] = json!({ "solution": format_moves(&walk()) });
    let budget = Budget { states: Some(3_000), ..Budget::default() };
    assert!(solve(&puzzle(&level), Algorithm::Bfs, &budget, &Monitor::default()).limit().is_some());
    let checked = check(&super::read(&level), &budget, &Monitor::default());
    let error = checked.problems.iter().find(|it| it.code == Code::BrokenSolution).unwrap();
    let moves = parse_moves(error.solution.as_ref().unwrap(), 3).unwrap();
    assert!(Game::winning_moves(&puzzle(&level), &moves).is_some() && !checked.is_undecided());
}

proptest! {
    #![proptest_config(super::seeded(300))]

    #[test]
    fn in_a_small_level_a_line_is_mended_whenever_there_is_a_solution(level in searchable(), place: Index, knows_earlier: bool) {
        let (earlier, budget, monitor) = (puzzle(&level), Budget::default(), Monitor::default());
        let outcome = solve(&earlier, Algorithm::Bfs, &budget, &monitor);
        let cells: Vec<(Cell, Tile)> = earlier.board().tiles().collect();
        let (mut file, (cell, held)) = (PuzzleFile::from(earlier.clone()), *place.get(&cells));
        file.set_tile(cell, if held == Tile::AIR { Tile::WALL } else { Tile::AIR });
        let (Some(line), Some(now)) = (outcome.solution(), file.puzzle()) else { return Ok(()) };
        let found = mend(&now, line, Some(&earlier).filter(|_| knows_earlier), &budget, &monitor).unwrap();
        prop_assert_eq!(found.is_some(), solve(&now, Algorithm::Bfs, &budget, &monitor).solution().is_some());
        prop_assert!(found.is_none_or(|it| Game::winning_moves(&now, &it.solution) == Some(it.solution)));
    }
}

#[test]
fn what_if_mends_a_win_of_a_level_that_is_too_large_to_solve_for_each_cell() {
    let file = super::read(&hall()).puzzle_file().unwrap().clone();
    let walk =
        parse_moves(&[1, 2, 3].map(|it| format!("{it}{}", "R".repeat(36))).concat(), 3).unwrap();
    let (above, in_the_way) = (Cell::new(20, 0), Cell::new(20, 2));
    let tried = |to_mend| {
        let (change, cells) = (Change::Paint(Tile::WALL), vec![above, in_the_way]);
        let (query, mut all) =
            (WhatIfQuery { change, cells, must_win: None, bypass: None, to_mend }, Vec::new());
        what_if(&file, &query, &small_budget(), &Monitor::default(), |it| all.push(it));
        Vec::from_iter(all.iter().map(|it| it.outcome.solution().map(<[_]>::to_vec)))
    };
    assert_eq!(tried(None), [None, None]);
    let [Some(same), Some(mended)] = &tried(Some(walk.clone()))[..] else {
        panic!("one was not mended")
    };
    assert_eq!(*same, walk);
    let walled = Change::Paint(Tile::WALL).applied(&file, in_the_way).unwrap().puzzle().unwrap();
    assert!(*mended != walk && Game::winning_moves(&walled, mended).is_some());
}

#[test]
fn a_new_wall_that_blocks_a_move_breaks_the_lock_though_the_rest_wins_and_an_old_bump_does_not() {
    let broken = |top: &str, solution: &str| {
        let grid = [top, "....E", "#####"];
        let level = json!({ "grid": grid, "snake": [[1, 1]], "design": { "solution": solution } });
        let checked = check(&super::read(&level), &Budget::default(), &Monitor::default());
        checked.problems.into_iter().find(|it| it.code == Code::BrokenSolution)
    };
    assert_eq!(broken(".....", "RURR"), None);
    assert_eq!(broken(".....", "RDRR"), None);
    assert_eq!(broken(".....", "RRRRR"), None);
    let problem = broken("..#..", "RURR").unwrap();
    assert_eq!((problem.cell, problem.solution.as_deref()), (Some(Cell::new(2, 0)), Some("RRR")));
    assert!(
        problem.message.contains("blocked by a wall at [2, 0], at move 2"),
        "{}",
        problem.message
    );
}
