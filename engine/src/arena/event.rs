//! What a tick reports.

use serde::{Deserialize, Serialize};

use super::{Food, SnakeId};

/// What killed a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// This snake's body.
    Body(SnakeId),
    /// This snake's head.
    HeadOn(SnakeId),
    /// A lethal edge or obstacle.
    Hazard,
    /// Its player left the server, or it was a bot whose place a person took.
    Left,
    /// The teams' round came to its end.
    RoundOver,
}

impl Cause {
    /// The snake to thank, if any.
    pub fn killer(self) -> Option<SnakeId> {
        if let Self::Body(killer) | Self::HeadOn(killer) = self { Some(killer) } else { None }
    }
}

/// Something that happened in a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A snake started a life.
    Hatched(SnakeId),
    /// A snake ate.
    Ate(SnakeId, Food),
    /// A snake died.
    Died(SnakeId, Cause),
}
