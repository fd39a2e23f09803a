//! Finding a solution.

use gullet_engine::level::count;
use gullet_engine::puzzle::{Move, Puzzle, Status};

use crate::budget::{Budget, Limit, Meter, Monitor};
use crate::search::{Found, astar, bfs};
use crate::space::{Distances, Packed, with_space};

/// How to search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum Algorithm {
    /// Breadth first, on all cores: a shortest solution, the same for any number of threads
    #[default]
    Bfs,
    /// A*, on one core: a shortest solution from fewer positions, each of which costs more
    Astar,
}

/// Whether a puzzle can be won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It can.
    Solvable {
        /// Moves that the engine has replayed to a win.
        solution: Vec<Move>,
        /// Whether it is proven that no solution is shorter.
        optimal: bool,
    },
    /// It cannot: every position was visited.
    Unsolvable,
    /// The search stopped before it could tell.
    Undecided(Limit),
}

/// What a search found, and how far it went.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The answer.
    pub verdict: Verdict,
    /// How many positions it found.
    pub states: u64,
    /// No solution has this many moves or fewer.
    pub depth: usize,
}

impl Outcome {
    /// The solution, if one was found.
    pub fn solution(&self) -> Option<&[Move]> {
        match &self.verdict {
            Verdict::Solvable { solution, .. } => Some(solution),
            _ => None,
        }
    }

    /// The length of a shortest solution, if that is proven.
    pub fn par(&self) -> Option<usize> {
        match &self.verdict {
            Verdict::Solvable { solution, optimal: true } => Some(solution.len()),
            _ => None,
        }
    }

    /// Says in a sentence how far a search got before it stopped at `limit`.
    pub fn progress(&self, limit: Limit) -> String {
        let stopped = format!("the search {limit} after {}", count(self.states, "position"));
        match self.depth {
            0 => stopped,
            depth => format!("{stopped}; a solution needs more than {}", count(depth, "move")),
        }
    }

    pub(crate) fn new<const N: usize, T>(
        found: &Result<Found<T>, Limit>,
        space: &Packed<N>,
        meter: &Meter,
    ) -> Self {
        let verdict = match found {
            Ok(Found::Solution(choices)) => {
                let (solution, end) = space.replay(choices);
                assert_eq!(end.status(), Status::Won, "the search and the engine disagree");
                Verdict::Solvable { solution, optimal: true }
            }
            Ok(Found::Nothing(_)) => Verdict::Unsolvable,
            Err(limit) => Verdict::Undecided(*limit),
        };
        Self { verdict, states: meter.states(), depth: meter.depth }
    }
}

/// Searches for a solution of a puzzle.
pub fn solve(puzzle: &Puzzle, algorithm: Algorithm, budget: &Budget, monitor: &Monitor) -> Outcome {
    let mut meter = Meter::new(budget, monitor);
    with_space!(puzzle, |space| match algorithm {
        Algorithm::Bfs => {
            Outcome::new(&bfs::search(&space, &mut meter, &mut |_, _| {}), &space, &meter)
        }
        Algorithm::Astar => {
            let distances = Distances::new(&space.codec);
            let found = astar::search(&space, |key| distances.lower_bound(key), &mut meter);
            Outcome::new(&found, &space, &meter)
        }
    })
}
