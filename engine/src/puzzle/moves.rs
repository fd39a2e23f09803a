//! Moves, and how a list of them is written.

use super::Direction;
use crate::format::{count, quote_char};

/// One snake's step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Move {
    /// The snake, counted from 0 in file order.
    pub snake: usize,
    /// The way that its head goes.
    pub direction: Direction,
}

/// A list of moves that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{found} at character {position} is not a move: {advice}")]
pub struct BadMoves {
    found: String,
    position: usize,
    advice: String,
}

/// Reads moves such as `RR2UL1D`, for a level with this many snakes.
///
/// Letters may be in either case, and spaces and commas between them are skipped.
pub fn parse_moves(text: &str, snakes: usize) -> Result<Vec<Move>, BadMoves> {
    let mut snake = 0;
    let mut moves = Vec::new();
    for (index, symbol) in text.chars().enumerate() {
        let bad = |advice| BadMoves { found: quote_char(symbol), position: index + 1, advice };
        let direction =
            Direction::ALL.into_iter().find(|d| d.letter().eq_ignore_ascii_case(&symbol));
        match (direction, symbol.to_digit(10).map(|digit| digit as usize)) {
            (Some(direction), _) => moves.push(Move { snake, direction }),
            (_, Some(number)) if (1..=snakes).contains(&number) => snake = number - 1,
            (_, Some(_)) => {
                let snakes = count(snakes, "snake");
                return Err(bad(format!("the level has {snakes}, counted from 1")));
            }
            _ if symbol.is_whitespace() || symbol == ',' => {}
            _ => return Err(bad("use U, D, L, R or a snake's number".to_owned())),
        }
    }
    Ok(moves)
}

/// Writes moves as [`parse_moves`] reads them, with a digit wherever the snake changes.
pub fn format_moves(moves: &[Move]) -> String {
    let mut selected = 0;
    let mut text = String::new();
    for step in moves {
        if step.snake != selected {
            selected = step.snake;
            text.push_str(&(selected + 1).to_string());
        }
        text.push(step.direction.letter());
    }
    text
}
