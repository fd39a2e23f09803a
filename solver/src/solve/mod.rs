//! Finding a solution: of a puzzle, of a game in progress, and of each change of one tile.

use gullet_engine::level::count;
use gullet_engine::puzzle::{Move, Puzzle, Status};
mod advice;
mod searcher;
mod suggestion;

use serde::{Deserialize, Serialize};

use crate::budget::{Budget, Limit, Meter, Monitor};
use crate::search::{Found, astar, layered};
use crate::space::{Distances, Novelty, PuzzleSpace, with_space};
pub use advice::{Advice, Prospect, advise, prospect};
pub(crate) use searcher::Searcher;
pub use suggestion::{Edit, suggest};

/// How to search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Algorithm {
    /// Breadth first, on all cores: a shortest solution, the same for any number of threads
    #[default]
    Bfs,
    /// A* by the pathfinding crate, on one core: a shortest solution, more slowly
    Astar,
    /// Best first, on all cores: some solution, often far sooner
    Any,
}

/// Whether a puzzle can be won.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// It can.
    Solvable {
        /// Moves that the engine has replayed to a win.
        solution: Vec<Move>,
        /// Whether it is proven that no solution is shorter.
        optimal: bool,
    },
    /// It cannot: every position was visited, but for those walled off from a fruit or the exit.
    Unsolvable,
    /// The search stopped before it could tell.
    Undecided(Limit),
}

/// What a search found, and how far it went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// The answer.
    pub verdict: Verdict,
    /// How many positions it visited.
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

    pub(crate) fn not_searched(limit: Limit) -> Self {
        Self { verdict: Verdict::Undecided(limit), states: 0, depth: 0 }
    }

    /// `optimal` is whether the search finds shortest solutions.
    fn new<const N: usize, T>(
        found: Result<Found<T>, Limit>,
        optimal: bool,
        space: &PuzzleSpace<N>,
        meter: &Meter,
    ) -> Self {
        let verdict = match found {
            Ok(Found::Solution(choices)) => {
                let (solution, end) = space.replay(&choices);
                assert_eq!(end.status(), Status::Won, "the search and the engine disagree");
                Verdict::Solvable { solution, optimal }
            }
            Ok(Found::Nothing(_)) => Verdict::Unsolvable,
            Err(limit) => Verdict::Undecided(limit),
        };
        Self { verdict, states: meter.states(), depth: meter.depth }
    }
}

/// Searches for a solution of a puzzle.
pub fn solve(puzzle: &Puzzle, algorithm: Algorithm, budget: &Budget, monitor: &Monitor) -> Outcome {
    solve_within(puzzle, algorithm, Meter::new(budget, monitor))
}

pub(crate) fn solve_within(puzzle: &Puzzle, algorithm: Algorithm, mut meter: Meter) -> Outcome {
    // Setting a search up takes a while on a large board.
    if let Err(limit) = meter.may_go_on() {
        return Outcome::not_searched(limit);
    }
    match algorithm {
        Algorithm::Bfs => Searcher::default().solve(puzzle, meter),
        Algorithm::Astar => with_space!(puzzle, |space| {
            let found = astar::search(&space, &Distances::new(&space.codec), &mut meter);
            Outcome::new(found, true, &space, &meter)
        }),
        Algorithm::Any => with_space!(puzzle, |space| {
            let found = Novelty::new(&space.codec, &meter)
                .and_then(|mut novelty| layered::search(&space, &mut novelty, &mut meter));
            Outcome::new(found, false, &space, &meter)
        }),
    }
}
