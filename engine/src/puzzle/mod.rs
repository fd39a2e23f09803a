//! The gravity puzzle: its files, its fixed [`Board`], its changing [`State`] and its rules.

mod board;
mod building;
mod event;
mod file;
mod game;
mod moves;
mod rules;
mod state;
mod tile;

use std::collections::BTreeMap;

pub use crate::geometry::{Cell, Direction};
pub use board::{Board, Rules};
pub use building::BadPuzzle;
pub use event::{BlockedJump, Death, Event, Observer, Refusal};
pub(crate) use file::place_of_tile;
pub use file::{BodyKind, Design, Material, Position, PuzzleFile, Requirement, Support};
pub use game::Game;
pub use moves::{BadMoves, Move, format_moves, parse_moves};
pub use rules::step;
pub use state::{Body, State, Status};
pub use tile::Tile;

/// The most columns, and the most rows, of a grid.
pub const MAX_SIDE: usize = 64;
/// The most fruit in a level.
pub(crate) const MAX_FRUIT: usize = 256;
/// The most snakes in a level.
pub const MAX_SNAKES: usize = 9;
/// The most blocks in a level.
pub const MAX_BLOCKS: usize = 64;
/// The most cells in a snake that has eaten every fruit.
pub(crate) const MAX_SNAKE_CELLS: usize = 512;

/// A level that has passed every check of its file. It is serialised as such a file.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(into = "PuzzleFile", try_from = "PuzzleFile")]
pub struct Puzzle {
    board: Board,
    start: State,
    facing: Option<Direction>,
    materials: BTreeMap<Cell, Material>,
}

impl Puzzle {
    /// What never changes.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The position before the first move.
    pub fn start(&self) -> &State {
        &self.start
    }

    /// Where the first snake looks before it has moved, if the file says.
    pub fn facing(&self) -> Option<Direction> {
        self.facing
    }

    /// The same without materials or a facing. Two puzzles play alike if these are equal.
    pub fn without_look(&self) -> Self {
        let (board, start) = (self.board.clone(), self.start.clone());
        Self { board, start, facing: None, materials: BTreeMap::new() }
    }

    /// The look of the wall at `cell`.
    pub fn material(&self, cell: Cell) -> Material {
        self.materials.get(&cell).copied().unwrap_or_default()
    }
}
