//! Searches of any [`Space`](crate::space::Space). They know nothing of the game.

pub(crate) mod astar;
pub(crate) mod bfs;
pub(crate) mod graph;
mod index;
mod key_set;
mod trail;

use crate::space::Choice;

pub(crate) use trail::Trail;

/// How a search ended, when its budget was enough.
pub(crate) enum Found<T> {
    Solution(Vec<Choice>),
    /// Every position was visited. The value leads back to them.
    Nothing(T),
}
