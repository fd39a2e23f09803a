//! Asks the solver for advice without holding up a frame.

use gullet_engine::puzzle::{Game, Move};
use gullet_solver::{Advice, Prospect};
use gullet_task::Task;

use super::prospects::{HintReply, HintRequest};

/// A hint is for one position, and is dropped as soon as that changes.
#[derive(Default)]
pub enum Hint {
    #[default]
    NotAsked,
    /// The designer's hint with this index.
    Written(usize),
    Thinking,
    Given(Advice),
    Failed(NoHint),
}

#[derive(serde::Serialize)]
pub enum NoHint {
    /// The search ran out of time or memory.
    TooLarge,
    /// It could not start, or it crashed, for this reason.
    Fault(String),
}

impl Hint {
    pub fn advice(&self) -> Option<Advice> {
        if let Self::Given(advice) = *self { Some(advice) } else { None }
    }
}

/// Gives a hint as soon as it has any way to win, and goes on looking for a shorter one.
pub struct HintSolver {
    task: Task<HintRequest>,
    replies_taken: usize,
    /// The latest whole solution. The next search starts from it, so a player who follows the hints is
    /// never led in a circle.
    line: Vec<Move>,
}

impl HintSolver {
    /// `solution` is the level's own, or nothing.
    pub fn new(solution: Vec<Move>) -> Self {
        Self { task: Task::default(), replies_taken: 0, line: solution }
    }

    pub fn ask(&mut self, game: &Game) {
        let played = game.moves();
        let known = self.line.strip_prefix(&played[..]).unwrap_or_default().to_vec();
        self.task = Task::start(HintRequest { puzzle: game.puzzle().clone(), played, known });
        self.replies_taken = 0;
    }

    pub fn stop(&mut self) {
        (self.task, self.replies_taken) = Default::default();
    }

    /// While the search goes on, the fewest moves that a win could need, and those that the best does.
    pub fn range(&self) -> Option<[usize; 2]> {
        let at_least = self.task.reply()?.at_least?;
        Some([at_least, self.line.len() - self.task.request()?.played.len()])
    }

    /// Returns each new hint once.
    pub fn poll(&mut self) -> Option<Hint> {
        self.task.poll();
        let (played, replies) = (&self.task.request()?.played, self.task.replies().len());
        let is_new = std::mem::replace(&mut self.replies_taken, replies) < replies;
        let Some(HintReply { prospect, .. }) = self.task.reply() else {
            return Some(Hint::Failed(NoHint::Fault(self.task.fault()?.to_owned())));
        };
        if let Some(Prospect::Onward(moves)) = prospect.as_ref().filter(|_| is_new) {
            self.line = [&played[..], moves].concat();
        }
        let hint = prospect.as_ref().map(|prospect| Hint::Given(prospect.advice(played.len())));
        is_new.then(|| hint.unwrap_or(Hint::Failed(NoHint::TooLarge)))
    }
}
