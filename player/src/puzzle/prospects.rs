//! Asks the solver, in the background, whether games can still be won and how.

use std::time::Duration;

use gullet_engine::puzzle::{Game, Move, Puzzle};
use gullet_solver::{Prospect, prospect};
use gullet_task::{Request, Worker};
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ProspectRequest {
    /// Each has a number that comes back in its reply, and the moves played so far.
    pub games: Vec<(usize, Puzzle, Vec<Move>)>,
    pub time_for_each: Duration,
}

impl Request for ProspectRequest {
    /// One for each game. It has no prospect if the search ran out of time or memory.
    type Reply = (usize, Option<Prospect>);

    fn answer(self, worker: &Worker<Self::Reply>) {
        let budget = worker.budget(self.time_for_each);
        for (number, puzzle, moves) in self.games {
            let game = Game::after(puzzle, &moves);
            worker.send((number, prospect(&game, &budget, worker.monitor).ok()));
        }
    }
}
