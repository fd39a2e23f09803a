//! Writes a puzzle as a Snakefall link.

use super::pieces::{Fork, POISON, shared_digit};
use super::{MAGIC, REPLAY, RUN_LENGTHS, SHORTEST_RUN};
use crate::puzzle::{Cell, Move, Puzzle, Tile, TileRow, ready_made};

/// Snakefall Remix, whose engine the `snakefall` rules are checked against.
const SITE: &str = "https://karoo13.github.io/snakefall/remix/";

/// A tile that a Snakefall link cannot hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Snakefall Remix has nothing like {noun} at {cell}")]
pub struct NotInSnakefall {
    noun: String,
    cell: Cell,
}

/// How Remix holds a tile.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Piece {
    /// As this letter of the map.
    Tile(char),
    /// As an object with this letter, on air.
    Object(char),
}

impl Piece {
    /// The piece that plays as a row does, whatever that row's symbol and name are.
    fn like(row: &TileRow, built_in: &[TileRow]) -> Option<Self> {
        let rules = row.definition.rules();
        let is_like = |symbol| ready_made(symbol).is_some_and(|(_, it)| it.rules() == rules);
        let twin = built_in.iter().find(|it| it.definition == rules && it.is_exit == row.is_exit);
        // A further pair of portals would be mixed up with the first.
        let twin = twin.filter(|it| it.tile == row.tile || !rules.portal).map(|it| it.tile);
        match twin {
            Some(Tile::FRUIT) => Some(Self::Object('f')),
            Some(tile) => shared_digit(tile).map(Self::Tile),
            None if is_like(POISON) => Some(Self::Object('p')),
            None => {
                Fork::Remix.letters().iter().find(|it| is_like(it.1)).map(|it| Self::Tile(it.0))
            }
        }
    }
}

/// A link that opens a puzzle in Snakefall Remix, which plays it by the `snakefall` rules. Any `moves` are
/// its replay.
pub fn snakefall_link(puzzle: &Puzzle, moves: &[Move]) -> Result<String, NotInSnakefall> {
    let (board, start, table) = (puzzle.board(), puzzle.start(), puzzle.board().table());
    let (mut map, mut fruit, mut poison) = (Vec::new(), Vec::new(), Vec::new());
    for (cell, tile) in board.tiles() {
        let piece = Piece::like(&table[tile], table.built_in());
        let piece =
            piece.ok_or_else(|| NotInSnakefall { noun: table[tile].noun().into(), cell })?;
        map.push(if let Piece::Tile(letter) = piece { letter as u8 } else { b'0' });
        fruit.extend((piece == Piece::Object('f')).then(|| vec![cell]));
        poison.extend((piece == Piece::Object('p')).then(|| vec![cell]));
    }
    let mut link =
        format!("{SITE}#level={}{}&{}?{}/", MAGIC[0], board.height(), board.width(), packed(&map));

    let lists = [('s', start.snakes()), ('b', start.blocks()), ('f', &fruit), ('p', &poison)];
    for (letter, objects) in lists {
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
