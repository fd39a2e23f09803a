//! A puzzle as the searches see it: keys, and the moves between them.
//!
//! The searches know only the [`Space`](crate::search::Space) trait. [`PuzzleSpace`] implements it
//! with one of two move generators. That for plain levels is tuned for speed, and a property test holds
//! it to the engine's `step`. That for levels with defined tiles calls the engine's own rules.

mod attempts;
mod bits;
mod block_moves;
mod bypass_filter;
mod cell_set;
mod codec;
mod distance;
mod engine_moves;
mod features;
mod flags;
mod flood_search;
mod floods;
mod ground;
mod guides;
mod layout;
mod maze_graph;
mod maze_search;
mod move_generator;
mod moves;
mod novelty;
mod packed_position;
mod pose_key;
mod puzzle_space;
mod rankings;
mod reach;
mod routes;
mod settle;
mod similarity;
mod stranded;
mod target;
mod terrain;
mod tile_fields;
mod unpacked;

use gullet_engine::puzzle::Puzzle;

pub(crate) use attempts::{Attempts, Method, SearchSetup, Variant};
pub(crate) use bits::Bits;
pub(crate) use bypass_filter::BypassFilter;
pub(crate) use codec::Codec;
pub(crate) use distance::Distances;
use flags::Flags;
use guides::Guides;
pub(crate) use packed_position::PackedPosition;
pub(crate) use puzzle_space::PuzzleSpace;
pub(crate) use similarity::LineSimilarity;

/// Keys up to this width come with the quick flags, which hold fewer bodies.
const MOST_NARROW_WORDS: usize = 8;

/// The fewest words that this puzzle's keys can have.
pub(crate) fn key_words(puzzle: &Puzzle, filter: Option<&BypassFilter>) -> usize {
    let bits = codec::key_bits(puzzle) + filter.map_or(0, BypassFilter::bits);
    let words = bits.div_ceil(64) as usize;
    let is_crowded = puzzle.start().bodies().count() > u32::MOST_BODIES;
    if is_crowded { words.max(MOST_NARROW_WORDS + 1) } else { words }
}

/// Evaluates `$body` with the constant `$words` set to the narrowest key that fits the puzzle. Each
/// width is a copy of all the searches.
macro_rules! with_key_words {
    ($puzzle:expr, $filter:expr, |$words:ident| $body:expr) => {
        match $crate::space::key_words($puzzle, $filter) {
            0..=1 => $crate::space::with_key_words!(@ 1, $words, $body),
            2 => $crate::space::with_key_words!(@ 2, $words, $body),
            3..=4 if $crate::platform::FAVOURS_SPEED_OVER_SIZE => {
                $crate::space::with_key_words!(@ 4, $words, $body)
            }
            3..=8 => $crate::space::with_key_words!(@ 8, $words, $body),
            9..=24 if $crate::platform::FAVOURS_SPEED_OVER_SIZE => {
                $crate::space::with_key_words!(@ 24, $words, $body)
            }
            // Enough for a level that is at every limit at once.
            _ => $crate::space::with_key_words!(@ 163, $words, $body),
        }
    };
    (@ $count:literal, $words:ident, $body:expr) => {{
        const $words: usize = $count;
        $body
    }};
}
pub(crate) use with_key_words;

/// Evaluates `$body` with `$space` bound to the puzzle's space.
macro_rules! with_space {
    ($puzzle:expr, |$space:ident| $body:expr) => {
        $crate::space::with_space!($puzzle, None, |$space| $body)
    };
    ($puzzle:expr, $filter:expr, |$space:ident| $body:expr) => {
        $crate::space::with_key_words!($puzzle, $filter, |WORDS| {
            let $space = $crate::space::PuzzleSpace::<WORDS>::new($puzzle).filtered_by($filter);
            $body
        })
    };
}
pub(crate) use with_space;
