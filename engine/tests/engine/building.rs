//! Puzzles that are made in code, and sent as data.

use gullet_engine::level::{Reading, bundled};
use gullet_engine::puzzle::{Cell, Puzzle, Rules, Tile, TileTable};

use crate::scenario::game;

fn cells(list: &[[i16; 2]]) -> Vec<Cell> {
    list.iter().map(|&[x, y]| Cell::new(x, y)).collect()
}

fn drawn(picture: &str) -> Puzzle {
    game("snakebird", picture).puzzle().clone()
}

#[test]
fn a_puzzle_made_in_code_equals_the_one_from_its_file() {
    let rows = [vec![Tile::AIR, Tile::AIR, Tile::AIR, Tile::EXIT], vec![Tile::WALL; 4]];
    let new = |snake: &[_]| {
        Puzzle::new(
            Rules::Snakebird,
            &TileTable::new(&Default::default()),
            &rows,
            vec![cells(snake)],
            vec![cells(&[[2, 0]])],
        )
    };
    assert_eq!(new(&[[1, 0], [0, 0]]), Ok(drawn("rA1E ####")));
    assert!(new(&[[3, 0], [0, 0]]).unwrap_err().to_string().contains("[0, 0]"));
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
