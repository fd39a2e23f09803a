//! How a position is packed into a key.
//!
//! A key holds a bit for each uneaten fruit and a *slot* for each body. A slot holds the body's
//! *code*: in its low bits the rank of its anchor among the cells that a body can cover, and above
//! those, for a snake, two bits for the direction of each further segment and then a 1 that marks
//! the length. A body that is gone has the code 0. Snakes are sorted by code, as are blocks of one
//! shape, so positions that differ only by swapping such bodies have one key. Every field is only
//! as wide as this level needs.

use std::array::from_fn;

use gullet_engine::puzzle::{Cell, Direction, MAX_BLOCKS, MAX_SNAKES, Move, Puzzle, State, Tile};

use super::bits::Bits;
use super::terrain::{Flags, Plane, Spot, Terrain, WALL};
use crate::search::{Choice, unrolled};

#[derive(Clone)]
pub(super) struct Slot<const N: usize> {
    pub shift: u32,
    pub mask: [u64; N],
    /// For a block, its cells as steps from its anchor.
    pub shape: Vec<Spot>,
    /// The most cells that the body in this slot can have.
    pub longest: usize,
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
    fruit_mask: u64,
    /// The bits of all the blocks' slots.
    pub(super) block_mask: [u64; N],
    /// A sorting network: swapping each of these pairs if out of order sorts the blocks' codes.
    swaps: Vec<[u8; 2]>,
    /// The file's index of the block that each block slot is first filled from.
    block_order: Vec<usize>,
}

/// A codec's planes with no puzzle in them. They are as large as the largest board, so filling new
/// ones takes longer than a tiny search.
pub(super) struct BlankPlanes {
    flags: Plane<Flags>,
    ranks: Plane<u16>,
    spots: Plane<u16>,
}

impl Default for BlankPlanes {
    fn default() -> Self {
        Self { flags: Plane::filled(WALL), ranks: Plane::filled(0), spots: Plane::filled(0) }
    }
}

fn rank_bits(puzzle: &Puzzle) -> u32 {
    let room = puzzle.board().tiles().filter(|&(_, tile)| tile.is_open() || tile == Tile::Fruit);
    room.count().max(1).ilog2() + 1
}

/// The most cells in each snake slot. Codes sort by length, so no slot outgrows its first snake by
/// more than all the fruit.
fn longest_snakes(puzzle: &Puzzle) -> Vec<usize> {
    let fruit = puzzle.board().fruit().len();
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
    puzzle.board().fruit().len() as u32 + anchors + paths
}

impl<const N: usize> Codec<N> {
    pub(super) fn new(puzzle: &Puzzle, planes: BlankPlanes) -> Self {
        let BlankPlanes { flags, mut ranks, mut spots } = planes;
        let terrain = Terrain::new(puzzle.board(), flags);
        for (rank, spot) in (1..).zip(terrain.room()) {
            (ranks[spot], spots[rank]) = (rank as u16, spot as u16);
        }
        let blocks = puzzle.start().blocks();
        let mut block_order: Vec<usize> = (0..blocks.len()).collect();
        block_order.sort_by_key(|&block| shape(&terrain, &blocks[block]));

        let rank_bits = rank_bits(puzzle);
        let snakes = longest_snakes(puzzle).into_iter().map(|n| (n, path_bits(n), Vec::new()));
        let blocks = block_order.iter().map(|&b| (blocks[b].len(), 0, shape(&terrain, &blocks[b])));
        let mut used = terrain.fruit.len() as u32;
        let slot = |(longest, path_bits, shape)| {
            let shift = used;
            used += rank_bits + path_bits;
            Slot { shift, mask: Bits::ones(used - shift), shape, longest }
        };
        let slots: Vec<Slot<N>> = snakes.chain(blocks).map(slot).collect();

        let blocks = &slots[puzzle.start().snakes().len()..];
        let alike = |a: usize, b: usize| blocks[a].shape == blocks[b].shape;
        let insertion = |last| (0..last).rev().take_while(move |&earlier| alike(earlier, last));
        Self {
            puzzle: puzzle.clone(),
            snakes: puzzle.start().snakes().len(),
            block_mask: blocks
                .iter()
                .map(|slot| slot.mask.up(slot.shift))
                .fold(Bits::ZERO, Bits::or),
            swaps: (0..blocks.len()).flat_map(insertion).map(|i| [i as u8, i as u8 + 1]).collect(),
            fruit_mask: <[u64; 1]>::ones(terrain.fruit.len() as u32).low(),
            terrain,
            slots,
            rank_bits,
            ranks,
            spots,
            block_order,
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
    pub fn fruit(&self, key: [u64; N]) -> u64 {
        key.low() & self.fruit_mask
    }

    /// The heads of the snakes that have not left.
    pub fn heads(&self, key: [u64; N]) -> impl Iterator<Item = Cell> {
        let anchors = self.snake_slots().iter().map(move |slot| self.anchor(slot.code(key)));
        anchors.filter(|&spot| spot != 0).map(|spot| self.terrain.cell(spot))
    }

    /// Every cell of those snakes.
    pub fn snake_cells(&self, key: [u64; N]) -> impl Iterator<Item = Cell> {
        let codes = self.snake_slots().iter().map(move |slot| slot.code(key));
        let heads = codes.map(|code| (self.anchor(code), code.down(self.rank_bits)));
        let behind = |&(spot, path): &(Spot, [u64; N])| {
            (path.top() > 0)
                .then(|| (spot + self.terrain.steps[path.low() as usize % 4], path.down(2)))
        };
        heads
            .filter(|&(spot, _)| spot != 0)
            .flat_map(move |head| std::iter::successors(Some(head), behind))
            .map(|(spot, _)| self.terrain.cell(spot))
    }

    #[inline(always)]
    pub(super) fn snake_slots(&self) -> &[Slot<N>] {
        &self.slots[..self.snakes]
    }

    /// The rank of a body's anchor, which is 0 once it is gone.
    #[inline(always)]
    pub(super) fn rank(&self, code: [u64; N]) -> usize {
        code.low() as usize & ((1 << self.rank_bits) - 1)
    }

    /// A snake's head or a block's first cell, or 0 for a body that is gone.
    #[inline(always)]
    pub(super) fn anchor(&self, code: [u64; N]) -> Spot {
        self.spots[self.rank(code) as Spot].into()
    }

    #[inline(always)]
    pub(super) fn encode(&self, path: [u64; N], anchor: Spot) -> [u64; N] {
        path.up(self.rank_bits).or(Bits::of(self.ranks[anchor].into()))
    }

    /// The snakes' part of a key.
    #[inline(always)]
    pub(super) fn pack_snakes(&self, mut codes: [[u64; N]; MAX_SNAKES]) -> [u64; N] {
        unrolled(
            self.snake_slots(),
            #[inline(always)]
            |slots| {
                for last in 1..slots.len() {
                    (0..last).rev().for_each(|first| order(&mut codes, first, first + 1));
                }
                place(slots, &codes)
            },
        )
    }

    /// The blocks' part of a key.
    #[inline(always)]
    pub(super) fn pack_blocks(&self, mut codes: [[u64; N]; MAX_BLOCKS]) -> [u64; N] {
        for &[a, b] in &self.swaps {
            order(&mut codes, usize::from(a) % MAX_BLOCKS, usize::from(b) % MAX_BLOCKS);
        }
        unrolled(
            &self.slots[self.snakes..],
            #[inline(always)]
            |slots| place(slots, &codes),
        )
    }

    /// The key of a position that is still in play.
    pub fn key(&self, state: &State) -> [u64; N] {
        let snake =
            |n| state.snakes().get(n).map_or(Bits::ZERO, |cells: &Vec<_>| self.snake_code(cells));
        let block = |slot: usize| {
            let cells = self.block_order.get(slot).into_iter().flat_map(|&n| &state.blocks()[n]);
            let anchor = cells.map(|&cell| self.terrain.spot(cell)).min();
            anchor.map_or(Bits::ZERO, |anchor| self.encode(Bits::ZERO, anchor))
        };
        let board = self.puzzle.board();
        let uneaten = |&cell| u64::from(board.tile_in(state, cell) == Some(Tile::Fruit));
        let fruit = board.fruit().iter().rfold(0, |bits, cell| bits << 1 | uneaten(cell));
        self.pack_snakes(from_fn(snake)).or(self.pack_blocks(from_fn(block))).or(Bits::of(fruit))
    }

    fn snake_code(&self, snake: &[Cell]) -> [u64; N] {
        let Some(&head) = snake.first() else { return Bits::ZERO };
        let link = |path: [u64; N], &[nearer, further]: &[Cell; 2]| {
            let way = Direction::ALL.iter().position(|&way| nearer.toward(way) == further);
            path.up(2).or(Bits::of(way.unwrap_or(0) as u64))
        };
        self.encode(snake.array_windows().rfold(Bits::of(1), link), self.terrain.spot(head))
    }

    /// What a choice means in `state`: the snake in slot `choice / 4` goes in direction `choice % 4`.
    pub fn meaning(&self, state: &State, choice: Choice) -> Move {
        let mut snakes: Vec<usize> = (0..self.snakes).collect();
        snakes.sort_by_key(|&snake| self.snake_code(&state.snakes()[snake]));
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

#[inline(always)]
fn place<const N: usize>(slots: &[Slot<N>], codes: &[[u64; N]]) -> [u64; N] {
    slots.iter().zip(codes).map(|(slot, code)| code.up(slot.shift)).fold(Bits::ZERO, Bits::or)
}

fn shape(terrain: &Terrain, block: &[Cell]) -> Vec<Spot> {
    let mut spots: Vec<Spot> = block.iter().map(|&cell| terrain.spot(cell)).collect();
    spots.sort_unstable();
    spots.iter().map(|spot| spot - spots[0]).collect()
}
