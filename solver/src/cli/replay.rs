//! The `replay` command.

use gullet_engine::level::count;
use gullet_engine::puzzle::{Board, Body, Cell, Move, Puzzle, State, Status, Tile, step};
use serde_json::json;

use crate::reply::{Exit, Reply};

pub fn run(puzzle: &Puzzle, moves: &[Move]) -> Reply {
    let (board, mut state) = (puzzle.board(), puzzle.start().clone());
    let accepted =
        moves.iter().filter(|&&played| step(board, &mut state, played, &mut ()).is_ok()).count();
    let status = match state.status() {
        Status::Playing => "playing",
        Status::Won => "won",
        Status::Dead => "dead",
    };
    let text = format!(
        "{}\n{status} after {accepted} of {}, with {} fruit left",
        draw(board, &state),
        count(moves.len(), "move"),
        state.fruit_left()
    );
    let row = |y| {
        let tiles = (0..board.width()).filter_map(|x| board.tile_in(&state, Cell::new(x, y)));
        tiles.map(Tile::symbol).collect()
    };
    let json = json!({
        "status": state.status(),
        "accepted": accepted,
        "snakes": state.snakes(),
        "blocks": state.blocks(),
        "fruit_left": state.fruit_left(),
        "grid": (0..board.height()).map(row).collect::<Vec<String>>(),
    });
    Reply::new(Exit::Fine, text, json)
}

/// The grid, with each snake's number on its head, `*` on its body, and letters for blocks.
pub fn draw(board: &Board, state: &State) -> String {
    let symbol = |cell: Cell| match state.body_at(cell) {
        Some(Body::Snake(snake)) if state.snakes()[snake][0] == cell => {
            char::from(b'1' + snake as u8)
        }
        Some(Body::Snake(_)) => '*',
        Some(Body::Block(block)) => char::from(b'a' + block as u8),
        None => board.tile_in(state, cell).map_or(' ', Tile::symbol),
    };
    let row = |y| (0..board.width()).map(move |x| symbol(Cell::new(x, y))).chain(['\n']);
    (0..board.height()).flat_map(row).collect()
}
