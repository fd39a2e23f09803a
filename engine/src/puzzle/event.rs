//! What the rules tell a view.

use super::{Body, Cell, Direction, State};

/// One thing that happened during a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The move changed nothing and does not count.
    Refused {
        /// The snake that tried.
        snake: usize,
        /// The way that it tried.
        direction: Direction,
        /// What stopped it.
        reason: Refusal,
    },
    /// A snake advanced by one cell.
    Moved {
        /// The snake that moved.
        snake: usize,
        /// The way that its head went.
        direction: Direction,
    },
    /// That advance pushed these bodies one cell the same way.
    Pushed(Vec<Body>),
    /// That advance ate the fruit at this cell.
    Ate(Cell),
    /// The last fruit is gone.
    ExitOpened,
    /// These bodies dropped one cell together.
    Fell(Vec<Body>),
    /// These bodies stopped falling.
    Landed(Vec<Body>),
    /// A body went through a portal.
    Jumped(Body),
    /// A snake, counted from 0, left by an exit.
    Left(usize),
    /// A block, counted from 0, sank or fell out of the level.
    BlockLost(usize),
    /// The level is lost.
    Died {
        /// The snake that died.
        snake: usize,
        /// What killed it.
        cause: Death,
    },
    /// The level is won.
    Won,
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The level is over, or the snake is not in it.
    NotInPlay,
    /// A tile or the edge of the grid is in the way.
    Blocked,
    /// The snake's own body is in the way.
    OwnBody,
    /// The body ahead cannot be pushed.
    Immovable,
}

/// How a level was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Death {
    /// A snake entered spikes.
    Spikes,
    /// A snake entered water.
    Water,
    /// A snake passed the bottom row.
    Void,
    /// Bodies would fall through the portals for ever.
    EndlessFall,
}

/// Watches a move as it unfolds.
pub trait Observer {
    /// Called for each event, with the state just after it.
    fn notice(&mut self, event: Event, state: &State);
}

/// Ignores everything.
impl Observer for () {
    #[inline]
    fn notice(&mut self, _: Event, _: &State) {}
}

/// Records everything, as the key frames of an animation.
impl Observer for Vec<(Event, State)> {
    fn notice(&mut self, event: Event, state: &State) {
        self.push((event, state.clone()));
    }
}
