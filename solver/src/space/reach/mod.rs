//! Proves of a position that the bodies which are left cannot reach the exit.
//!
//! The proof depends on little: how long the snakes are, how much fruit is left, and in which region each
//! block lies, if it is not lost. That is the position's *stage*. Each stage is worked out when a search first
//! meets it, so the test of a position is a few look-ups.

mod stage;

use std::sync::OnceLock;

use gullet_engine::puzzle::{Cell, Puzzle, unsupported};

use super::bits::Bits;
use super::block_moves::{BlockMoves, Shape};
use super::cell_set::CellSet;
use super::codec::Codec;
use super::ground::Ground;
use super::terrain::Terrain;
use crate::budget::Meter;
use crate::search::unrolled;
use stage::{Stacks, Stage};

/// The work for a stage doubles with each body, and more bodies than this reach nearly anywhere.
const MOST_BODIES: usize = 8;
/// If every stage were worked out.
const MOST_BYTES: u64 = 64 << 20;

pub(super) struct Reach {
    ground: Ground,
    /// By rank, from 1.
    cells: Vec<Cell>,
    /// For each snake's slot, the stride of its length in a stage's number, and the most cells that it can have.
    snakes: Vec<(usize, usize)>,
    blocks: Vec<BlockRegions>,
    /// How many of a stage's numbers count the fruit. It is the lowest digit.
    fruit_counts: usize,
    /// How much a snake can grow by other tiles than fruit.
    other_growth: usize,
    /// By a stage's number, and then by the rank of a head, the slots of the snakes that can be there.
    stages: Vec<OnceLock<Box<[u8]>>>,
}

struct BlockRegions {
    shape: Shape,
    /// For each region, the anchors that the block can get to from it.
    onward: Vec<CellSet>,
    /// By the rank of its anchor, its region counted from 1. A lost block has 0.
    regions: Vec<u16>,
    stride: usize,
}

impl Reach {
    /// `None` if the level has too many bodies, or too many stages for the memory, or does not start at rest.
    pub fn new<const N: usize>(codec: &Codec<N>, meter: &Meter) -> Option<Self> {
        let longest = codec.snake_slots().iter().map(|slot| slot.longest).collect();
        Self::of(codec.puzzle(), &codec.terrain, longest, &codec.block_order, meter)
    }

    fn of(
        puzzle: &Puzzle,
        terrain: &Terrain,
        longest: Vec<usize>,
        block_order: &[usize],
        meter: &Meter,
    ) -> Option<Self> {
        let (board, start) = (puzzle.board(), puzzle.start());
        if start.bodies().count() > MOST_BODIES || !unsupported(board, start).is_empty() {
            return None;
        }
        let (ground, cells) = (Ground::new(board, terrain), terrain.cells_by_rank()[1..].to_vec());
        let shapes = Vec::from_iter(block_order.iter().map(|&it| Shape::of(&start.blocks()[it]).1));
        let moves = block_moves(&ground, &longest, &shapes);

        let fruit_counts = board.fruit().len() + 1;
        let mut count = fruit_counts;
        let mut stride = |values: usize| {
            let next = count.saturating_mul(values);
            std::mem::replace(&mut count, next)
        };
        let snakes = longest.into_iter().map(|longest| (stride(longest + 1), longest)).collect();
        let block = |(shape, moves): (Shape, BlockMoves)| {
            let (regions, onward): (Vec<_>, Vec<_>) = moves.regions().unzip();
            let number =
                |&cell| regions.iter().position(|it| it.contains(cell)).map_or(0, |it| it + 1);
            let regions = std::iter::once(0).chain(cells.iter().map(number)).map(|it| it as u16);
            BlockRegions {
                shape,
                regions: regions.collect(),
                stride: stride(onward.len() + 1),
                onward,
            }
        };
        let blocks = shapes.into_iter().zip(moves).map(block).collect();
        let bytes = count.saturating_mul(cells.len() + 3 * size_of::<OnceLock<Box<[u8]>>>());
        if bytes as u64 > MOST_BYTES.min(meter.bytes_left() / 16) {
            return None;
        }
        meter.take(bytes).ok()?;
        let growing_fruit = board.fruit().iter().filter_map(|&cell| board.row(cell));
        let growing_fruit = growing_fruit.filter(|row| row.definition.grows == Some(1)).count();
        Some(Self {
            other_growth: board.most_growth() - growing_fruit,
            stages: (0..count).map(|_| OnceLock::new()).collect(),
            ground,
            cells,
            snakes,
            blocks,
            fruit_counts,
        })
    }

    /// False only if the position cannot be won.
    #[inline(always)]
    pub fn allows<const N: usize>(&self, codec: &Codec<N>, key: [u64; N]) -> bool {
        let mut number = codec.fruit(key).count() as usize;
        for (slot, block) in codec.slots[codec.snakes..].iter().zip(&self.blocks) {
            number += block.stride * usize::from(block.regions[codec.rank(slot, key)]);
        }
        unrolled(
            codec.snake_slots(),
            #[inline(always)]
            |slots| {
                for (slot, (stride, _)) in slots.iter().zip(&self.snakes) {
                    number += stride * codec.length(slot.code(key));
                }
                let heads = self.stages[number].get_or_init(|| self.work_out(number));
                let is_allowed = |(snake, slot)| heads[codec.rank(slot, key)] >> snake & 1 == 1_u8;
                !heads.is_empty() && slots.iter().enumerate().all(is_allowed)
            },
        )
    }

    /// The list is empty if the stage cannot be won at all.
    #[cold]
    fn work_out(&self, number: usize) -> Box<[u8]> {
        let fruit = number % self.fruit_counts;
        let lengths = self.snakes.iter().map(|&(stride, longest)| number / stride % (longest + 1));
        let (slots, snakes): (Vec<usize>, _) = (lengths.enumerate())
            .filter(|&(_, length)| length > 0)
            .map(|(slot, length)| (slot, length + fruit + self.other_growth))
            .unzip();
        let blocks = self.blocks.iter().filter_map(|block| {
            let region = (number / block.stride % (block.onward.len() + 1)).checked_sub(1)?;
            Some((&block.shape, &block.onward[region]))
        });
        let ground = &self.ground;
        let stage = Stage { ground, has_fruit: fruit > 0, snakes, blocks: blocks.collect() };
        let stacks = Stacks::new(&stage);
        if !stacks.can_all_leave() {
            return Box::default();
        }
        // A snake that has left has the rank 0.
        let mut heads = vec![0; self.cells.len() + 1];
        heads[0] = u8::MAX;
        for (snake, slot) in slots.into_iter().enumerate() {
            let allowed = stacks.leading_to_an_exit(snake);
            for (head, &cell) in heads[1..].iter_mut().zip(&self.cells) {
                *head |= u8::from(allowed.contains(cell)) << slot;
            }
        }
        heads.into()
    }
}

/// The moves of each block, while every body is still there.
fn block_moves(ground: &Ground, longest: &[usize], shapes: &[Shape]) -> Vec<BlockMoves> {
    let fitting = Vec::from_iter(shapes.iter().map(|it| it.fitting(&ground.room)));
    let blocks = shapes.iter().zip(&fitting).collect();
    let stage = Stage { ground, has_fruit: true, snakes: longest.to_vec(), blocks };
    let stacks = Stacks::new(&stage);
    let covered = stacks.covered_by(0..longest.len() + shapes.len());
    let moves =
        |(block, shape)| BlockMoves::new(ground, shape, stacks.places_of_block(block), &covered);
    shapes.iter().enumerate().map(moves).collect()
}
