//! Figures about all of a puzzle's positions.

mod heat;
mod orders;

use std::sync::Mutex;

use gullet_engine::puzzle::Puzzle;
use serde::{Deserialize, Serialize};

use crate::budget::{Budget, Limit, Meter, Monitor};
use crate::search::graph::{Graph, NEVER};
use crate::solve::{Effort, Searcher};
use crate::space::{Bits, PuzzleSpace, with_space};
pub use heat::Heat;
use heat::{DeathCounter, heat};
pub use orders::Order;
use orders::orders;

/// A naive player who wins within this many positions is found before the census.
const QUICK_EFFORT: u64 = 10_000;

/// What exploring a puzzle found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// The length of a shortest solution, if one was found.
    pub moves: Option<usize>,
    /// If a naive player wins in time, what that takes. At least a third of the budget's time is kept for it.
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
    let effort = |meter: &Meter| Searcher::default().effort(puzzle, meter);
    // On a level that cannot be won, the naive player visits every position. So it waits for the census, unless it
    // wins soon.
    let whole = meter.for_next_search();
    let quick_effort =
        effort(&whole.for_next_search().with_states(QUICK_EFFORT).with_part_of_the_time(3));
    if quick_effort.is_err() {
        meter = meter.leaving_part_of_the_time(3);
    }
    let (census, detail) =
        with_space!(puzzle, |space| explore_and_count(&space, &mut graph, &mut meter))
            .map_or_else(|limit| (Err(limit), Err(limit)), |(census, detail)| (Ok(census), detail));
    let moves = graph.shortest();
    drop(graph);
    let is_unsolvable = moves.is_none() && census.is_ok();
    let effort = quick_effort.or_else(|_| if is_unsolvable { Ok(None) } else { effort(&whole) });
    let effort = effort.ok().flatten();
    Analysis { moves, effort, states: meter.states(), census, detail }
}

fn explore_and_count<const N: usize>(
    space: &PuzzleSpace<N>,
    graph: &mut Graph,
    meter: &mut Meter,
) -> Result<(PositionCounts, Result<Detail, Limit>), Limit> {
    const MOST_ORDERS: usize = 100;
    let deaths = Mutex::default();
    let keys = graph.explore(&DeathCounter::new(space, &deaths), meter)?;
    let deaths = deaths.into_inner().unwrap_or_default();
    let (optimal_solutions, to_win) = (graph.count_shortest(meter)?, graph.moves_to_win(meter)?);
    let dead_ends = to_win.iter().filter(|&&moves| moves == NEVER).count();
    let detail = || {
        let meal =
            |from: usize, to: usize| space.codec.fruit(keys[from].xor(keys[to])).each_bit().next();
        let fruit = space.codec.puzzle().board().fruit();
        let mut orders = orders(graph, &to_win, fruit, &meal, MOST_ORDERS + 1, meter)?;
        let more_orders = orders.len() > MOST_ORDERS;
        orders.truncate(MOST_ORDERS);
        Ok(Detail {
            orders,
            more_orders,
            cells: heat(&space.codec, &keys, &to_win, &deaths, meter)?,
        })
    };
    Ok((PositionCounts { reachable: graph.positions(), dead_ends, optimal_solutions }, detail()))
}
