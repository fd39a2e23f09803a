//! Tiles and bodies that may or may not make a valid puzzle, in a form that is quick to change.

use std::sync::Arc;

use gullet_engine::puzzle::{
    BodyKind, Cell, Direction, Puzzle, PuzzleFile, Rules, Tile, TileRow, TileTable,
};

#[derive(Clone, PartialEq)]
pub(super) struct Layout {
    pub table: Arc<TileTable>,
    pub rows: Vec<Vec<Tile>>,
    /// The snakes, and then the blocks.
    pub bodies: Vec<Vec<Cell>>,
    pub snakes: usize,
}

impl Layout {
    pub fn of(file: &PuzzleFile) -> Self {
        let row = |row: &String| {
            row.chars().filter_map(|it| Tile::from_symbol(it, &file.tiles)).collect()
        };
        let snakes: Vec<_> = file.snake.iter().chain(&file.snakes).cloned().collect();
        Self {
            table: file.table(),
            rows: file.grid.iter().map(row).collect(),
            snakes: snakes.len(),
            bodies: [snakes, file.blocks.clone()].concat(),
        }
    }

    pub fn size(&self) -> [i16; 2] {
        [self.rows[0].len() as i16, self.rows.len() as i16]
    }

    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.rows.get(cell.y as usize)?.get(cell.x as usize).copied()
    }

    pub fn row(&self, cell: Cell) -> Option<&TileRow> {
        self.tile(cell).map(|tile| &self.table[tile])
    }

    pub fn is_ground(&self, cell: Cell) -> bool {
        self.row(cell).is_some_and(|row| row.is_ground)
    }

    pub fn set(&mut self, cell: Cell, tile: Tile) {
        self.rows[cell.y as usize][cell.x as usize] = tile;
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let [width, height] = self.size();
        (0..height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
    }

    pub fn find(&self, tile: Tile) -> impl Iterator<Item = Cell> {
        self.cells().filter(move |&cell| self.tile(cell) == Some(tile))
    }

    pub fn body_at(&self, cell: Cell) -> Option<usize> {
        self.bodies.iter().position(|body| body.contains(&cell))
    }

    pub fn blocks(&self) -> &[Vec<Cell>] {
        &self.bodies[self.snakes..]
    }

    /// Whether a tile or another body is directly under a body. This only guides where a body is dropped.
    /// The engine has the last word on whether the level is at rest.
    pub fn is_held(&self, body: usize) -> bool {
        let kind = if body < self.snakes { BodyKind::Snake } else { BodyKind::Block };
        self.bodies[body].iter().map(|cell| cell.toward(Direction::Down)).any(|below| {
            self.row(below).is_some_and(|row| row.holds_up(kind))
                || self.body_at(below).is_some_and(|other| other != body)
        })
    }

    /// The same with another tile at these cells.
    pub fn with(&self, cells: impl IntoIterator<Item = Cell>, tile: Tile) -> Self {
        let mut changed = self.clone();
        cells.into_iter().for_each(|cell| changed.set(cell, tile));
        changed
    }

    pub fn puzzle(&self, rules: Rules) -> Option<Puzzle> {
        let (snakes, blocks) = self.bodies.split_at(self.snakes);
        Puzzle::new(rules, &self.table, &self.rows, snakes.to_vec(), blocks.to_vec()).ok()
    }

    /// How many cells look different, with this one seen as it is or in a mirror.
    pub fn difference(&self, other: &Self, is_mirrored: bool) -> usize {
        let look = |it: &Self, cell| (it.tile(cell), it.body_at(cell).map(|body| body < it.snakes));
        let differs = |&cell: &Cell| {
            let x = if is_mirrored { self.size()[0] - 1 - cell.x } else { cell.x };
            look(self, Cell::new(x, cell.y)) != look(other, cell)
        };
        self.cells().filter(differs).count()
    }
}
