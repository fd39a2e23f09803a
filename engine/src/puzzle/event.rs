//! What the rules tell a view.

use super::BodyKind;
use super::{Body, Cell, Direction, State, Tile};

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
    /// That advance ate the tile at this cell, which is fruit or another tile with `grows`.
    Ate(Cell),
    /// The tiles at these cells became others.
    Changed(Vec<Cell>),
    /// A condition has made a tile air, or no longer does.
    Switched {
        /// The tile with the condition.
        tile: Tile,
        /// Whether it is air now.
        is_air: bool,
    },
    /// All that the exits waited for is true.
    ExitOpened,
    /// Some of it no longer is.
    ExitShut,
    /// These bodies dropped one cell together.
    Fell(Vec<Body>),
    /// These bodies stopped falling.
    Landed(Vec<Body>),
    /// A body went through a portal.
    Jumped(Body),
    /// A snake, counted from 0, left by an exit.
    Left(usize),
    /// A block was removed.
    BlockLost {
        /// The block, counted from 0.
        block: usize,
        /// What it fell into.
        cause: Death,
    },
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

/// Why a portal did not fire.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BlockedJump {
    /// The cells that the body would have come out on.
    pub landing: Vec<Cell>,
    /// Those of them that are taken.
    pub obstacles: Vec<Cell>,
    /// What takes the first of those.
    pub obstacle: JumpObstacle,
}

/// What keeps a body from coming out of a portal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JumpObstacle {
    /// The edge of the level.
    Edge,
    /// Another body.
    Body(BodyKind),
    /// A tile.
    Tile(Tile),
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
    /// The tile ahead would shorten the snake to nothing.
    TooShort,
}

/// How a body was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Death {
    /// It met a tile that kills it.
    Tile(Tile),
    /// It passed the bottom row.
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

/// Records the events.
impl Observer for Vec<Event> {
    fn notice(&mut self, event: Event, _: &State) {
        self.push(event);
    }
}

/// Records everything, as the key frames of an animation.
impl Observer for Vec<(Event, State)> {
    fn notice(&mut self, event: Event, state: &State) {
        self.push((event, state.clone()));
    }
}
