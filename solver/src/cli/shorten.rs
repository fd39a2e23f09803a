//! The `shorten` command.

use gullet_engine::level::count;
use gullet_engine::puzzle::{Game, Move, Puzzle, format_moves};
use gullet_solver::{Budget, shorten};
use serde_json::json;

use crate::progress::{show_best, watched};
use crate::reply::{Exit, Reply};

pub fn run(puzzle: &Puzzle, moves: &[Move], budget: Budget) -> Reply {
    let budget = budget.with_usual_time();
    let game = Game::after(puzzle.clone(), moves);
    let from = game.moves().len();
    let shortened = watched(1, "level", |monitor, bar| {
        shorten(puzzle, moves, &budget, monitor, |outcome| show_best(bar, outcome))
    });
    let Some((outcome, solution)) = shortened.as_ref().and_then(|it| Some((it, it.solution()?)))
    else {
        return Reply::no_win(&game);
    };
    let (length, letters) = (solution.len(), format_moves(solution));
    let change = if length < from { format!("from {from} to") } else { "still".to_owned() };
    let proof = match outcome.par() {
        Some(_) => "the fewest possible".to_owned(),
        None => format!("and a solution needs at least {}", outcome.depth + 1),
    };
    Reply::new(
        Exit::Fine,
        format!("{change} {}, {proof}\n{letters}", count(length, "move")),
        json!({ "from": from, "moves": length, "solution": letters, "optimal": outcome.par().is_some() }),
    )
}
