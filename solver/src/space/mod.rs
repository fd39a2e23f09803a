//! A puzzle as the searches see it: keys, and the moves between them.
//!
//! The searches know only the [`Space`](crate::search::Space) trait. [`PuzzleSpace`] implements it
//! with a move generator that is tuned for speed, and that a property test holds to the engine's
//! `step`.

mod bits;
mod codec;
mod distance;
mod moves;
mod novelty;
mod settle;
mod terrain;
mod unpacked;

pub(crate) use codec::{Codec, key_bits};
pub(crate) use distance::Distances;
pub(crate) use moves::PuzzleSpace;
pub(crate) use novelty::Novelty;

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
        let $space = $crate::space::PuzzleSpace::<$words>::new($puzzle);
        $body
    }};
}
pub(crate) use with_space;
