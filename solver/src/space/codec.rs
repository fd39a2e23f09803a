//! How a position is packed into a key.
//!
//! A key holds a bit for each uneaten fruit and a *slot* for each body. A slot holds the body's
//! *code*: in its low bits the rank of its anchor among the cells that a body can cover, and above
//! those, for a snake, two bits for the direction of each further segment and then a 1 that marks
//! the length. A body that is gone has the code 0. Snakes are sorted by code, as are blocks of one
//! shape, so positions that differ only by swapping such bodies have one key. Every field is only
//! as wide as this level needs.

use gullet_engine::puzzle::{Cell, Direction, Move, Puzzle, State, Tile};

use super::Choice;
use super::bits::Bits;
use super::terrain::{MAX_BODIES, Plane, Spot, Terrain};

#[derive(Clone)]
pub(super) struct Slot<const N: usize> {
    pub shift: u32,
    pub mask: [u64; N],
    /// For a block, its cells as steps from its anchor.
    pub shape: Vec<Spot>,
    /// The most cells that the body in this slot can have.
    pub longest: usize,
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
    /// A sorting network: swapping each of these pairs if out of order sorts the codes.
    swaps: Vec<[u8; 2]>,
    /// The file's index of the block that each block slot is first filled from.
    block_order: Vec<usize>,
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
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let terrain = Terrain::new(puzzle.board());
        let (mut ranks, mut spots) = (Plane::filled(0), Plane::filled(0));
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

        let alike = |a: usize, b: usize| slots[a].shape == slots[b].shape;
        let insertion = |last| (0..last).rev().take_while(move |&earlier| alike(earlier, last));
        Self {
            puzzle: puzzle.clone(),
            snakes: puzzle.start().snakes().len(),
            swaps: (0..slots.len()).flat_map(insertion).map(|i| [i as u8, i as u8 + 1]).collect(),
            fruit_mask: <[u64; 1]>::ones(terrain.fruit.len() as u32).low(),
            terrain,
            slots,
            rank_bits,
            ranks,
            spots,
            block_order,
        }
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
        self.head_spots(key).map(|spot| self.terrain.cell(spot))
    }

    #[inline(always)]
    pub(super) fn head_spots(&self, key: [u64; N]) -> impl Iterator<Item = Spot> {
        let anchors = (0..self.snakes).map(move |slot| self.anchor(self.code(key, slot)));
        anchors.filter(|&spot| spot != 0)
    }

    #[inline(always)]
    pub(super) fn code(&self, key: [u64; N], slot: usize) -> [u64; N] {
        key.down(self.slots[slot].shift).and(self.slots[slot].mask)
    }

    /// A snake's head or a block's first cell, or 0 for a body that is gone.
    #[inline(always)]
    pub(super) fn anchor(&self, code: [u64; N]) -> Spot {
        self.spots[code.low() as Spot & ((1 << self.rank_bits) - 1)].into()
    }

    #[inline(always)]
    pub(super) fn encode(&self, path: [u64; N], anchor: Spot) -> [u64; N] {
        path.up(self.rank_bits).or(Bits::of(self.ranks[anchor].into()))
    }

    /// Sorts the codes of interchangeable bodies, and packs them.
    #[inline(always)]
    pub(super) fn pack(&self, codes: &mut [[u64; N]], fruit: u64) -> [u64; N] {
        for &[a, b] in &self.swaps {
            let (first, second) = (codes[a as usize], codes[b as usize]);
            (codes[a as usize], codes[b as usize]) = (first.min(second), first.max(second));
        }
        let placed = self.slots.iter().zip(codes).map(|(slot, code)| code.up(slot.shift));
        placed.fold(Bits::of(fruit), Bits::or)
    }

    /// The key of a position that is still in play.
    pub fn key(&self, state: &State) -> [u64; N] {
        let snakes = state.snakes().iter().map(|snake| self.snake_code(snake));
        let blocks = self.block_order.iter().map(|&block| {
            let anchor = state.blocks()[block].iter().map(|&cell| self.terrain.spot(cell)).min();
            anchor.map_or(Bits::ZERO, |anchor| self.encode(Bits::ZERO, anchor))
        });
        let mut codes = [Bits::ZERO; MAX_BODIES];
        codes.iter_mut().zip(snakes.chain(blocks)).for_each(|(slot, code)| *slot = code);
        let board = self.puzzle.board();
        let uneaten = |&cell| u64::from(board.tile_in(state, cell) == Some(Tile::Fruit));
        self.pack(&mut codes, board.fruit().iter().rfold(0, |bits, cell| bits << 1 | uneaten(cell)))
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

fn shape(terrain: &Terrain, block: &[Cell]) -> Vec<Spot> {
    let mut spots: Vec<Spot> = block.iter().map(|&cell| terrain.spot(cell)).collect();
    spots.sort_unstable();
    spots.iter().map(|spot| spot - spots[0]).collect()
}
