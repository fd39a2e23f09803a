//! What the player asks of the solver, in the background.

use std::time::Duration;

use gullet_engine::puzzle::{Game, Move, Puzzle};
use gullet_solver::{Algorithm, Prospect, best_prospect, solve};
use gullet_task::{Request, Worker};
use serde::{Deserialize, Serialize};

const PAR_TIME: Duration = Duration::from_secs(10);
const HINT_TIME: Duration = Duration::from_secs(30);

/// Each puzzle has a number that comes back in its reply.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ParRequest(pub Vec<(usize, Puzzle)>);

impl Request for ParRequest {
    /// One for each puzzle, with its par if that is proven in time.
    type Reply = (usize, Option<usize>);

    fn answer(self, worker: &Worker<Self::Reply>) {
        let budget = worker.budget(PAR_TIME);
        for (number, puzzle) in self.0 {
            worker.send((number, solve(&puzzle, Algorithm::Bfs, &budget, worker.monitor).par()));
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct HintRequest {
    pub puzzle: Puzzle,
    pub played: Vec<Move>,
    /// Moves that may win from there.
    pub known: Vec<Move>,
}

/// The best that is known so far.
#[derive(Serialize, Deserialize)]
pub struct HintReply {
    /// `None` if the search ran out of time or memory.
    pub prospect: Option<Prospect>,
    /// While a shorter way on is being looked for, the fewest moves that it could have.
    pub at_least: Option<usize>,
}

impl Request for HintRequest {
    type Reply = HintReply;

    fn answer(self, worker: &Worker<HintReply>) {
        let (game, budget) = (Game::after(self.puzzle, &self.played), worker.budget(HINT_TIME));
        let prospect = best_prospect(&game, &self.known, &budget, worker.monitor, |outcome| {
            if let Some(moves) = outcome.solution() {
                let prospect = Some(Prospect::Onward(moves.to_vec()));
                worker.send(HintReply { prospect, at_least: Some(outcome.depth + 1) });
            }
        });
        worker.send(HintReply { prospect: prospect.ok(), at_least: None });
    }
}
