//! Searches of any [`Space`]. They know nothing of the game.

pub(crate) mod astar;
mod attempt;
pub(crate) mod beam;
pub(crate) mod best_first;
pub(crate) mod bloom;
mod chunk;
pub(crate) mod compact;
mod counters;
pub(crate) mod exact;
mod expander;
mod frontier;
pub(crate) mod graph;
pub(crate) mod group_queue;
mod index;
mod key_set;
pub(crate) mod layered;
mod loops;
pub(crate) mod parallel;
mod sorted_keys;
mod traits;
mod tree;
mod zeroed;

pub(crate) use attempt::{Attempt, Progress};
pub(crate) use counters::Counters;
pub(crate) use index::PositionIndex;
pub(crate) use loops::{each_bit, unrolled};
pub(crate) use traits::{Choice, Heuristic, Key, Rank, Space};
use tree::SearchTree;
pub(crate) use zeroed::Zeroed;

/// How a search ended, when its budget was enough.
pub(crate) enum Found<T, S = Vec<Choice>> {
    Solution(S),
    /// Every position that might lead to a win was visited. The value leads back to them.
    Nothing(T),
}

/// Exact at powers of two, and straight between them.
pub(crate) fn quick_log2(value: f32) -> f32 {
    value.to_bits() as f32 / (1 << 23) as f32 - 127.0
}
