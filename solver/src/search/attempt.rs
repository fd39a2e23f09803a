//! A search for any solution that can be run in slices.

use super::Choice;
use crate::budget::{Limit, Meter};

/// What a slice came to.
pub(crate) enum Progress {
    GoesOn,
    Solved(Vec<Choice>),
    /// It has nothing left to try. It has left positions out, so there may still be a solution.
    RanOut,
    /// It has visited every position that might lead to a win.
    Unsolvable,
}

/// Work is counted in moves, or in what takes about as long. So equal runs give equal results.
pub(crate) trait Attempt: Send {
    /// How much it has done.
    fn work(&self) -> usize;

    /// How many positions it has found.
    fn positions(&self) -> usize;

    /// A hash for each kind of position that it has found since it was last asked. Searches of one space agree on
    /// them, so these show which of several is getting anywhere.
    fn take_discoveries(&mut self) -> Vec<u64> {
        Vec::new()
    }

    /// Does about this much more. The meter's limit of positions is for all that it has found. After an error, it cannot go on.
    fn advance(&mut self, work: usize, meter: &Meter) -> Result<Progress, Limit>;
}
