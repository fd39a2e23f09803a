//! All that a search knows of the game that it searches.

use std::hash::Hash;

use bytemuck::Pod;

use crate::budget::Meter;

/// Names a position, whatever its history. All zeros is the one key that names none.
pub(crate) trait Key: Pod + Ord + Hash + Send + Sync {
    /// A hash of which every bit is usable.
    fn mix(self) -> u64;

    /// The bytes in one unit of a difference's size.
    const SIZE_UNIT: usize = size_of::<Self>().div_ceil(u8::MAX as usize);

    /// Writes its lowest bytes, as far up as it differs from `before`, and returns their size. `out`
    /// must have room for a whole key.
    fn write_difference(self, before: Self, out: &mut [u8]) -> u8;

    /// The key that was written after this one. `bytes` must be as long as a whole key.
    fn read_difference(self, size: u8, bytes: &[u8]) -> Self;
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

    #[inline(always)]
    fn write_difference(self, before: Self, out: &mut [u8]) -> u8 {
        let (words, mut bytes) = (out[..8 * N].as_chunks_mut().0, 0);
        for (low, high) in (0..N).zip((0..N).rev()) {
            words[low] = self[high].to_le_bytes();
            let changed = self[high] ^ before[high];
            if changed != 0 {
                bytes = 8 * low + changed.ilog2() as usize / 8 + 1;
            }
        }
        bytes.div_ceil(Self::SIZE_UNIT) as u8
    }

    #[inline(always)]
    fn read_difference(self, size: u8, bytes: &[u8]) -> Self {
        let (words, bits) = (bytes[..8 * N].as_chunks().0, usize::from(size) * Self::SIZE_UNIT * 8);
        std::array::from_fn(|high| {
            let low = N - 1 - high;
            let kept = u64::MAX.unbounded_shl(bits.saturating_sub(64 * low) as u32);
            self[high] & kept | u64::from_le_bytes(words[low]) & !kept
        })
    }
}

/// One of the moves of a position, numbered below `CHOICES`. Only its space knows what it means.
pub(crate) type Choice = u8;
pub(super) const CHOICES: usize = 36;

/// A graph of positions. Each thread expands with its own clone.
pub(crate) trait Space: Clone + Send + Sync {
    type Key: Key;

    fn start(&self) -> Self::Key;

    /// The most moves that a position can have.
    fn branching(&self) -> usize;

    /// Gives `visit` each move that leads to a position still in play, in rising order.
    /// Returns the moves that win, one bit each.
    fn expand(&mut self, key: Self::Key, visit: impl FnMut(Choice, Self::Key)) -> u64;

    /// A quick test that is false only if no move leads from one position to the other.
    fn may_lead_to(&self, from: Self::Key, to: Self::Key) -> bool;

    /// The position before each of these moves.
    fn line(&mut self, choices: &[Choice]) -> Vec<Self::Key> {
        let mut key = self.start();
        let play = |&played: &Choice| {
            let before = key;
            self.expand(before, |choice, child| key = if choice == played { child } else { key });
            before
        };
        choices.iter().map(play).collect()
    }

    /// The moves along a *line*: the position before each move of a solution.
    fn choices(&mut self, line: &[Self::Key]) -> Vec<Choice> {
        let choice = |(index, &from): (usize, &Self::Key)| {
            let (to, mut found) = (line.get(index + 1), None);
            let wins = self.expand(from, |choice, child| {
                found = found.or((Some(&child) == to).then_some(choice));
            });
            found.unwrap_or(wins.trailing_zeros() as Choice)
        };
        line.iter().enumerate().map(choice).collect()
    }
}

/// Lower ranks are searched first.
pub(crate) type Rank = u32;

/// Tells an exact search where to look first.
pub(crate) trait Heuristic<K>: Sync {
    /// The moves that are left: at least 1, and falling by at most 1 with each move, so never too
    /// many. `None` for a position that cannot be won.
    fn estimate(&self, key: K) -> Option<Rank>;

    /// The same, for the innermost loops. Inlining it everywhere would be slow to compile.
    #[inline(always)]
    fn estimate_inline(&self, key: K) -> Option<Rank> {
        self.estimate(key)
    }

    /// A further test, which is true only of a position that cannot be won. It is asked once for each position, and
    /// not for each way to it.
    fn rules_out(&self, _key: K) -> bool {
        false
    }

    /// Lets it spend some time and memory on making `rules_out` true more often.
    fn prepare_for_a_large_search(&mut self, _meter: &Meter) {}

    /// Is shown each position that is visited. They are numbered from `first`.
    fn see(&mut self, _first: usize, _keys: &[K]) {}
}
