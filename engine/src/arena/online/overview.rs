//! Where every snake is, for the minimap.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::arena::{SnakeId, World};

/// The overview gives places in this many steps from the middle of the world to its edge.
const OVERVIEW_STEPS: f32 = 127.0;

/// The whole arena, roughly.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overview {
    people: usize,
    pub(super) heads: Vec<(SnakeId, [i8; 2])>,
}

impl Overview {
    pub(super) fn of(world: &World, people: usize) -> Self {
        let scale = OVERVIEW_STEPS / world.arena().config().world.half_size();
        let living = world.snakes().iter().filter(|snake| snake.is_alive());
        let place = |head: Vec2| (head * scale).round().to_array().map(|steps| steps as i8);
        Self { people, heads: living.map(|snake| (snake.id(), place(snake.head()))).collect() }
    }

    /// How many people are on the server.
    pub fn people(&self) -> usize {
        self.people
    }

    /// Where the head of each living snake is, in a world of this half size.
    pub fn heads(&self, half_size: Vec2) -> impl Iterator<Item = (SnakeId, Vec2)> {
        let point =
            move |steps: [i8; 2]| Vec2::from(steps.map(f32::from)) / OVERVIEW_STEPS * half_size;
        self.heads.iter().map(move |&(snake, steps)| (snake, point(steps)))
    }
}
