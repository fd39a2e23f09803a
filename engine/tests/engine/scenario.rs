//! Levels drawn as pictures.
//!
//! Rows are separated by spaces. `A`, `B` and `C` are heads, and each of `l r u d` is a segment whose
//! neighbour to the left, right, above or below is nearer the head. Equal digits form a block.

use gullet_engine::level::Reading;
use gullet_engine::puzzle::{Cell, Direction, Event, Game, State, Status, parse_moves};
use serde_json::{Value, json};

pub fn read(text: &str) -> Reading {
    Reading::new("test.json", text.into())
}

pub fn game(rules: &str, picture: &str) -> Game {
    game_with_tiles(rules, &json!({}), picture)
}

pub fn game_with_tiles(rules: &str, tiles: &Value, picture: &str) -> Game {
    let rows: Vec<&str> = picture.split_whitespace().collect();
    let find = |symbol: char| -> Vec<Cell> {
        let in_row = |(y, row): (i16, &&str)| {
            row.match_indices(symbol).map(|(x, _)| Cell::new(x as i16, y)).collect::<Vec<_>>()
        };
        (0..).zip(&rows).flat_map(in_row).collect()
    };
    let behind = |cell: &Cell| {
        Direction::ALL.into_iter().find_map(|way| {
            find(way.letter().to_ascii_lowercase()).into_iter().find(|c| c.toward(way) == *cell)
        })
    };
    let snake = |head| std::iter::successors(Some(head), behind).collect::<Vec<_>>();
    let snakes: Vec<_> = "ABC".chars().flat_map(find).map(snake).collect();
    let blocks: Vec<_> = "123".chars().map(find).filter(|cells| !cells.is_empty()).collect();
    let grid: Vec<_> =
        rows.iter().map(|row| row.replace(|c| "ABClrud123".contains(c), ".")).collect();
    let level = match rules {
        "classic" => json!({ "grid": grid, "snake": snakes[0] }),
        _ => {
            json!({ "rules": rules, "tiles": tiles, "grid": grid, "snakes": snakes, "blocks": blocks })
        }
    };
    let reading = read(&level.to_string());
    Game::new(reading.puzzle().unwrap_or_else(|| panic!("{:?}", reading.problems())).clone())
}

/// Plays moves, and returns the events of the last.
pub fn play(game: &mut Game, moves: &str) -> Vec<Event> {
    let mut events: Vec<(Event, State)> = Vec::new();
    for played in parse_moves(moves, game.state().snakes().len()).unwrap() {
        events.clear();
        game.play(played, &mut events);
    }
    events.into_iter().map(|(event, _)| event).collect()
}

pub struct Played {
    pub events: Vec<Event>,
    pub status: Status,
    pub accepted: usize,
    pub snakes: Vec<Vec<[i16; 2]>>,
    pub blocks: Vec<Vec<[i16; 2]>>,
    /// The tiles as they now are, with a space after each row but the last.
    pub grid: String,
}

pub fn scenario(rules: &str, picture: &str, moves: &str) -> Played {
    outcome(game(rules, picture), moves)
}

pub fn outcome(mut game: Game, moves: &str) -> Played {
    let events = play(&mut game, moves);
    let plain = |bodies: &[Vec<Cell>]| {
        bodies.iter().map(|body| body.iter().map(|&cell| cell.into()).collect()).collect()
    };
    let state = game.state();
    let (snakes, blocks) = (plain(state.snakes()), plain(state.blocks()));
    let board = game.puzzle().board();
    let symbol = |x, y| board.tile_in(state, Cell::new(x, y)).unwrap().symbol();
    let row = |y| (0..board.width()).map(|x| symbol(x, y)).collect::<String>();
    let grid = (0..board.height()).map(row).collect::<Vec<_>>().join(" ");
    Played { events, status: state.status(), accepted: game.moves().len(), snakes, blocks, grid }
}
