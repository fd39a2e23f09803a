//! Puzzles that are made and changed in code, and sent as data.

use gullet_engine::level::{Code, Reading, bundled};
use gullet_engine::puzzle::{BadPuzzle, Body, Cell, Puzzle, Rules, Tile};

use crate::scenario::game;

fn cells(list: &[[i16; 2]]) -> Vec<Cell> {
    list.iter().map(|&[x, y]| Cell::new(x, y)).collect()
}

fn drawn(picture: &str) -> Puzzle {
    game("snakebird", picture).puzzle().clone()
}

fn codes(result: Result<Puzzle, BadPuzzle>) -> Vec<Code> {
    result.unwrap_err().problems().iter().map(|problem| problem.code).collect()
}

#[test]
fn a_puzzle_made_in_code_equals_the_one_from_its_file() {
    let rows = [vec![Tile::Air, Tile::Air, Tile::Air, Tile::Exit], vec![Tile::Wall; 4]];
    let new = |snake: &[_]| {
        Puzzle::new(Rules::Snakebird, &rows, vec![cells(snake)], vec![cells(&[[2, 0]])])
    };
    assert_eq!(new(&[[1, 0], [0, 0]]), Ok(drawn("rA1E ####")));
    assert_eq!(codes(new(&[[3, 0], [0, 0]])), [Code::SnakeGap]);
}

#[test]
fn a_changed_tile_is_checked() {
    let puzzle = drawn("rA.E ####");
    assert_eq!(puzzle.with_tile(Cell::new(2, 0), Tile::Fruit), Ok(drawn("rAFE ####")));
    assert_eq!(codes(puzzle.with_tile(Cell::new(3, 0), Tile::Air)), [Code::NoExit]);
    assert_eq!(codes(puzzle.with_tile(Cell::new(1, 0), Tile::Wall)), [Code::StartOnTile]);
    assert_eq!(codes(puzzle.with_tile(Cell::new(9, 0), Tile::Wall)), [Code::OutsideGrid]);
}

#[test]
fn a_moved_body_is_checked() {
    let puzzle = drawn("rA1.E #####");
    assert_eq!(puzzle.with_body(Body::Block(0), cells(&[[3, 0]])), Ok(drawn("rA.1E #####")));
    assert_eq!(codes(puzzle.with_body(Body::Snake(0), cells(&[[2, 0]]))), [Code::Overlap]);
    assert_eq!(codes(puzzle.with_body(Body::Snake(1), cells(&[[3, 0]]))), [Code::BadValue]);
}

#[test]
fn readings_and_puzzles_arrive_in_a_worker_as_they_left() {
    for level in bundled() {
        let sent: Reading = serde_json::from_value(serde_json::json!(level)).unwrap();
        assert_eq!((sent.path(), sent.source()), (level.path(), level.source()));
        let puzzle: Option<Puzzle> =
            serde_json::from_value(serde_json::json!(level.puzzle())).unwrap();
        assert_eq!(puzzle.as_ref(), level.puzzle());
    }
}
