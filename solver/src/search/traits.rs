//! All that a search knows of the game that it searches.

use std::hash::Hash;

use bytemuck::Pod;

/// Names a position, whatever its history. All zeros is the one key that names none.
pub(crate) trait Key: Pod + Ord + Hash + Send + Sync {
    /// A hash of which every bit is usable.
    fn mix(self) -> u64;
}

impl<const N: usize> Key for [u64; N] {
    #[inline(always)]
    fn mix(self) -> u64 {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        self.iter().fold(0, |hash, word| {
            let product = u128::from(hash ^ word) * u128::from(GOLDEN_RATIO);
            (product as u64 ^ (product >> 64) as u64).wrapping_mul(GOLDEN_RATIO)
        })
    }
}

/// One of the moves of a position, numbered below 32. Only its space knows what it means.
pub(crate) type Choice = u8;

/// A graph of positions. Each thread expands with its own clone.
pub(crate) trait Space: Clone + Send + Sync {
    type Key: Key;

    fn start(&self) -> Self::Key;

    /// The most moves that a position can have.
    fn branching(&self) -> usize;

    /// Gives `visit` each move that leads to a position still in play, in rising order.
    /// Returns the moves that win, one bit each.
    fn expand(&mut self, key: Self::Key, visit: impl FnMut(Choice, Self::Key)) -> u32;
}

/// Lower ranks are searched first.
pub(crate) type Rank = u32;

/// Tells a search where to look first.
pub(crate) trait Heuristic<K>: Sync {
    /// An exact heuristic estimates the moves that are left: at least 1, and falling by at most 1
    /// with each move, so never too many. A rank is that plus the moves made, and the first win is
    /// a shortest one. With any other heuristic, a rank is the estimate alone.
    const EXACT: bool = true;

    /// `None` for a position that cannot be won.
    fn estimate(&self, key: K) -> Option<Rank>;

    /// Is shown each position that is visited. They are numbered from `first`.
    fn see(&mut self, _first: usize, _keys: &[K]) {}
}
