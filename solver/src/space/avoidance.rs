//! Keeps a search away from the positions that meet a requirement, so that any win is a bypass.

use gullet_engine::puzzle::{Cell, Direction, Requirement, Support, Tile};

use super::{Bits, Codec, Distances};
use crate::search::{Heuristic, Rank};

/// Guides a search as usual, but counts every position that meets a requirement as lost. A `jump` is
/// met by no position, and is left to `PuzzleSpace::without_jumps`.
pub(crate) struct AvoidRequirement<'a, const N: usize> {
    codec: &'a Codec<N>,
    distances: Distances<'a, N>,
    requirement: &'a Requirement,
    /// The bits of the fruit that the requirement names, in order.
    fruit: [[u64; N]; 2],
}

impl<'a, const N: usize> AvoidRequirement<'a, N> {
    pub fn new(codec: &'a Codec<N>, requirement: &'a Requirement) -> Self {
        let fruit = [0, 1].map(|index| fruit_bit(codec, requirement.cells().nth(index)));
        Self { codec, distances: Distances::new(codec), requirement, fruit }
    }

    fn is_met(&self, key: [u64; N]) -> bool {
        let (codec, [first, second]) = (self.codec, self.fruit);
        let is_covered = |cell| codec.snake_cells(key).any(|at| at == cell);
        match *self.requirement {
            Requirement { before: Some(_), .. } => key.and(first.or(second)) == second,
            Requirement { visit: Some(cell), .. } => is_covered(cell),
            Requirement { rest_on: Some(cell), .. } => {
                key.and(first) == first && is_covered(cell.toward(Direction::Up))
            }
            Requirement { block_at: Some(cell), .. } => codec.block_cells(key).any(|at| at == cell),
            Requirement { stand_on: Some(support), .. } => self.stands_on(key, support),
            _ => false,
        }
    }

    fn stands_on(&self, key: [u64; N], support: Support) -> bool {
        let (codec, board) = (self.codec, self.codec.puzzle().board());
        codec.snake_slots().iter().any(|slot| {
            let own = || codec.snake_spots(slot.code(key)).map(|spot| codec.terrain.cell(spot));
            let below = || own().map(|cell| cell.toward(Direction::Down));
            let holds = |cell| match support {
                Support::Fruit => key.and(fruit_bit(codec, Some(cell))) != [0; N],
                Support::Block => codec.block_cells(key).any(|at| at == cell),
                Support::Snake => {
                    own().all(|at| at != cell) && codec.snake_cells(key).any(|at| at == cell)
                }
            };
            below().all(|cell| board.tile(cell) != Some(Tile::Wall)) && below().any(holds)
        })
    }
}

/// Zero where there is no fruit.
fn fruit_bit<const N: usize>(codec: &Codec<N>, cell: Option<Cell>) -> [u64; N] {
    let index = codec.puzzle().board().fruit().iter().position(|&at| Some(at) == cell);
    index.map_or([0; N], |index| codec.fruit_bit(index))
}

impl<const N: usize> Heuristic<[u64; N]> for AvoidRequirement<'_, N> {
    fn estimate(&self, key: [u64; N]) -> Option<Rank> {
        if self.is_met(key) { None } else { self.distances.estimate(key) }
    }
}
