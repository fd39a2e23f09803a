//! Figures about all of a puzzle's positions.

use gullet_engine::puzzle::Puzzle;

use crate::budget::{Budget, Limit, Meter, Monitor};
use crate::search::graph::Graph;
use crate::space::with_space;

/// What exploring a puzzle found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The length of a shortest solution, if one was found.
    pub moves: Option<usize>,
    /// How many positions were found.
    pub states: u64,
    /// The figures that need every position, or the limit that was reached first.
    pub census: Result<Census, Limit>,
}

/// Counts over every position of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// Positions that are still in play, the start included.
    pub reachable: usize,
    /// Those of them that cannot be won.
    pub dead_ends: usize,
    /// Different lists of moves that are shortest solutions, counted up to `u128::MAX`.
    pub optimal_solutions: u128,
}

/// Explores every position of a puzzle.
pub fn analyze(puzzle: &Puzzle, budget: &Budget, monitor: &Monitor) -> Analysis {
    let mut meter = Meter::new(budget, monitor);
    let mut graph = Graph::default();
    let census = with_space!(puzzle, |space| graph.explore(&space, &mut meter)).and_then(|()| {
        Ok(Census {
            reachable: graph.positions(),
            optimal_solutions: graph.count_shortest(&meter)?,
            dead_ends: graph.positions() - graph.count_winnable(&meter)?,
        })
    });
    Analysis { moves: graph.shortest(), states: meter.states(), census }
}
