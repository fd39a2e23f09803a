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

/// Evaluates `$body` with the constant `$words` set to the narrowest key that fits the puzzle.
macro_rules! with_key_words {
    ($puzzle:expr, |$words:ident| $body:expr) => {
        match $crate::space::key_bits($puzzle).div_ceil(64) {
            0..=1 => $crate::space::with_key_words!(1, $words, $body),
            2 => $crate::space::with_key_words!(2, $words, $body),
            3..=4 => $crate::space::with_key_words!(4, $words, $body),
            5..=8 => $crate::space::with_key_words!(8, $words, $body),
            // Enough for a level that is at every limit at once.
            _ => $crate::space::with_key_words!(32, $words, $body),
        }
    };
    ($count:literal, $words:ident, $body:expr) => {{
        const $words: usize = $count;
        $body
    }};
}
pub(crate) use with_key_words;

/// Evaluates `$body` with `$space` bound to the puzzle's space.
macro_rules! with_space {
    ($puzzle:expr, |$space:ident| $body:expr) => {
        $crate::space::with_key_words!($puzzle, |WORDS| {
            let $space = $crate::space::PuzzleSpace::<WORDS>::new($puzzle);
            $body
        })
    };
}
pub(crate) use with_space;
