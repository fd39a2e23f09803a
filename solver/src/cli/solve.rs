//! The `solve` command.

use gullet_engine::level::count;
use gullet_engine::puzzle::{Puzzle, format_moves};
use gullet_solver::{Algorithm, Budget, Verdict, solve};

use crate::progress::watched;
use crate::reply::{Exit, Reply, outcome_json};

pub fn run(puzzle: &Puzzle, algorithm: Algorithm, budget: &Budget) -> Reply {
    let outcome = watched(1, "level", |monitor, _| solve(puzzle, algorithm, budget, monitor));
    let positions = count(outcome.states, "position");
    let text = match &outcome.verdict {
        Verdict::Solvable { solution, optimal } => format!(
            "solvable in {}, {} ({positions} searched)\n{}",
            count(solution.len(), "move"),
            if *optimal { "the fewest possible" } else { "not proven shortest" },
            format_moves(solution)
        ),
        Verdict::Unsolvable => {
            format!("unsolvable ({positions} searched); `gullet-solver check` says why")
        }
        Verdict::Undecided(limit) => format!("undecided: {}", outcome.progress(*limit)),
    };
    Reply::new(Exit::of(&outcome.verdict), text, outcome_json(Some(&outcome)))
}
