//! Searches of any [`Space`]. They know nothing of the game.

pub(crate) mod astar;
mod chunk;
mod expander;
mod frontier;
pub(crate) mod graph;
mod index;
mod key_set;
pub(crate) mod layered;
mod loops;
mod traits;
mod tree;
mod zeroed;

pub(crate) use loops::{each_bit, unrolled};
pub(crate) use traits::{Choice, Heuristic, Key, Rank, Space};
use tree::SearchTree;

/// How a search ended, when its budget was enough.
pub(crate) enum Found<T> {
    Solution(Vec<Choice>),
    /// Every position that might lead to a win was visited. The value leads back to them.
    Nothing(T),
}
