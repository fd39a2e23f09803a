//! Finding a solution: of a puzzle, of a game in progress, and of each small change.

mod advice;
mod effort;
mod explorers;
mod portfolio;
mod searcher;
mod shortener;
mod side_by_side;
mod suggestion;
mod what_if;

use std::fmt;

use gullet_engine::level::count;
use gullet_engine::puzzle::{Game, Move, Puzzle, Requirement, State};
use serde::{Deserialize, Serialize};

use crate::budget::{Budget, Limit, Meter, Monitor};
use crate::search::{Found, astar, exact};
use crate::space::{BypassFilter, Distances, PuzzleSpace, with_space};
pub use advice::{Advice, Prospect, best_prospect, prospect};
pub use effort::Effort;
pub(crate) use portfolio::{Portfolio, Started, Until};
pub(crate) use searcher::Searcher;
pub use searcher::effort;
pub(crate) use side_by_side::side_by_side;
use side_by_side::small_then_large;
pub use suggestion::{Edit, suggest, try_edits};
pub use what_if::{Change, Lock, WhatIf, WhatIfQuery, what_if};

/// How to search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Algorithm {
    /// Breadth first, on all cores: a shortest solution, the same for any number of threads
    #[default]
    Bfs,
    /// A* by the pathfinding crate, on one core: a shortest solution, more slowly
    Astar,
    /// Best first, and then shortened: some solution, often far sooner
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

/// Such as "par 12", "par at most 12" or "unsolvable".
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Solvable { solution, optimal: true } => write!(f, "par {}", solution.len()),
            Self::Solvable { solution, .. } => write!(f, "par at most {}", solution.len()),
            Self::Unsolvable => f.write_str("unsolvable"),
            Self::Undecided(_) => f.write_str("undecided"),
        }
    }
}

/// What a search found, and how far it went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

    /// What stopped the search, if it is undecided.
    pub fn limit(&self) -> Option<Limit> {
        if let Verdict::Undecided(limit) = self.verdict { Some(limit) } else { None }
    }

    /// Says in a sentence how far a search got before it stopped at `limit`.
    pub fn progress(&self, limit: Limit) -> String {
        let stopped = format!("the search {limit} after {}", count(self.states, "position"));
        match self.depth {
            0 => stopped,
            depth => format!("{stopped}; a solution needs more than {}", count(depth, "move")),
        }
    }

    /// The solution, or that there is none, or what kept the search from telling.
    pub(crate) fn decided(self) -> Result<Option<Vec<Move>>, Limit> {
        match self.verdict {
            Verdict::Solvable { solution, .. } => Ok(Some(solution)),
            Verdict::Unsolvable => Ok(None),
            Verdict::Undecided(limit) => Err(limit),
        }
    }

    /// A win that was found with no search of the whole level.
    pub fn of_some_win(solution: Vec<Move>) -> Self {
        Self { verdict: Verdict::Solvable { solution, optimal: false }, states: 0, depth: 0 }
    }

    pub(crate) fn not_searched(limit: Limit) -> Self {
        Self { verdict: Verdict::Undecided(limit), states: 0, depth: 0 }
    }

    fn set_shortest(&mut self, solution: Vec<Move>) {
        self.depth = solution.len() - 1;
        self.verdict = Verdict::Solvable { solution, optimal: true };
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
                Verdict::Solvable { solution: space.solution(&choices), optimal }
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
        Algorithm::Bfs => with_space!(puzzle, |space| {
            let found =
                exact::search(&mut space.clone(), &mut Distances::new(&space.codec), &mut meter);
            Outcome::new(found, true, &space, &meter)
        }),
        Algorithm::Astar => with_space!(puzzle, |space| {
            let found = astar::search(&space, &Distances::new(&space.codec), &mut meter);
            Outcome::new(found, true, &space, &meter)
        }),
        Algorithm::Any => {
            let mut outcome = best_solution(
                (puzzle, puzzle.start()),
                &[],
                Until::ShortSolution,
                &meter,
                &mut |_| {},
            );
            if let Verdict::Solvable { optimal, .. } = &mut outcome.verdict {
                *optimal = false;
            }
            outcome
        }
    }
}

/// Looks for a shorter solution than `moves`, until one is proven shortest or the budget ends. `watch`
/// is told whenever the solution or the bound improves. `None` if the moves do not win.
pub fn shorten(
    puzzle: &Puzzle,
    moves: &[Move],
    budget: &Budget,
    monitor: &Monitor,
    mut watch: impl FnMut(&Outcome),
) -> Option<Outcome> {
    let wins = Game::winning_moves(puzzle, moves).is_some();
    let meter = Meter::new(budget, monitor);
    wins.then(|| {
        best_solution((puzzle, puzzle.start()), moves, Until::BudgetEnds, &meter, &mut watch)
    })
}

/// The best that all the searches together find from a position. They start from `known` if it wins.
pub(crate) fn best_solution(
    (puzzle, from): (&Puzzle, &State),
    known: &[Move],
    until: Until,
    meter: &Meter,
    watch: &mut dyn FnMut(&Outcome),
) -> Outcome {
    portfolio((puzzle, from), known, until, meter).finish(meter, watch)
}

/// Those searches, ready to run.
pub(crate) fn portfolio(
    (puzzle, from): (&Puzzle, &State),
    known: &[Move],
    until: Until,
    meter: &Meter,
) -> Started {
    if let Err(limit) = meter.may_go_on()
        && known.is_empty()
    {
        return Started::Settled(Outcome::not_searched(limit));
    }
    with_space!(puzzle, |space| {
        let space = space.starting_from(from);
        let known = space.winning_line(known);
        Portfolio::start(space, known, until, meter)
    })
}

/// Some solution that does not meet a requirement, by all the searches together. It need not be the shortest.
pub(crate) fn any_bypass(
    puzzle: &Puzzle,
    requirement: &Requirement,
    meter: &Meter,
) -> Result<Option<Vec<Move>>, Limit> {
    meter.may_go_on()?;
    let Some(filter) = BypassFilter::new(puzzle, requirement) else { return Ok(None) };
    let portfolio = with_space!(puzzle, Some(&filter), |space| Portfolio::start(
        space,
        None,
        Until::OneTurn,
        meter
    ));
    portfolio.finish(meter, &mut |_| {}).decided()
}
