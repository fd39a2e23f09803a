//! The questions about a position that do not depend on how it is stored.

use super::{Board, BodyKind, Cell, Condition, State, Tile, TileRow};

/// A position in any form. A search answers from its packed keys, with no [`State`].
pub trait Position {
    /// The board that it is on.
    fn board(&self) -> &Board;
    /// The cells of each snake.
    fn snakes(&self) -> impl Iterator<Item = impl Iterator<Item = Cell> + Clone>;
    /// The cells of each block.
    fn blocks(&self) -> impl Iterator<Item = impl Iterator<Item = Cell>>;
    /// What a cell holds now, or `None` outside the grid.
    fn tile(&self, cell: Cell) -> Option<Tile>;

    /// The kind of body that covers a cell.
    fn cover(&self, cell: Cell) -> Option<BodyKind> {
        let snake = self.snakes().flatten().any(|at| at == cell).then_some(BodyKind::Snake);
        snake.or_else(|| self.blocks().flatten().any(|at| at == cell).then_some(BodyKind::Block))
    }

    /// The cells that keep a condition from being true.
    fn cells_failing(&self, Condition { tile, is }: Condition) -> impl Iterator<Item = Cell> {
        let cells = self.board().tested_cells(tile).iter().copied();
        cells.filter(move |&it| self.tile(it) == Some(tile) && !is.is_passed_under(self.cover(it)))
    }

    /// Whether a condition is true.
    fn meets(&self, condition: Condition) -> bool {
        self.cells_failing(condition).next().is_none()
    }

    /// Whether `airWhile` or `airUnless` makes a tile air.
    fn is_air(&self, row: &TileRow) -> bool {
        row.definition.air_while.is_some_and(|it| self.meets(it))
            || row.definition.air_unless.is_some_and(|it| !self.meets(it))
    }

    /// The conditions that the exits still wait for.
    fn exit_waits_for(&self) -> impl Iterator<Item = Condition> {
        self.board().table().exit_conditions().filter(|&it| !self.meets(it))
    }

    /// Whether the exits are open.
    fn is_exit_open(&self) -> bool {
        self.exit_waits_for().next().is_none()
    }

    /// The row of the tile at a cell, if that tile would hold up a snake directly above it and no body
    /// is in between.
    fn ground(&self, cell: Cell) -> Option<&TileRow> {
        let row = &self.board().table()[self.tile(cell)?];
        let holds = row.holds_up(BodyKind::Snake)
            && (row.is_solid() || self.cover(cell).is_none() && !self.is_air(row));
        holds.then_some(row)
    }
}

impl Position for (&Board, &State) {
    fn board(&self) -> &Board {
        self.0
    }

    fn snakes(&self) -> impl Iterator<Item = impl Iterator<Item = Cell> + Clone> {
        self.1.snakes().iter().map(|snake| snake.iter().copied())
    }

    fn tile(&self, cell: Cell) -> Option<Tile> {
        self.0.tile_in(self.1, cell)
    }

    fn blocks(&self) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        self.1.blocks().iter().map(|block| block.iter().copied())
    }
}
