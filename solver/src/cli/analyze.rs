//! The `analyze` command.

use gullet_engine::level::count;
use gullet_engine::puzzle::Puzzle;
use gullet_solver::{Budget, analyze};
use serde_json::{Number, json};

use crate::progress::watched;
use crate::reply::{Exit, Reply};

pub fn run(puzzle: &Puzzle, budget: &Budget) -> Reply {
    let analysis = watched(1, |monitor, _| analyze(puzzle, budget, monitor));
    let (verdict, mut text) = match (analysis.moves, analysis.census) {
        (Some(moves), _) => (Exit::Fine, format!("solvable in {}", count(moves, "move"))),
        (None, Ok(_)) => (Exit::BadLevel, "unsolvable".to_owned()),
        (None, Err(_)) => (Exit::Undecided, "undecided".to_owned()),
    };
    let census = analysis.census.ok();
    // JSON readers hold a larger count as a float at best, so it is written as one.
    let solutions = |n: u128| Number::from_u128(n).or_else(|| Number::from_f64(n as f64));
    let mut json = json!({
        "verdict": verdict.verdict(),
        "moves": analysis.moves,
        "reachable": census.map(|census| census.reachable),
        "dead_ends": census.map(|census| census.dead_ends),
        "optimal_solutions": census.and_then(|census| solutions(census.optimal_solutions)),
        "states": analysis.states,
    });
    match analysis.census {
        Ok(census) => {
            text += &format!(
                "\n{} in play\n{} ({:.0}% of them)\n{}",
                count(census.reachable, "position"),
                count(census.dead_ends, "dead end"),
                100.0 * census.dead_ends as f64 / census.reachable as f64,
                count(census.optimal_solutions, "shortest solution"),
            );
            Reply::new(verdict, text, json)
        }
        Err(limit) => {
            text += &format!(
                "\nno counts: the search {limit} after {}",
                count(analysis.states, "position")
            );
            json["limit"] = json!(limit);
            Reply::new(Exit::Undecided, text, json)
        }
    }
}
