//! Figures about all of a puzzle's positions.

mod heat;
mod orders;

use gullet_engine::puzzle::Puzzle;
use serde::{Deserialize, Serialize};

use crate::budget::{Budget, Limit, Meter, Monitor};
use crate::search::graph::{Graph, NEVER};
use crate::solve::{Effort, Searcher};
use crate::space::{Bits, PuzzleSpace, with_space};
pub use heat::Heat;
use heat::heat;
pub use orders::Order;
use orders::orders;

/// What exploring a puzzle found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// The length of a shortest solution, if one was found.
    pub moves: Option<usize>,
    /// If a naive player wins within a third of the budget's time, what that takes.
    pub effort: Option<Effort>,
    /// How many positions were found.
    pub states: u64,
    /// The figures that need every position, or the limit that was reached first.
    pub census: Result<PositionCounts, Limit>,
    /// What is worked out after the census, or the limit that was reached first.
    pub detail: Result<Detail, Limit>,
}

/// Counts over every position of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PositionCounts {
    /// Positions that are still in play, the start included.
    pub reachable: usize,
    /// Those of them that cannot be won.
    pub dead_ends: usize,
    /// Different lists of moves that are shortest solutions, counted up to `u128::MAX`.
    pub optimal_solutions: u128,
}

/// How a puzzle's positions are spread over its fruit and its cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detail {
    /// The orders in which the fruit can be eaten on the way to a win, the shortest first.
    pub orders: Vec<Order>,
    /// Whether there are more orders than the hundred that are listed.
    pub more_orders: bool,
    /// Each cell that a snake covers or dies in, row by row.
    pub cells: Vec<Heat>,
}

/// Explores every position of a puzzle.
pub fn analyze(puzzle: &Puzzle, budget: &Budget, monitor: &Monitor) -> Analysis {
    let (mut meter, mut graph) = (Meter::new(budget, monitor), Graph::default());
    let effort =
        Searcher::default().effort(puzzle, &meter.for_next_search().with_part_of_the_time(3));
    let (census, detail) =
        with_space!(puzzle, |space| explore_and_count(&space, &mut graph, &mut meter))
            .map_or_else(|limit| (Err(limit), Err(limit)), |(census, detail)| (Ok(census), detail));
    let (moves, effort) = (graph.shortest(), effort.ok().flatten());
    Analysis { moves, effort, states: meter.states(), census, detail }
}

fn explore_and_count<const N: usize>(
    space: &PuzzleSpace<N>,
    graph: &mut Graph,
    meter: &mut Meter,
) -> Result<(PositionCounts, Result<Detail, Limit>), Limit> {
    const MOST_ORDERS: usize = 100;
    let keys = graph.explore(space, meter)?;
    let (optimal_solutions, to_win) = (graph.count_shortest(meter)?, graph.moves_to_win(meter)?);
    let dead_ends = to_win.iter().filter(|&&moves| moves == NEVER).count();
    let detail = || {
        let meal =
            |from: usize, to: usize| space.codec.fruit(keys[from].xor(keys[to])).each_bit().next();
        let fruit = space.codec.puzzle().board().fruit();
        let mut orders = orders(graph, &to_win, fruit, &meal, MOST_ORDERS + 1, meter)?;
        let more_orders = orders.len() > MOST_ORDERS;
        orders.truncate(MOST_ORDERS);
        Ok(Detail { orders, more_orders, cells: heat(space, &keys, &to_win, meter)? })
    };
    Ok((PositionCounts { reachable: graph.positions(), dead_ends, optimal_solutions }, detail()))
}
