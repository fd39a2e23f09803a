//! Asks the solver for advice without holding up a frame.

use std::time::Duration;

use gullet_engine::puzzle::Game;
use gullet_solver::{Advice, Budget, Job, Limit, advise};

const PATIENCE: Duration = Duration::from_secs(30);

/// A hint is for one position, and is dropped as soon as that changes.
#[derive(Default)]
pub enum Hint {
    #[default]
    NotAsked,
    Thinking(Job<Result<Advice, Limit>>),
    Given(Advice),
    TooHard,
}

impl Hint {
    pub fn ask(game: &Game) -> Self {
        let game = game.clone();
        Self::Thinking(Job::start(move |monitor, send| {
            let mut budget = Budget::default();
            budget.time = Some(PATIENCE);
            send(advise(&game, &budget, monitor));
        }))
    }

    /// Returns advice once, as it arrives.
    pub fn poll(&mut self) -> Option<Advice> {
        let Self::Thinking(job) = self else { return None };
        let advice = job.poll()?.ok();
        *self = advice.map_or(Self::TooHard, Self::Given);
        advice
    }
}
