//! Asks the solver for advice without holding up a frame.

use std::time::Duration;

use gullet_engine::puzzle::Game;
use gullet_solver::Advice;
use gullet_task::Task;

use super::prospects::ProspectRequest;

const HINT_TIME: Duration = Duration::from_secs(30);

/// A hint is for one position, and is dropped as soon as that changes.
#[derive(Default)]
pub enum Hint {
    #[default]
    NotAsked,
    /// The designer's hint with this index.
    Written(usize),
    Thinking(Box<Task<ProspectRequest>>),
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
    pub fn ask(game: &Game) -> Self {
        let games = vec![(game.moves().len(), game.puzzle().clone(), game.moves())];
        Self::Thinking(Box::new(Task::start(ProspectRequest { games, time_for_each: HINT_TIME })))
    }

    pub fn advice(&self) -> Option<Advice> {
        if let Self::Given(advice) = *self { Some(advice) } else { None }
    }

    #[cfg(target_family = "wasm")]
    pub fn failure(&self) -> Option<&NoHint> {
        if let Self::Failed(why) = self { Some(why) } else { None }
    }

    /// Returns advice once, as it arrives.
    pub fn poll(&mut self) -> Option<Advice> {
        let Self::Thinking(task) = self else { return None };
        task.poll();
        *self = match task.reply() {
            Some((played, Some(prospect))) => Self::Given(prospect.advice(*played)),
            Some((_, None)) => Self::Failed(NoHint::TooLarge),
            None => Self::Failed(NoHint::Fault(task.fault()?.to_owned())),
        };
        self.advice()
    }
}
