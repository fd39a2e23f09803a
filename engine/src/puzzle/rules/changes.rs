//! Tiles that become others: `whenEntered`, `whenLeft` and `whenSteppedOff`.

use super::turn::Turn;
use crate::puzzle::playfield::beside;
use crate::puzzle::{Cell, Direction, Event};

impl Turn<'_, '_> {
    /// Call this before a body enters a cell, and `change_noted_tiles` once all have moved.
    pub(super) fn note_entry(&mut self, cell: Cell) {
        let square = self.field.square(cell);
        if self.sets.changing_when_entered.contains(square.row) && square.body().is_none() {
            self.field.scratch.changing.push(cell);
        }
    }

    /// The same for every cell of a body that is about to shift.
    pub(super) fn note_entries(&mut self, body: usize, offset: (i16, i16)) {
        for link in 0..self.field.cells(body).len() {
            self.note_entry(beside(self.field.cells(body)[link], offset));
        }
    }

    /// Changes the noted tiles all at once, and judges the conditions on the result.
    pub(super) fn change_noted_tiles(&mut self) {
        if !self.field.scratch.changing.is_empty() {
            let mut cells = std::mem::take(&mut self.field.scratch.changing);
            let meal = cells.iter().copied().find(|&it| self.row(it).definition.grows.is_some());
            cells.iter().for_each(|&cell| self.field.change_tile(self.board, cell));
            cells.retain(|&cell| Some(cell) != meal);
            meal.into_iter().for_each(|cell| self.emit(|_| Event::Ate(cell)));
            if !cells.is_empty() {
                self.emit(|_| Event::Changed(cells.clone()));
            }
            cells.clear();
            self.field.scratch.changing = cells;
        }
        self.judge_conditions();
    }

    /// Adds the cells that are covered now to those that "have been covered".
    pub(super) fn note_covered_cells(&mut self) {
        if !(self.sets.changing_when_left | self.sets.changing_when_stepped_off).is_empty() {
            let field = &mut *self.field;
            field.scratch.covered.extend(field.state.bodies.iter().flatten());
        }
    }

    /// Fires `whenLeft` and `whenSteppedOff`. Says whether a tile changed.
    pub(super) fn change_tiles_left_behind(&mut self) -> bool {
        while let Some(cell) = self.field.scratch.covered.pop() {
            if self.field.square(cell).body().is_some() {
                continue;
            }
            let below = beside(cell, Direction::Down.offset());
            for (cell, rows) in
                [(cell, self.sets.changing_when_left), (below, self.sets.changing_when_stepped_off)]
            {
                let (square, changing) =
                    (self.field.square(cell), &mut self.field.scratch.changing);
                if rows.contains(square.row) && square.body().is_none() && !changing.contains(&cell)
                {
                    changing.push(cell);
                }
            }
        }
        self.note_covered_cells();
        let changes = !self.field.scratch.changing.is_empty();
        if changes {
            self.change_noted_tiles();
        }
        changes
    }
}
