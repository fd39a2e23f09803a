//! A puzzle as the searches see it: keys, and the moves between them.
//!
//! The searches know only the [`Space`] trait. [`Packed`] implements it with a move generator that
//! is tuned for speed, and that a property test holds to the engine's `step`.

mod bits;
mod codec;
mod distance;
mod loops;
mod moves;
mod novelty;
mod scene;
mod settle;
mod terrain;

use std::hash::Hash;

use bytemuck::Pod;

pub(crate) use codec::{Codec, key_bits};
pub(crate) use distance::Distances;
pub(crate) use loops::each_bit;
use loops::unrolled;
pub(crate) use moves::Packed;
pub(crate) use novelty::Novelty;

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

/// Evaluates `$body` with `$space` bound to the puzzle's space, with the narrowest key that fits.
macro_rules! with_space {
    ($puzzle:expr, |$space:ident| $body:expr) => {
        match $crate::space::key_bits($puzzle).div_ceil(64) {
            0..=1 => $crate::space::with_space!(1, $puzzle, $space, $body),
            2 => $crate::space::with_space!(2, $puzzle, $space, $body),
            3..=4 => $crate::space::with_space!(4, $puzzle, $space, $body),
            5..=8 => $crate::space::with_space!(8, $puzzle, $space, $body),
            // Enough for a level that is at every limit at once.
            _ => $crate::space::with_space!(32, $puzzle, $space, $body),
        }
    };
    ($words:literal, $puzzle:expr, $space:ident, $body:expr) => {{
        let $space = $crate::space::Packed::<$words>::new($puzzle);
        $body
    }};
}
pub(crate) use with_space;
