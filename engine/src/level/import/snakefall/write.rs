//! Writes a puzzle as a Snakefall link.

use super::{MAGIC, REPLAY, RUN_LENGTHS, SHORTEST_RUN, TILES};
use crate::puzzle::{Cell, Move, Puzzle, Tile};

const SITE: &str = "https://jmdiamond3.github.io/Snakefall-Redesign/Framework.html";

/// A tile that a Snakefall link cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Snakefall has nothing like the {} at {cell}", tile.noun().trim_start_matches("a "))]
pub struct NotInSnakefall {
    tile: Tile,
    cell: Cell,
}

/// A link that opens a puzzle in Snakefall, which plays it by the Snakebird rules. Any `moves` are its
/// replay.
pub fn snakefall_link(puzzle: &Puzzle, moves: &[Move]) -> Result<String, NotInSnakefall> {
    let (board, start) = (puzzle.board(), puzzle.start());
    let digit = |(cell, tile)| {
        let drawn = if tile == Tile::Fruit { Tile::Air } else { tile };
        let index =
            TILES.iter().position(|&known| known == drawn).ok_or(NotInSnakefall { tile, cell })?;
        Ok(b'0' + index as u8)
    };
    let tiles = packed(&board.tiles().map(digit).collect::<Result<Vec<u8>, _>>()?);
    let mut link =
        format!("{SITE}#level={}{}&{}?{tiles}/", MAGIC[0], board.height(), board.width());

    let fruit: Vec<_> = board.fruit().iter().map(|&cell| vec![cell]).collect();
    for (letter, objects) in [('s', start.snakes()), ('b', start.blocks()), ('f', &fruit)] {
        for (id, cells) in objects.iter().enumerate() {
            let numbers: Vec<_> =
                cells.iter().map(|it| (it.y * board.width() + it.x).to_string()).collect();
            link += &format!("{letter}{id}?{}/", numbers.join("&"));
        }
    }
    let (mut selected, mut replay) = (0, Vec::new());
    for &Move { snake, direction } in moves {
        replay.extend(
            (std::mem::replace(&mut selected, snake) != snake).then_some(b'0' + snake as u8),
        );
        replay.push(direction.letter().to_ascii_lowercase() as u8);
    }
    Ok(if moves.is_empty() { link } else { format!("{link}#{REPLAY}{}", packed(&replay)) })
}

fn packed(symbols: &[u8]) -> String {
    let longest = SHORTEST_RUN + RUN_LENGTHS.len() - 1;
    let runs = symbols.chunk_by(|a, b| a == b).flat_map(|run| run.chunks(longest));
    let written = runs.flat_map(|run| match run.len().checked_sub(SHORTEST_RUN) {
        Some(more) => vec![b'*', RUN_LENGTHS.as_bytes()[more], run[0]],
        None => run.to_vec(),
    });
    written.map(char::from).collect()
}
