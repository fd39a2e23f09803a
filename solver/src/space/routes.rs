//! Guesses how far a head is from the exit and from each fruit, knowing that a snake needs support.
//!
//! A step costs more the further it is from any ground, since others must help there. So the guess
//! leads along ledges, where the lower bound leads straight through the air. It may be too high.

use gullet_engine::puzzle::{BodyKind, Cell, Puzzle};
use pathfinding::directed::dijkstra::dijkstra_all;

use super::terrain::{DOWN, EXIT, Spot, Terrain};
use crate::budget::{Limit, Meter};

/// The longest route, and the figure for a cell that has none.
pub(super) const FAR: u8 = 200;
/// The most that a step costs extra for being in the air.
const MOST_FOR_AIR: usize = 4;

/// Each list is by the rank of a head's cell.
pub(super) struct Routes {
    to_exit: Vec<u8>,
    to_fruit: Vec<Vec<u8>>,
}

impl Routes {
    pub fn new(puzzle: &Puzzle, terrain: &Terrain, meter: &Meter) -> Result<Self, Limit> {
        let for_air = costs_of_air(puzzle, terrain);
        let exits = terrain.room().filter(|&spot| terrain.flags[spot] & EXIT != 0);
        let to_fruit =
            |&fruit: &Spot| meter.may_go_on().map(|()| distances(terrain, &[fruit], &for_air));
        Ok(Self {
            to_exit: distances(terrain, &Vec::from_iter(exits), &for_air),
            to_fruit: terrain.fruit.iter().map(to_fruit).collect::<Result<_, _>>()?,
        })
    }

    pub fn to_exit(&self, head: usize) -> u8 {
        self.to_exit[head]
    }

    pub fn to_fruit(&self, fruit: usize, head: usize) -> u8 {
        self.to_fruit[fruit][head]
    }
}

/// From each rank to one cell.
pub(super) fn routes_to(puzzle: &Puzzle, terrain: &Terrain, cell: Cell) -> Vec<u8> {
    distances(terrain, &[terrain.spot(cell)], &costs_of_air(puzzle, terrain))
}

/// By spot, what a step there costs extra.
fn costs_of_air(puzzle: &Puzzle, terrain: &Terrain) -> Vec<usize> {
    let row = |spot| puzzle.board().row(terrain.cell(spot));
    let is_ledge = |&spot: &Spot| {
        row(spot + DOWN).is_some_and(|row| row.holds_up(BodyKind::Snake))
            || row(spot).is_some_and(|row| row.definition.holds)
    };
    let mut costs = vec![0; terrain.spot_count()];
    let from_ledge = distances(terrain, &Vec::from_iter(terrain.room().filter(is_ledge)), &costs);
    let longest = puzzle.start().snakes().iter().map(Vec::len).max().unwrap_or(0);
    for (spot, &gap) in terrain.room().zip(&from_ledge[1..]) {
        costs[spot as usize] = (usize::from(gap) + 2).saturating_sub(longest).min(MOST_FOR_AIR);
    }
    costs
}

/// From each rank to the nearest goal. Entering a spot costs one, and its `extra` unless it is from above.
fn distances(terrain: &Terrain, goals: &[Spot], extra: &[usize]) -> Vec<u8> {
    /// It is a wall, so it can stand for all the goals.
    const GOALS: Spot = 0;
    let portals = terrain.portals.iter().map(|ends| ends.map(|end| terrain.spot(end)));
    let ways_to = |&spot: &Spot| -> Vec<(Spot, usize)> {
        if spot == GOALS {
            return goals.iter().map(|&goal| (goal, 0)).collect();
        }
        let beside = terrain.steps.into_iter().map(|step| spot + step);
        let cost = |from| (from, if from + DOWN == spot { 1 } else { 1 + extra[spot as usize] });
        let jump =
            portals.clone().filter(|ends| ends.contains(&spot)).map(|[a, b]| (a + b - spot, 1));
        beside.filter(|&from| terrain.has_room(from)).map(cost).chain(jump).collect()
    };
    let found = dijkstra_all(&GOALS, ways_to);
    let distance = |spot| found.get(&spot).map_or(FAR, |&(_, cost)| cost.min(FAR.into()) as u8);
    std::iter::once(0).chain(terrain.room().map(distance)).collect()
}
