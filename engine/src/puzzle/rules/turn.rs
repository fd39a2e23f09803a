//! A move in progress, with the steps that all rule sets share.

use crate::puzzle::tiles::{RowSet, RowSets};
use crate::puzzle::{
    Board, Cell, Death, Event, Move, Observer, Playfield, Position, Status, TileRow,
};

pub(super) struct Turn<'a, 'o> {
    pub board: &'a Board,
    pub sets: &'a RowSets,
    pub field: &'a mut Playfield,
    pub observer: Option<&'a mut (dyn Observer + 'o)>,
    /// The rows that a condition makes air, as last judged.
    pub air: RowSet,
    /// Whether the observer believes the exits to be open.
    was_exit_open: bool,
}

impl<'a, 'o> Turn<'a, 'o> {
    pub fn new(
        board: &'a Board,
        field: &'a mut Playfield,
        observer: Option<&'a mut (dyn Observer + 'o)>,
    ) -> Self {
        let was_exit_open = observer.is_some() && (board, &*field).is_exit_open();
        let (sets, air) = (&board.table().sets, rows_of_air(board, field));
        Self { board, sets, field, observer, air, was_exit_open }
    }

    pub fn emit(&mut self, event: impl FnOnce(&Playfield) -> Event) {
        if let Some(observer) = &mut self.observer {
            observer.notice(event(self.field), &self.field.state);
        }
    }

    /// The row of the tile that a cell holds now.
    pub fn row(&self, cell: Cell) -> &'a TileRow {
        &self.board.table().rows()[usize::from(self.field.square(cell).row)]
    }

    /// Judges the conditions again. It is called whenever a body or a tile has changed, so a condition is
    /// always judged on the position just before the step, jump or drop that it decides.
    pub fn judge_conditions(&mut self) {
        let was_air = std::mem::replace(&mut self.air, rows_of_air(self.board, self.field));
        if self.observer.is_none() {
            return;
        }
        for row in (self.air & !was_air | was_air & !self.air).rows() {
            let (tile, is_air) =
                (self.board.table().rows()[usize::from(row)].tile, self.air.contains(row));
            self.emit(|_| Event::Switched { tile, is_air });
        }
        let is_open = self.is_exit_open();
        if std::mem::replace(&mut self.was_exit_open, is_open) != is_open {
            self.emit(|_| if is_open { Event::ExitOpened } else { Event::ExitShut });
        }
    }

    /// How much longer a snake gets by stepping into a cell.
    pub fn growth(&self, cell: Cell) -> isize {
        let is_air = self.air.contains(self.field.square(cell).row);
        self.row(cell).definition.grows.filter(|_| !is_air).unwrap_or(0).into()
    }

    /// Puts the head on `ahead`, and lets the rest follow.
    pub fn advance(&mut self, Move { snake, direction }: Move, ahead: Cell) {
        let length = self.field.cells(snake).len().saturating_add_signed(self.growth(ahead));
        self.field.move_body(snake, |cells| {
            let last = cells.iter_mut().fold(ahead, |next, cell| std::mem::replace(cell, next));
            cells.resize(length, last);
        });
        self.emit(|_| Event::Moved { snake, direction });
    }

    #[inline(always)]
    pub fn is_on_open_exit(&self, snake: usize) -> bool {
        let is_exit = |&head: &Cell| self.sets.exits.contains(self.field.square(head).row);
        self.field.cells(snake).first().is_some_and(is_exit) && self.is_exit_open()
    }

    #[cold]
    fn is_exit_open(&self) -> bool {
        (self.board, &*self.field).is_exit_open()
    }

    /// What a body that has entered this deadly cell has met.
    pub fn death_at(&self, cell: Cell) -> Death {
        self.board.tile_in(&self.field.state, cell).map_or(Death::Void, Death::Tile)
    }

    pub fn die(&mut self, snake: usize, cause: Death) {
        self.field.state.status = Status::Dead;
        self.emit(|_| Event::Died { snake, cause });
    }

    pub fn win(&mut self) {
        self.field.state.status = Status::Won;
        self.emit(|_| Event::Won);
    }

    pub fn is_over(&self) -> bool {
        self.field.state.status != Status::Playing
    }
}

fn rows_of_air(board: &Board, field: &Playfield) -> RowSet {
    let table = board.table();
    let is_air = |&row: &u8| (board, field).is_air(&table.rows()[usize::from(row)]);
    table.sets.conditional.rows().filter(is_air).fold(RowSet::NONE, |all, it| all | RowSet::of(it))
}
