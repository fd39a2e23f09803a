//! A* by the `pathfinding` crate, held to a budget.

use std::cell::{Cell, RefCell};

use bytemuck::Zeroable;

use super::{Found, Heuristic, Space};
use crate::budget::{Limit, Meter};

/// Finds a shortest solution, given estimates that are never too high.
pub(crate) fn search<S: Space>(
    space: &S,
    bound: &impl Heuristic<S::Key>,
    meter: &mut Meter,
) -> Result<Found<()>, Limit> {
    // The crate keeps a map entry and a heap entry for each position. Both lists double, and the
    // old copy lives while one moves.
    let position_bytes = (size_of::<S::Key>() + 48) * 3;
    let won = S::Key::zeroed();
    let mut expander = space.clone();
    let (stored, stopped) = (Cell::new(1), Cell::new(None));
    let meter = RefCell::new(meter);

    let successors = |&key: &S::Key| {
        let mut next = Vec::with_capacity(space.branching());
        let wins = expander.expand(key, |_, child| next.push((child, 1_u32)));
        next.retain(|&(child, _)| bound.estimate(child).is_some());
        next.extend((wins != 0).then_some((won, 1)));
        next
    };
    // The crate asks for an estimate exactly when it stores a position.
    let estimate = |&key: &S::Key| {
        stored.set(stored.get() + 1);
        stopped.set(stopped.get().or(meter.borrow().take(position_bytes).err()));
        if key == won { 0 } else { bound.estimate(key).unwrap_or(0) }
    };
    let is_done = |&key: &S::Key| {
        stopped.set(stopped.get().or(meter.borrow_mut().tick(stored.get()).err()));
        key == won || stopped.get().is_some()
    };
    let path = pathfinding::directed::astar::astar(&space.start(), successors, estimate, is_done);
    match (path, stopped.get()) {
        (Some((keys, _)), _) if keys.last() == Some(&won) => {
            Ok(Found::Solution(space.clone().choices(&keys[..keys.len() - 1])))
        }
        (_, Some(limit)) => Err(limit),
        (_, None) => Ok(Found::Nothing(())),
    }
}
