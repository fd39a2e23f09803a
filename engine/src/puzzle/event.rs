//! What the rules tell a view.

use std::fmt;

use super::{Body, Cell, Direction, State};

/// One thing that happened during a move.
#[derive(Clone, Debug, PartialEq, Eq)]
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

/// Why a portal did not fire. It is displayed as a sentence for a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BlockedJump {
    /// The cells that the body would have come out on.
    pub landing: Vec<Cell>,
    /// Those of them that are taken.
    pub obstacles: Vec<Cell>,
    /// What takes the first of those.
    pub(super) obstacle: &'static str,
}

impl fmt::Display for BlockedJump {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "The portal's other end is blocked by {}.", self.obstacle)
    }
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    /// Called when a body enters a portal and has no room at the other. That changes nothing, so it is
    /// no event.
    fn notice_blocked_jump(&mut self, _jump: BlockedJump) {}
}

/// Ignores everything.
impl Observer for () {
    #[inline]
    fn notice(&mut self, _: Event, _: &State) {}
}

/// Keeps the last blocked jump.
impl Observer for Option<BlockedJump> {
    fn notice(&mut self, _: Event, _: &State) {}

    fn notice_blocked_jump(&mut self, jump: BlockedJump) {
        *self = Some(jump);
    }
}

/// Records everything, as the key frames of an animation.
impl Observer for Vec<(Event, State)> {
    fn notice(&mut self, event: Event, state: &State) {
        self.push((event, state.clone()));
    }
}
