//! Keeps a search away from the positions that meet a requirement, so that any win is a bypass.

use gullet_engine::puzzle::{Cell, Position, Requirement, Tile};

use super::{Bits, Codec, Distances};
use crate::search::{Heuristic, Rank};

/// Guides a search as usual, but counts every position that meets a requirement as lost. A `jump` is
/// met by no position, and is left to `PuzzleSpace::without_jumps`.
pub(crate) struct AvoidRequirement<'a, const N: usize> {
    codec: &'a Codec<N>,
    distances: Distances<'a, N>,
    requirement: &'a Requirement,
}

impl<'a, const N: usize> AvoidRequirement<'a, N> {
    pub fn new(codec: &'a Codec<N>, requirement: &'a Requirement) -> Self {
        Self { codec, distances: Distances::new(codec), requirement }
    }
}

impl<const N: usize> Heuristic<[u64; N]> for AvoidRequirement<'_, N> {
    fn estimate(&self, key: [u64; N]) -> Option<Rank> {
        let codec = self.codec;
        let is_met =
            self.requirement.is_met_in(codec.puzzle().board(), &PackedPosition { codec, key });
        if is_met { None } else { self.distances.estimate(key) }
    }
}

struct PackedPosition<'a, const N: usize> {
    codec: &'a Codec<N>,
    key: [u64; N],
}

impl<const N: usize> Position for PackedPosition<'_, N> {
    fn snakes(&self) -> impl Iterator<Item = impl Iterator<Item = Cell> + Clone> {
        let Self { codec, key } = *self;
        let spots = codec.snake_slots().iter().map(move |slot| codec.snake_spots(slot.code(key)));
        spots.map(move |spots| spots.map(move |spot| codec.terrain.cell(spot)))
    }

    fn has_block(&self, cell: Cell) -> bool {
        self.codec.block_cells(self.key).any(|at| at == cell)
    }

    fn has_fruit(&self, cell: Cell) -> bool {
        let board = self.codec.puzzle().board();
        let index = || board.fruit().iter().position(|&at| at == cell);
        board.tile(cell) == Some(Tile::Fruit)
            && index().is_some_and(|index| self.key.and(self.codec.fruit_bit(index)) != [0; N])
    }
}
