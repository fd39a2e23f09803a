//! A position as the explorers' rankings see it: where each body is, whatever the width of its key.

use gullet_engine::puzzle::Cell;

use super::bits::Bits;
use super::codec::Codec;
use super::stranded::StrandedFruit;
use crate::search::Key;

const MOST_TILE_BITS_TOLD_APART: u32 = 10;

/// A bit for each of the board's fruit.
pub(super) type FruitSet = [u64; 4];

#[derive(Clone, Default)]
pub(crate) struct Layout {
    /// Those that are left, snakes first.
    pub(super) bodies: Vec<PlacedBody>,
    snakes: usize,
    pub(super) fruit: FruitSet,
    pub(super) stranded_fruit: u32,
    pub(super) lost_blocks: usize,
    /// A hash of the fruit, the changed tiles, and the numbers of snakes and blocks.
    pub(super) stage: u64,
    /// These two are for the caller to fill, if it has a use for them.
    pub(super) bound: u32,
    pub(super) tiles_to_change: u32,
}

#[derive(Clone)]
pub(super) struct PlacedBody {
    /// For a block, the first slot that has its shape.
    pub slot: usize,
    /// Of a snake. A block has 0.
    pub length: usize,
    /// Of its head or first cell.
    pub cell: Cell,
    pub rank: usize,
    /// Of its kind and its cell.
    pub hash: u64,
    /// A hash of all its cells.
    pub pose: u64,
    /// Two bits for the direction of each of a snake's first links, from the head.
    pub path: u64,
    pub has_moved: bool,
}

impl PlacedBody {
    /// A hash of a place, and of its length or its shape.
    pub fn hash_at(&self, x: i16, y: i16) -> u64 {
        let kind = (self.slot << 16 | self.length) as u64;
        [kind << 32 | u64::from(x as u16) << 16 | u64::from(y as u16)].mix()
    }
}

impl Layout {
    pub(super) fn snakes(&self) -> &[PlacedBody] {
        &self.bodies[..self.snakes]
    }

    pub(super) fn blocks(&self) -> &[PlacedBody] {
        &self.bodies[self.snakes..]
    }
}

pub(super) struct LayoutReader<'a, const N: usize> {
    codec: &'a Codec<N>,
    stranded: Option<StrandedFruit>,
    /// By rank.
    cells: Vec<Cell>,
}

impl<'a, const N: usize> LayoutReader<'a, N> {
    pub fn new(codec: &'a Codec<N>) -> Self {
        Self { codec, stranded: StrandedFruit::new(codec), cells: codec.terrain.cells_by_rank() }
    }

    /// A body has moved if the parent has none like it in that place.
    pub fn read(&self, parent: [u64; N], key: [u64; N], layout: &mut Layout) {
        let codec = self.codec;
        layout.bodies.clear();
        layout.snakes = 0;
        for (index, slot) in codec.slots.iter().enumerate() {
            let rank = codec.rank(slot, key);
            if rank == 0 {
                continue;
            }
            let (length, pose, has_moved) = if index < codec.snakes {
                layout.snakes += 1;
                let code = slot.code(key);
                let has_moved = codec.snake_slots().iter().all(|it| it.code(parent) != code);
                (codec.length(code), code.mix(), has_moved)
            } else {
                let alike = codec.slots[slot.first_alike..].iter();
                let mut alike = alike.take_while(|it| it.first_alike == slot.first_alike);
                let pose = [(slot.first_alike as u64) << 32 | rank as u64].mix();
                (0, pose, alike.all(|it| codec.rank(it, parent) != rank))
            };
            let path = if length == 0 { 0 } else { key.word_at(slot.shift + codec.rank_bits) };
            let (slot, cell) = (slot.first_alike, self.cells[rank]);
            let mut body = PlacedBody { slot, length, cell, rank, hash: 0, pose, path, has_moved };
            body.hash = body.hash_at(cell.x, cell.y);
            layout.bodies.push(body);
        }
        let fruit = codec.fruit(key);
        layout.fruit = Bits::ZERO;
        layout.fruit.iter_mut().rev().zip(fruit.iter().rev()).for_each(|(to, from)| *to = *from);
        layout.stranded_fruit = self.stranded.as_ref().map_or(0, |it| it.count(codec, key));
        layout.lost_blocks = codec.slots.len() - codec.snakes - layout.blocks().len();
        // Among much fruit, hardly two positions have eaten the same.
        let eaten = if self.stranded.is_some() { fruit.count().into() } else { fruit.mix() };
        // So it is with many other cells that can change, such as a bank of dirt.
        let tiles = key.and(codec.tile_mask);
        let changed = match codec.tile_mask.count() {
            0 => 0,
            1..=MOST_TILE_BITS_TOLD_APART => tiles.mix(),
            _ => [u64::from(tiles.count())].mix(),
        };
        layout.stage = [eaten ^ changed, layout.snakes as u64, layout.lost_blocks as u64].mix();
    }
}
