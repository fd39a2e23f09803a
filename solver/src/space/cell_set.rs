//! Sets of cells as one word for each row, so that a whole set is shifted or combined at once.

use std::ops::{BitAnd, BitOr, Sub};

use gullet_engine::puzzle::{Board, Cell};

use super::bits::Bits;

/// What is shifted past the top or the bottom of the grid is dropped. What is shifted past its right edge
/// may stay, so the result is intersected with a set that lies in the grid.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct CellSet(Vec<u64>);

impl CellSet {
    pub fn of(board: &Board, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self::with_rows(board.height() as usize, cells)
    }

    /// A set on the same grid, with these cells alone.
    pub fn only(&self, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self::with_rows(self.0.len(), cells)
    }

    fn with_rows(rows: usize, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut rows = vec![0; rows];
        cells.into_iter().for_each(|cell| rows[cell.y as usize] |= 1 << cell.x);
        Self(rows)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.y as usize] >> cell.x & 1 == 1
    }

    pub fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(a, b)| a & b != 0)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let row = |(y, &row): (i16, &u64)| [row].each_bit().map(move |x| Cell::new(x as i16, y));
        (0..).zip(&self.0).flat_map(row)
    }

    pub fn shifted(&self, offset: (i16, i16)) -> Self {
        self.spread([offset])
    }

    /// The union of its copies at these offsets.
    pub fn spread(&self, offsets: impl IntoIterator<Item = (i16, i16)>) -> Self {
        let mut result = Self(vec![0; self.0.len()]);
        offsets.into_iter().for_each(|offset| result.add_shifted(self, offset));
        result
    }

    fn add_shifted(&mut self, other: &Self, (dx, dy): (i16, i16)) {
        let rows = self.0.iter_mut().skip(dy.max(0) as usize);
        let (right, left) = (dx.max(0) as u32, (-dx).max(0) as u32);
        for (row, from) in rows.zip(other.0.iter().skip((-dy).max(0) as usize)) {
            *row |= from.unbounded_shl(right).unbounded_shr(left);
        }
    }

    /// With the four neighbours of each cell.
    pub fn with_neighbours(&self) -> Self {
        self.spread([(0, 0), (0, -1), (0, 1), (-1, 0), (1, 0)])
    }

    /// Adds what `more` gives for it, until that is nothing new.
    pub fn closure(mut self, more: impl Fn(&Self) -> Self) -> Self {
        loop {
            let grown = more(&self) | &self;
            if grown == self {
                return self;
            }
            self = grown;
        }
    }

    fn combined(mut self, other: &Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(row, &other)| *row = operation(*row, other));
        self
    }
}

impl BitOr<&Self> for CellSet {
    type Output = Self;

    fn bitor(self, other: &Self) -> Self {
        self.combined(other, |a, b| a | b)
    }
}

impl BitAnd<&Self> for CellSet {
    type Output = Self;

    fn bitand(self, other: &Self) -> Self {
        self.combined(other, |a, b| a & b)
    }
}

impl Sub<&Self> for CellSet {
    type Output = Self;

    fn sub(self, other: &Self) -> Self {
        self.combined(other, |a, b| a & !b)
    }
}
