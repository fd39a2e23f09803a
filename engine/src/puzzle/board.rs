//! The part of a puzzle that no move changes.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Cell, State, Tile};

/// The rules that a puzzle is played by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Rules {
    /// 404 Snake: one snake, which can step onto spikes.
    #[default]
    Classic,
    /// Snakebird: several snakes, blocks, portals and water.
    Snakebird,
}

/// The grid of a puzzle, and the rules that it is played by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    width: i16,
    height: i16,
    tiles: Vec<Tile>,
    fruit: Vec<Cell>,
    portals: Option<[Cell; 2]>,
}

impl Board {
    /// `rows` are equally long, and within the limits.
    pub(super) fn new(rules: Rules, rows: &[Vec<Tile>]) -> Self {
        let (width, height) = (rows.first().map_or(0, Vec::len) as i16, rows.len() as i16);
        let tiles = rows.concat();
        let mut board = Self { rules, width, height, tiles, fruit: Vec::new(), portals: None };
        board.fruit = board.find(Tile::Fruit).collect();
        board.portals = board.find(Tile::Portal).collect::<Vec<_>>().try_into().ok();
        board
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The number of columns.
    pub fn width(&self) -> i16 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> i16 {
        self.height
    }

    /// The tile as it is at the start, or `None` outside the grid.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        let inside = (0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y);
        inside.then(|| self.tiles[(cell.y * self.width + cell.x) as usize])
    }

    /// The tile as it is in `state`, where eaten fruit is air.
    pub fn tile_in(&self, state: &State, cell: Cell) -> Option<Tile> {
        self.tile(cell).map(|tile| match tile {
            Tile::Fruit if !state.has_fruit(self.fruit_index(cell)) => Tile::Air,
            _ => tile,
        })
    }

    /// Every cell with its tile, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        (0..).map(|i| Cell::new(i % self.width, i / self.width)).zip(self.tiles.iter().copied())
    }

    /// The cells that hold `tile` at the start, row by row.
    pub fn find(&self, tile: Tile) -> impl Iterator<Item = Cell> {
        self.tiles().filter(move |&(_, held)| held == tile).map(|(cell, _)| cell)
    }

    /// Where the fruit starts, row by row.
    pub fn fruit(&self) -> &[Cell] {
        &self.fruit
    }

    /// The two portals, if the level has them.
    pub fn portals(&self) -> Option<[Cell; 2]> {
        self.portals
    }

    /// The place in [`fruit`](Self::fruit) of the one at `cell`.
    pub(super) fn fruit_index(&self, cell: Cell) -> usize {
        self.fruit.partition_point(|fruit| (fruit.y, fruit.x) < (cell.y, cell.x))
    }
}
