//! Searches of any [`Space`](crate::space::Space). They know nothing of the game.

pub(crate) mod astar;
mod chunk;
mod expander;
mod frontier;
pub(crate) mod graph;
mod index;
mod key_set;
pub(crate) mod layered;
mod trail;
mod zeroed;

use crate::space::Choice;

pub(crate) use trail::Trail;

/// How a search ended, when its budget was enough.
pub(crate) enum Found<T> {
    Solution(Vec<Choice>),
    /// Every position that might lead to a win was visited. The value leads back to them.
    Nothing(T),
}

/// Lower ranks are searched first.
pub(crate) type Rank = u32;

/// Tells a search where to look first.
pub(crate) trait Guide<K>: Sync {
    /// An exact guide estimates the moves that are left: at least 1, and falling by at most 1 with
    /// each move, so never too many. A rank is that plus the moves made, and the first win is a
    /// shortest one. With any other guide, a rank is the estimate alone.
    const EXACT: bool = true;

    /// `None` for a position that cannot be won.
    fn estimate(&self, key: K) -> Option<Rank>;

    /// Is shown each position that is visited. They are numbered from `first`.
    fn see(&mut self, _first: usize, _keys: &[K]) {}
}
