//! The part of a puzzle that moves change.

use serde::{Deserialize, Serialize};

use super::{Cell, MAX_FRUIT};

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

/// A position. It holds no history: no move count, facing or selected snake.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub(super) snakes: Vec<Vec<Cell>>,
    pub(super) blocks: Vec<Vec<Cell>>,
    /// Bit `n` is set while `Board::fruit()[n]` is uneaten.
    fruit: [u64; MAX_FRUIT / 64],
    pub(super) status: Status,
}

impl State {
    pub(super) fn new(snakes: Vec<Vec<Cell>>, blocks: Vec<Vec<Cell>>, fruit: usize) -> Self {
        let word = |index: usize| !u64::MAX.unbounded_shl(fruit.saturating_sub(index * 64) as u32);
        Self { snakes, blocks, fruit: std::array::from_fn(word), status: Status::Playing }
    }

    pub(super) fn has_fruit(&self, index: usize) -> bool {
        self.fruit.get(index / 64).is_some_and(|word| word >> (index % 64) & 1 == 1)
    }

    pub(super) fn eat(&mut self, index: usize) {
        self.fruit[index / 64] &= !(1 << (index % 64));
    }

    /// The snakes in file order, each head first. One that has left has no cells.
    pub fn snakes(&self) -> &[Vec<Cell>] {
        &self.snakes
    }

    /// The blocks in file order. One that is lost has no cells.
    pub fn blocks(&self) -> &[Vec<Cell>] {
        &self.blocks
    }

    /// How much fruit is uneaten.
    pub fn fruit_left(&self) -> usize {
        self.fruit.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether play goes on.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The cells of one body.
    pub fn cells(&self, body: Body) -> &[Cell] {
        let cells = match body {
            Body::Snake(index) => self.snakes.get(index),
            Body::Block(index) => self.blocks.get(index),
        };
        cells.map_or(&[], Vec::as_slice)
    }

    /// The bodies that are still in the level, snakes first.
    pub fn bodies(&self) -> impl Iterator<Item = Body> {
        let snakes = (0..self.snakes.len()).map(Body::Snake);
        let blocks = (0..self.blocks.len()).map(Body::Block);
        snakes.chain(blocks).filter(|&body| !self.cells(body).is_empty())
    }

    /// The body that covers `cell`.
    pub fn body_at(&self, cell: Cell) -> Option<Body> {
        self.bodies().find(|&body| self.cells(body).contains(&cell))
    }

    pub(super) fn cells_mut(&mut self, body: Body) -> &mut Vec<Cell> {
        match body {
            Body::Snake(index) => &mut self.snakes[index],
            Body::Block(index) => &mut self.blocks[index],
        }
    }

    pub(super) fn shift(&mut self, body: Body, (dx, dy): (i16, i16)) {
        self.cells_mut(body).iter_mut().for_each(|cell| *cell = cell.shifted(dx, dy));
    }
}
