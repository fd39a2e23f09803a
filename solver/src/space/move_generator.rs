//! What a puzzle's space asks of either move generator.

use std::ops::Range;

use gullet_engine::puzzle::Cell;

use super::codec::Codec;
use crate::search::Choice;

/// Each move that leads to a position still in play, and that position.
pub(super) type Children<const N: usize> = Vec<(Choice, [u64; N])>;

/// What else is known of a position's moves. Each set has a bit for each move.
#[derive(Default)]
pub(super) struct MoveSets {
    pub wins: u64,
    pub deaths: u64,
    /// By kind of body, the moves in which one goes through a portal.
    pub jumps: [u64; 2],
}

/// It is used through `dyn`, so each generator is compiled once for all the searches.
pub(super) trait MoveGenerator<const N: usize>: Send + Sync {
    /// Adds the children that the snakes in these slots can make.
    fn expand(
        &mut self,
        codec: &Codec<N>,
        key: [u64; N],
        snakes: Range<usize>,
        children: &mut Children<N>,
    ) -> MoveSets;

    /// The same for all the snakes. It also gives `visit` the cell that the head enters in each fatal move.
    fn fatal_steps(
        &mut self,
        codec: &Codec<N>,
        key: [u64; N],
        children: &mut Children<N>,
        visit: &mut dyn FnMut(Cell),
    ) -> MoveSets;

    /// Makes it serve another puzzle. The one before had `old_spots`.
    fn reuse_for(&mut self, codec: &Codec<N>, old_spots: usize);
}
