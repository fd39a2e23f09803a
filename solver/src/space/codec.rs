//! How a position is packed into a key.
//!
//! A key holds a *slot* for each body, and above those a field for each cell that can change. So what changes
//! least often is highest, and sorted keys have much in common. A slot holds the body's
//! *code*: in its low bits the rank of its anchor among the cells that a body can cover, and above
//! those, for a snake, two bits for the direction of each further segment and then a 1 that marks
//! the length. A body that is gone has the code 0. Snakes are sorted by code, as are blocks of one
//! shape, so positions that differ only by swapping such bodies have one key. Every field is only
//! as wide as this level needs.

use gullet_engine::puzzle::{Cell, Direction, MAX_BLOCKS, MAX_SNAKES, Move, Puzzle, State};

use super::bits::Bits;
use super::terrain::{Plane, Spot, Terrain, Tiles, WALL, room_count};
use super::tile_fields::TileFields;
use crate::search::{Choice, unrolled};

#[derive(Clone)]
pub(super) struct Slot<const N: usize> {
    pub shift: u32,
    pub mask: [u64; N],
    /// For a block, its cells as steps from its anchor.
    pub shape: Vec<Spot>,
    /// The most cells that the body in this slot can have.
    pub longest: usize,
    /// The first slot whose body can swap places with this one's.
    pub first_alike: usize,
}

impl<const N: usize> Slot<N> {
    #[inline(always)]
    pub fn code(&self, key: [u64; N]) -> [u64; N] {
        key.down(self.shift).and(self.mask)
    }
}

/// Packs and unpacks the positions of one puzzle, in keys of `N` words.
#[derive(Clone)]
pub(crate) struct Codec<const N: usize> {
    puzzle: Puzzle,
    pub(super) terrain: Terrain,
    /// Snakes first, then blocks.
    pub(super) slots: Vec<Slot<N>>,
    pub(super) snakes: usize,
    pub(super) rank_bits: u32,
    pub(super) ranks: Plane<u16>,
    spots: Plane<u16>,
    pub(super) tile_fields: TileFields,
    pub(super) fruit_mask: [u64; N],
    /// The bits of the other cells that can change.
    pub(super) tile_mask: [u64; N],
    /// The bits of all the blocks' slots.
    pub(super) block_mask: [u64; N],
    /// A sorting network: swapping each of these pairs if out of order sorts the blocks' codes.
    swaps: Vec<[u8; 2]>,
    /// The file's index of the block that each block slot is first filled from.
    pub(super) block_order: Vec<usize>,
    /// How many of a key's bits it uses.
    pub(super) bits: u32,
}

/// A codec's planes with no puzzle in them. They are as large as the largest board, so filling new
/// ones takes longer than a tiny search.
pub(super) struct BlankPlanes {
    flags: Plane<Tiles>,
    ranks: Plane<u16>,
    spots: Plane<u16>,
}

impl Default for BlankPlanes {
    fn default() -> Self {
        Self { flags: Plane::filled(WALL), ranks: Plane::filled(0), spots: Plane::filled(0) }
    }
}

fn rank_bits(puzzle: &Puzzle) -> u32 {
    room_count(puzzle).max(1).ilog2() + 1
}

/// The most cells in each snake slot. Codes sort by length, so no slot outgrows its first snake by
/// more than all the fruit.
fn longest_snakes(puzzle: &Puzzle) -> Vec<usize> {
    let fruit = puzzle.board().most_growth();
    let mut lengths: Vec<usize> = puzzle.start().snakes().iter().map(|s| s.len() + fruit).collect();
    lengths.sort_unstable();
    lengths
}

fn path_bits(length: usize) -> u32 {
    2 * length as u32 - 1
}

/// How wide this puzzle's keys are.
pub(crate) fn key_bits(puzzle: &Puzzle) -> u32 {
    let paths: u32 = longest_snakes(puzzle).into_iter().map(path_bits).sum();
    let anchors = puzzle.start().bodies().count() as u32 * rank_bits(puzzle);
    TileFields::bits(puzzle.board()) + anchors + paths
}

impl<const N: usize> Codec<N> {
    pub(super) fn new(puzzle: &Puzzle, planes: BlankPlanes) -> Self {
        let BlankPlanes { flags, mut ranks, mut spots } = planes;
        let terrain = Terrain::new(puzzle, flags);
        for (rank, spot) in (1..).zip(terrain.room()) {
            (ranks[spot], spots[rank]) = (rank as u16, spot as u16);
        }
        let blocks = puzzle.start().blocks();
        let block_order = order_by_shape(&terrain, blocks);

        let rank_bits = rank_bits(puzzle);
        let snakes = longest_snakes(puzzle).into_iter().map(|n| (n, path_bits(n), Vec::new()));
        let blocks = block_order.iter().map(|&b| (blocks[b].len(), 0, shape(&terrain, &blocks[b])));
        let (mut used, mut slots) = (0, Vec::<Slot<N>>::new());
        for (longest, path_bits, shape) in snakes.chain(blocks) {
            let first_alike = slots.iter().position(|it| it.shape == shape).unwrap_or(slots.len());
            let mask = Bits::ones(rank_bits + path_bits);
            slots.push(Slot { shift: used, mask, shape, longest, first_alike });
            used += rank_bits + path_bits;
        }

        let blocks = &slots[puzzle.start().snakes().len()..];
        let alike = |a: usize, b: usize| blocks[a].shape == blocks[b].shape;
        let insertion = |last| (0..last).rev().take_while(move |&earlier| alike(earlier, last));
        let tile_fields = TileFields::new(puzzle.board(), used);
        let fruit_shift = tile_fields.fruit_shift;
        let bits = fruit_shift + terrain.fruit.len() as u32;
        Self {
            puzzle: puzzle.clone(),
            snakes: puzzle.start().snakes().len(),
            block_mask: blocks
                .iter()
                .map(|slot| slot.mask.up(slot.shift))
                .fold(Bits::ZERO, Bits::or),
            swaps: (0..blocks.len()).flat_map(insertion).map(|i| [i as u8, i as u8 + 1]).collect(),
            fruit_mask: <[u64; N]>::ones(terrain.fruit.len() as u32).up(fruit_shift),
            tile_mask: <[u64; N]>::ones(fruit_shift - used).up(used),
            tile_fields,
            terrain,
            slots,
            rank_bits,
            ranks,
            spots,
            block_order,
            bits,
        }
    }

    /// Wipes only the part of its planes that this puzzle used.
    pub(super) fn into_planes(self) -> BlankPlanes {
        let used = self.terrain.spot_count();
        let mut planes =
            BlankPlanes { flags: self.terrain.flags, ranks: self.ranks, spots: self.spots };
        planes.flags.first_mut(used).fill(WALL);
        planes.ranks.first_mut(used).fill(0);
        planes.spots.first_mut(used).fill(0);
        planes
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Bit `n` is set while `Board::fruit()[n]` is uneaten.
    #[inline(always)]
    pub fn fruit(&self, key: [u64; N]) -> [u64; N] {
        key.and(self.fruit_mask).down(self.tile_fields.fruit_shift)
    }

    /// The bit of a key that stands for `Board::fruit()[index]`.
    pub fn fruit_bit(&self, index: usize) -> [u64; N] {
        <[u64; N]>::of(1).up(self.tile_fields.fruit_shift + index as u32)
    }

    /// The heads of the snakes that have not left.
    pub fn heads(&self, key: [u64; N]) -> impl Iterator<Item = Cell> {
        let anchors = self.snake_slots().iter().map(move |slot| self.anchor(self.rank(slot, key)));
        anchors.filter(|&spot| spot != 0).map(|spot| self.terrain.cell(spot))
    }

    /// Every cell of those snakes.
    pub fn snake_cells(&self, key: [u64; N]) -> impl Iterator<Item = Cell> {
        let spots =
            self.snake_slots().iter().flat_map(move |slot| self.snake_spots(slot.code(key)));
        spots.map(|spot| self.terrain.cell(spot))
    }

    /// The cells of each block.
    pub fn blocks(&self, key: [u64; N]) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        self.slots[self.snakes..].iter().map(move |slot| {
            let anchor = self.anchor(self.rank(slot, key));
            let shape = if anchor == 0 { &[] } else { &slot.shape[..] };
            shape.iter().map(move |step| self.terrain.cell(anchor + step))
        })
    }

    /// From the head. A snake that has left has none.
    #[inline(always)]
    pub(super) fn snake_spots(
        &self,
        code: [u64; N],
    ) -> impl ExactSizeIterator<Item = Spot> + Clone {
        let mut spot = self.anchor(self.rank_at(0, code));
        (0..self.length(code) as u32).map(move |link| {
            let next =
                spot + self.terrain.steps[code.word_at(self.rank_bits + 2 * link) as usize % 4];
            std::mem::replace(&mut spot, next)
        })
    }

    /// How many cells the snake with this code has.
    #[inline(always)]
    pub(super) fn length(&self, code: [u64; N]) -> usize {
        if code == [0; N] { 0 } else { (code.top() - self.rank_bits) as usize / 2 + 1 }
    }

    #[inline(always)]
    pub(super) fn snake_slots(&self) -> &[Slot<N>] {
        &self.slots[..self.snakes]
    }

    /// The rank of a body's anchor, which is 0 once it is gone.
    #[inline(always)]
    pub(super) fn rank(&self, slot: &Slot<N>, key: [u64; N]) -> usize {
        self.rank_at(slot.shift, key)
    }

    #[inline(always)]
    fn rank_at(&self, shift: u32, key: [u64; N]) -> usize {
        key.word_at(shift) as usize & ((1 << self.rank_bits) - 1)
    }

    /// A snake's head or a block's first cell, or 0 for a body that is gone.
    #[inline(always)]
    pub(super) fn anchor(&self, rank: usize) -> Spot {
        self.spots[rank as Spot].into()
    }

    #[inline(always)]
    pub(super) fn encode(&self, path: [u64; N], anchor: Spot) -> [u64; N] {
        path.up(self.rank_bits).or(Bits::of(self.ranks[anchor].into()))
    }

    /// The snakes' part of a key, from the code for each of their slots in any order.
    #[inline(always)]
    pub(super) fn pack_snakes(&self, code: impl Fn(usize) -> [u64; N]) -> [u64; N] {
        unrolled(
            self.snake_slots(),
            #[inline(always)]
            |slots| {
                let mut codes = [Bits::ZERO; MAX_SNAKES];
                for last in 0..slots.len().min(MAX_SNAKES) {
                    codes[last] = code(last);
                    (0..last).rev().for_each(|first| order(&mut codes, first, first + 1));
                }
                let placed = slots.iter().zip(codes).map(|(slot, code)| code.up(slot.shift));
                placed.fold(Bits::ZERO, Bits::or)
            },
        )
    }

    /// The blocks' part of a key, from the anchor for each of their slots, or 0.
    #[inline(always)]
    pub(super) fn pack_blocks(&self, anchor: impl Fn(usize) -> Spot) -> [u64; N] {
        let (mut ranks, mut key) = ([0; MAX_BLOCKS], [0; N]);
        for (rank, slot) in ranks.iter_mut().zip(self.snakes..self.slots.len()) {
            *rank = self.ranks[anchor(slot)];
        }
        for pair in &self.swaps {
            let [a, b] = pair.map(|block| usize::from(block) % MAX_BLOCKS);
            (ranks[a], ranks[b]) = (ranks[a].min(ranks[b]), ranks[a].max(ranks[b]));
        }
        for (slot, &rank) in self.slots[self.snakes..].iter().zip(&ranks) {
            key.set_word_at(slot.shift, rank.into());
        }
        key
    }

    /// The key of a position that is still in play.
    pub fn key(&self, state: &State) -> [u64; N] {
        let block = |slot: usize| {
            let cells = &state.blocks()[self.block_order[slot - self.snakes]];
            cells.iter().map(|&cell| self.terrain.spot(cell)).min().unwrap_or(0)
        };
        let mut key =
            self.pack_snakes(|n| self.snake_code(&state.snakes()[n])).or(self.pack_blocks(block));
        for (index, &tile) in state.tiles().iter().enumerate() {
            self.tile_fields.set_tile(&mut key, index, tile);
        }
        key
    }

    /// False only if no move leads from one to the other: a move bends one snake, and no fruit returns.
    pub(super) fn may_lead_to(&self, from: [u64; N], to: [u64; N]) -> bool {
        let paths =
            |key| self.snake_slots().iter().map(move |it| it.code(key).down(self.rank_bits));
        let mut bent =
            paths(to).filter(|&path| path != [0; N] && paths(from).all(|old| old != path));
        let follows = |path: [u64; N]| {
            let kept = Bits::ones(path.top().saturating_sub(2));
            paths(from).any(|old| old.xor(path.down(2)).and(kept) == [0; N])
        };
        to.and(self.fruit_mask).or(from) == from
            && bent.next().is_none_or(follows)
            && bent.next().is_none()
    }

    pub(super) fn snake_code(&self, snake: &[Cell]) -> [u64; N] {
        let Some(&head) = snake.first() else { return Bits::ZERO };
        let mut path = <[u64; N]>::of(1).up(path_bits(snake.len()) - 1);
        for (link, &[nearer, further]) in (0..).zip(snake.array_windows()) {
            // The direction's place in `Direction::ALL`.
            let (dx, dy) = (further.x - nearer.x, further.y - nearer.y);
            path.set_word_at(2 * link, 2 * u64::from(dx != 0) + u64::from(dx + dy > 0));
        }
        self.encode(path, self.terrain.spot(head))
    }

    /// What a choice means in `state`: the snake in slot `choice / 4` goes in direction `choice % 4`.
    pub fn meaning(&self, state: &State, choice: Choice) -> Move {
        let mut snakes: Vec<usize> = (0..self.snakes).collect();
        snakes.sort_by_cached_key(|&snake| self.snake_code(&state.snakes()[snake]));
        let choice = usize::from(choice);
        Move { snake: snakes[choice / 4], direction: Direction::ALL[choice % 4] }
    }
}

#[inline(always)]
fn order<const N: usize>(codes: &mut [[u64; N]], a: usize, b: usize) {
    let (first, second) = (codes[a], codes[b]);
    (codes[a], codes[b]) =
        std::hint::select_unpredictable(second.is_below(first), (second, first), (first, second));
}

fn order_by_shape(terrain: &Terrain, blocks: &[Vec<Cell>]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..blocks.len()).collect();
    order.sort_by_cached_key(|&block| shape(terrain, &blocks[block]));
    order
}

fn shape(terrain: &Terrain, block: &[Cell]) -> Vec<Spot> {
    let mut spots: Vec<Spot> = block.iter().map(|&cell| terrain.spot(cell)).collect();
    spots.sort_unstable();
    spots.iter().map(|spot| spot - spots[0]).collect()
}
