//! Asks the solver for advice without holding up a frame.

use std::time::Duration;

use gullet_engine::puzzle::Game;
use gullet_solver::Advice;

use crate::platform::{NoAnswer, Oracle};

const HINT_TIME: Duration = Duration::from_secs(30);

/// A hint is for one position, and is dropped as soon as that changes.
#[derive(Default)]
pub enum Hint {
    #[default]
    NotAsked,
    Thinking(Oracle),
    Given(Advice),
    Failed(NoAnswer),
}

impl Hint {
    pub fn ask(game: &Game) -> Self {
        Self::Thinking(Oracle::ask(vec![(game.moves().len(), game.clone())], HINT_TIME))
    }

    pub fn advice(&self) -> Option<Advice> {
        if let Self::Given(advice) = *self { Some(advice) } else { None }
    }

    #[cfg(target_family = "wasm")]
    pub fn failure(&self) -> Option<&NoAnswer> {
        if let Self::Failed(why) = self { Some(why) } else { None }
    }

    /// Returns advice once, as it arrives.
    pub fn poll(&mut self) -> Option<Advice> {
        let Self::Thinking(oracle) = self else { return None };
        let (played, prospect) = oracle.poll()?;
        let advice = prospect.map(|prospect| prospect.advice(played));
        *self = advice.map_or_else(Self::Failed, Self::Given);
        self.advice()
    }
}
