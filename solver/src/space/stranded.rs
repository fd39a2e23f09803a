//! Counts the fruit that a snake has shut itself off from, in a level that is full of fruit.
//!
//! There a snake grows with nearly every move, so its body stays where it is like a wall. That is not
//! certain, so the count only puts a position off.

use gullet_engine::puzzle::{Board, MAX_SIDE};

use super::bits::Bits;
use super::codec::Codec;

/// With less fruit than this, a snake's tail soon makes way.
const LEAST_FRUIT: usize = 20;

/// A bit for each cell of a row, with an empty row above and below the grid.
type Rows = [u64; MAX_SIDE + 2];

pub(super) fn is_full_of_fruit(board: &Board) -> bool {
    board.fruit().len() >= LEAST_FRUIT
}

pub(super) struct StrandedFruit {
    room: Rows,
    height: usize,
}

impl StrandedFruit {
    /// `None` for a level with little fruit.
    pub fn new<const N: usize>(codec: &Codec<N>) -> Option<Self> {
        let (board, mut room) = (codec.puzzle().board(), [0; MAX_SIDE + 2]);
        for cell in codec.terrain.room().map(|spot| codec.terrain.cell(spot)) {
            room[cell.y as usize + 1] |= 1 << cell.x;
        }
        is_full_of_fruit(board).then_some(Self { room, height: board.height() as usize })
    }

    /// The fruit that no head has a way to, and the fruit with no way on. One fruit may be the last, and
    /// have nothing beyond it but an empty dead end.
    pub fn count<const N: usize>(&self, codec: &Codec<N>, key: [u64; N]) -> u32 {
        let (mut free, mut reached, mut fruit) =
            (self.room, [0; MAX_SIDE + 2], [0_u64; MAX_SIDE + 2]);
        codec.snake_cells(key).for_each(|cell| free[cell.y as usize + 1] &= !(1 << cell.x));
        for head in codec.heads(key) {
            free[head.y as usize + 1] |= 1 << head.x;
            reached[head.y as usize + 1] |= 1 << head.x;
        }
        for cell in codec.fruit(key).each_bit().map(|index| codec.puzzle().board().fruit()[index]) {
            fruit[cell.y as usize + 1] |= 1 << cell.x;
        }
        let heads = reached;
        let beside = |rows: &Rows, y: usize| [rows[y] << 1, rows[y] >> 1, rows[y - 1], rows[y + 1]];
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for y in (1..=self.height).chain((1..=self.height).rev()) {
                let grown =
                    beside(&reached, y).iter().fold(reached[y], |all, more| all | more) & free[y];
                has_grown |= std::mem::replace(&mut reached[y], grown) != grown;
            }
        }
        let with_two_ways = |rows: &Rows, y: usize| {
            let [a, b, c, d] = beside(rows, y);
            a & b | c & d | (a | b) & (c | d)
        };
        let with_three_ways = |rows: &Rows, y: usize| {
            let [a, b, c, d] = beside(rows, y);
            a & b & (c | d) | c & d & (a | b)
        };
        let mut passable = free;
        for y in 1..=self.height {
            passable[y] &= with_two_ways(&free, y) | fruit[y] | heads[y];
        }
        // A way through a fruit with just two neighbours takes both. No cell can serve three such, and
        // no head two.
        let mut narrow = [0; MAX_SIDE + 2];
        for y in 1..=self.height {
            narrow[y] = fruit[y] & !with_three_ways(&passable, y);
        }
        let (mut stranded, mut last) = (0, 0);
        for y in 1..=self.height {
            let on_a_way = reached[y] & with_two_ways(&free, y);
            stranded += (fruit[y] & !on_a_way).count_ones();
            let forks =
                fruit[y] & with_three_ways(&narrow, y) | heads[y] & with_two_ways(&narrow, y);
            last += (fruit[y] & on_a_way & !with_two_ways(&passable, y) | forks).count_ones();
        }
        stranded + last.saturating_sub(1)
    }
}
