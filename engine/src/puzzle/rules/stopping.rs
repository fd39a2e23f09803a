//! What stops a body. To stop a fall is to hold up, so support is decided here too.

use super::turn::Turn;
use crate::puzzle::playfield::{Square, beside};
use crate::puzzle::tiles::RowSet;
use crate::puzzle::{BodyKind, BodySet, Cell, Direction, Way};

impl Turn<'_, '_> {
    /// The rows that stop such a body now.
    pub(super) fn stopping(&self, kind: BodyKind, way: Way, going: Option<Direction>) -> RowSet {
        self.sets.stopping(kind, way, going) & !self.air
    }

    /// Whether a square's tile is one of `stopping`. One with a condition stops nothing while it is covered.
    pub(super) fn stops(&self, stopping: RowSet, square: Square) -> bool {
        stopping.contains(square.row)
            && !(square.body().is_some() && self.sets.conditional.contains(square.row))
    }

    /// The first cell whose tile is one of `stopping`, and stops a body that is pushed or falls.
    #[inline(always)]
    pub(super) fn first_stop(
        &self,
        body: usize,
        direction: Direction,
        stopping: RowSet,
    ) -> Option<Cell> {
        let (cells, offset) = (self.field.cells(body), direction.offset());
        for (link, &own) in cells.iter().enumerate() {
            let cell = beside(own, offset);
            let square = self.field.square(cell);
            let slips = || square.body() == Some(body) && self.slips(body, link, cell);
            if self.stops(stopping, square) && !slips() {
                return Some(cell);
            }
        }
        None
    }

    /// Whether one cell of a body may follow the part of that body that covers `target`. Any cell of a
    /// block may, and a snake's only if that part is the next or the previous segment.
    fn slips(&self, body: usize, link: usize, target: Cell) -> bool {
        let neighbours = [link.wrapping_sub(1), link + 1].map(|it| self.field.cells(body).get(it));
        self.field.kind(body) == BodyKind::Block || neighbours.contains(&Some(&target))
    }

    /// The bodies that nothing holds up. Those that hold only each other are among them.
    pub(super) fn unsupported(&self) -> BodySet {
        let mut falling = BodySet::NONE;
        for body in 0..self.field.state.bodies.len() {
            if !self.field.cells(body).is_empty() && !self.is_held_by_a_tile(body) {
                falling.insert(body);
            }
        }
        loop {
            let before = falling;
            for body in before.iter() {
                let below =
                    |&cell| self.field.square(beside(cell, Direction::Down.offset())).body();
                if self.field.cells(body).iter().filter_map(below).any(|it| !falling.contains(it)) {
                    falling.remove(body);
                }
            }
            if falling == before || falling.is_empty() {
                return falling;
            }
        }
    }

    #[inline(always)]
    pub(super) fn is_held_by_a_tile(&self, body: usize) -> bool {
        let kind = self.field.kind(body);
        let ground = self.stopping_a_fall(kind) & !self.sets.killing[kind as usize];
        let holding = self.sets.holding & !self.air;
        let holds = |&cell: &Cell| holding.contains(self.field.square(cell).row);
        self.first_stop(body, Direction::Down, ground).is_some()
            || !holding.is_empty() && self.field.cells(body).iter().any(holds)
    }

    /// For a body with no support, the cell under it that it is lost in.
    pub(super) fn deadly_cell_below(&self, body: usize) -> Option<Cell> {
        self.first_stop(body, Direction::Down, self.stopping_a_fall(self.field.kind(body)))
    }

    fn stopping_a_fall(&self, kind: BodyKind) -> RowSet {
        self.stopping(kind, Way::Fall, Some(Direction::Down))
    }
}
