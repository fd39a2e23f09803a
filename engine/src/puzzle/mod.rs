//! The gravity puzzle: its files, its fixed [`Board`], its changing [`State`] and its rules.

mod board;
mod building;
mod event;
mod file;
mod game;
mod moves;
mod playfield;
mod position;
mod rules;
mod sequence;
mod state;
mod tiles;

use std::collections::BTreeMap;

pub use crate::format::{MAX_SNAKES, parse_colour};
pub use crate::geometry::{Cell, Direction};
pub use board::{Board, Rules};
pub use building::BadPuzzle;
pub use event::{BlockedJump, Death, Event, JumpObstacle, Observer, Refusal};
pub(crate) use file::place_of_tile;
pub use file::{ChangedTile, Design, Material, Place, PuzzleFile, Requirement, Support, Waypoint};
pub use game::Game;
pub use moves::{BadMoves, Move, format_moves, parse_moves};
pub use playfield::{BodySet, Playfield};
pub use position::Position;
pub use rules::{step, unsupported};
pub use sequence::Sequence;
pub use state::{Body, State, Status};
pub(crate) use tiles::ready_made;
pub use tiles::{
    BUILT_IN_TILES, BodyKind, BuiltInTile, Condition, MAX_DEFINED_TILES, Test, Tile,
    TileDefinition, TileDefinitions, TileLook, TileRow, TileStyle, TileTable, Trigger, Way,
    ready_made_tiles,
};

/// The most columns, and the most rows, of a grid.
pub const MAX_SIDE: usize = 64;
/// The most fruit in a level.
pub(crate) const MAX_FRUIT: usize = 256;

/// The most blocks in a level.
pub const MAX_BLOCKS: usize = 64;
/// The most cells in a snake that has eaten every fruit.
pub(crate) const MAX_SNAKE_CELLS: usize = 512;

/// The most bits that the shapes of the snakes and the cells that can change may take in a position. It is
/// what the most snakes, at their longest, and the most fruit take.
pub(crate) const MAX_POSITION_BITS: usize = MAX_SNAKES * 2 * MAX_SNAKE_CELLS + MAX_FRUIT;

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

    /// The same without materials, a facing, or its tiles' looks. Two puzzles play alike, and get the same
    /// messages, if these are equal.
    pub fn without_look(&self) -> Self {
        let plain = |row: &TileRow| {
            (row.tile, TileDefinition { name: Some(row.name().into()), ..row.definition.rules() })
        };
        let table = TileTable::new(&self.board.table().defined().iter().map(plain).collect());
        let (board, start) = (self.board.with_table(table), self.start.clone());
        Self { board, start, facing: None, materials: BTreeMap::new() }
    }

    /// The look of the wall at `cell`.
    pub fn material(&self, cell: Cell) -> Material {
        self.materials.get(&cell).copied().unwrap_or_default()
    }
}
