//! The part of a puzzle that moves change.

use serde::{Deserialize, Serialize};

use super::{BodyKind, Cell, Tile};

/// Whether play goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Moves are accepted.
    Playing,
    /// The level is won.
    Won,
    /// The level is lost.
    Dead,
}

/// A snake or a block, by its place in the file, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Body {
    /// One of [`State::snakes`].
    Snake(usize),
    /// One of [`State::blocks`].
    Block(usize),
}

impl Body {
    /// Whether it is a snake or a block.
    pub fn kind(self) -> BodyKind {
        match self {
            Self::Snake(_) => BodyKind::Snake,
            Self::Block(_) => BodyKind::Block,
        }
    }
}

/// A position. It holds no history: no move count, facing or selected snake.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// The snakes, and then the blocks.
    pub(super) bodies: Vec<Vec<Cell>>,
    pub(super) snakes: usize,
    /// What each of `Board::changing_cells` holds. The fruit comes first.
    pub(super) tiles: Vec<Tile>,
    /// How many of those cells began with fruit.
    pub(super) fruit: usize,
    pub(super) status: Status,
}

impl State {
    /// The snakes in file order, each head first. One that has left has no cells.
    pub fn snakes(&self) -> &[Vec<Cell>] {
        &self.bodies[..self.snakes]
    }

    /// The blocks in file order. One that is lost has no cells.
    pub fn blocks(&self) -> &[Vec<Cell>] {
        &self.bodies[self.snakes..]
    }

    /// What each of the board's [changing cells](super::Board::changing_cells) holds.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// How much of the board's [fruit](super::Board::fruit) is uneaten.
    pub fn fruit_left(&self) -> usize {
        self.tiles[..self.fruit].iter().filter(|&&tile| tile != Tile::AIR).count()
    }

    /// Whether play goes on.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The cells of one body.
    pub fn cells(&self, body: Body) -> &[Cell] {
        let cells = match body {
            Body::Snake(index) => self.snakes().get(index),
            Body::Block(index) => self.blocks().get(index),
        };
        cells.map_or(&[], Vec::as_slice)
    }

    /// The bodies that are still in the level, snakes first.
    pub fn bodies(&self) -> impl Iterator<Item = Body> {
        let numbers = (0..self.bodies.len()).filter(|&number| !self.bodies[number].is_empty());
        numbers.map(|number| self.body(number))
    }

    /// The body that covers `cell`.
    pub fn body_at(&self, cell: Cell) -> Option<Body> {
        self.bodies.iter().position(|cells| cells.contains(&cell)).map(|number| self.body(number))
    }

    /// The body with this place among all bodies, snakes first.
    pub(super) fn body(&self, number: usize) -> Body {
        number.checked_sub(self.snakes).map_or(Body::Snake(number), Body::Block)
    }
}
