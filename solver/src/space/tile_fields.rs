//! The part of a key that holds the cells that can change.
//!
//! Each such cell has a field, which numbers the tile that it holds among those that it can hold. The
//! fruit's fields are the highest, and are one bit each, which is set while the fruit is uneaten.

use gullet_engine::puzzle::{Board, Tile};

use super::bits::Bits;

#[derive(Clone)]
struct TileField {
    shift: u32,
    mask: u64,
    /// Which of the lists of stages gives its tile for each value.
    stages: usize,
}

#[derive(Clone)]
pub(super) struct TileFields {
    /// In the order of `Board::changing_cells`.
    fields: Vec<TileField>,
    /// Cells that start alike share a list of stages.
    stages: Vec<Vec<Tile>>,
    /// Where the fruit's fields begin.
    pub fruit_shift: u32,
}

impl TileFields {
    pub fn new(board: &Board, shift: u32) -> Self {
        let table = board.table();
        let rows: Vec<_> = table.rows().iter().filter(|row| row.becomes().is_some()).collect();
        let mut stages: Vec<Vec<Tile>> = rows.iter().map(|row| table.stages(row.tile)).collect();
        rows.iter().zip(&mut stages).filter(|it| it.0.is_food()).for_each(|it| it.1.reverse());
        let field = |&cell| {
            let index = rows.iter().position(|row| Some(row.tile) == board.tile(cell)).unwrap_or(0);
            TileField {
                shift,
                mask: stages[index].len().next_power_of_two() as u64 - 1,
                stages: index,
            }
        };
        let mut fields: Vec<TileField> = board.changing_cells().iter().map(field).collect();
        let (fruit, others) = fields.split_at_mut(board.fruit().len());
        let lay_out = |fields: &mut [TileField], first: u32| {
            fields.iter_mut().fold(first, |shift, field| {
                field.shift = shift;
                shift + field.mask.count_ones()
            })
        };
        let fruit_shift = lay_out(others, shift);
        lay_out(fruit, fruit_shift);
        Self { fields, stages, fruit_shift }
    }

    /// How wide all of a board's fields are.
    pub fn bits(board: &Board) -> u32 {
        let others = board.changing_cells()[board.fruit().len()..].iter();
        let bits =
            others.filter_map(|&cell| board.tile(cell)).map(|it| board.table().stage_bits(it));
        board.fruit().len() as u32 + bits.sum::<u32>()
    }

    /// What one of the board's changing cells holds.
    pub fn tile<const N: usize>(&self, key: &[u64; N], index: usize) -> Tile {
        let field = &self.fields[index];
        self.stages[field.stages][(key.word_at(field.shift) & field.mask) as usize]
    }

    /// Makes one of them hold a tile.
    pub fn set_tile<const N: usize>(&self, key: &mut [u64; N], index: usize, tile: Tile) {
        let field = &self.fields[index];
        let stage = self.stages[field.stages].iter().position(|&it| it == tile).unwrap_or(0);
        let flipped = (key.word_at(field.shift) ^ stage as u64) & field.mask;
        *key = key.xor(<[u64; N]>::of(flipped).up(field.shift));
    }

    /// The place among the changing cells of the one whose field has this bit of a key.
    pub fn owner(&self, bit: u32, fruit: usize) -> usize {
        match bit.checked_sub(self.fruit_shift) {
            Some(index) => index as usize,
            None => fruit + self.fields[fruit..].partition_point(|field| field.shift <= bit) - 1,
        }
    }
}
