//! All that is worked out about a config in the background.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use eframe::egui::Context;
use gullet_engine::level::{Code, Problem, Reading};
use gullet_solver::{Balance, Limit, balance};
use serde_json::Value;

use crate::document::Revision;
use crate::task::Task;

/// A config as far as bots can tell. Two are equal if they differ only in name, order and locks.
#[derive(Clone)]
pub struct Design {
    reading: Revision,
    gameplay: Value,
    /// How many of its runs have been played.
    played: Arc<AtomicU32>,
}

impl Design {
    pub fn of(reading: &Revision) -> Self {
        let mut gameplay = reading.json().cloned().unwrap_or_default();
        if let Some(fields) = gameplay.as_object_mut() {
            fields.retain(|key, _| !["id", "name", "order", "balance"].contains(&key.as_str()));
            fields.insert(
                "runs".to_owned(),
                reading.balance().map(|it| [it.runs, it.seconds].to_vec()).into(),
            );
        }
        Self { reading: reading.clone(), gameplay, played: Arc::default() }
    }
}

impl PartialEq for Design {
    fn eq(&self, other: &Self) -> bool {
        self.gameplay == other.gameplay
    }
}

#[derive(Default)]
pub struct ConfigTasks {
    flaws: Task<Revision, Vec<Problem>>,
    pub runs: Task<Design, Result<Balance, Limit>>,
}

impl ConfigTasks {
    /// The bots wait for a drag to end, and do not play where it is too crowded to get anywhere.
    pub fn update(&mut self, reading: &Revision, context: &Context) {
        let valid = Some(reading).filter(|reading| !reading.has_errors());
        self.flaws.ask(valid.cloned(), context, |reading, worker| (worker.send)(reading.flaws()));
        let is_dragging = context.input(|input| input.pointer.any_down());
        let may_start = !is_dragging && self.are_flaws_known() && !self.is_overcrowded();
        let design = valid
            .map(Design::of)
            .filter(|design| may_start || self.runs.question() == Some(design));
        self.runs.ask(design, context, |design, worker| {
            let count = || _ = design.played.fetch_add(1, Ordering::Relaxed);
            balance(&design.reading, &worker.budget, worker.monitor, count)
                .into_iter()
                .for_each(worker.send);
        });
    }

    pub fn balance(&self) -> Option<&Balance> {
        self.runs.result()?.as_ref().ok()
    }

    pub fn played(&self) -> u32 {
        self.runs.question().map_or(0, |design| design.played.load(Ordering::Relaxed))
    }

    pub fn are_flaws_known(&self) -> bool {
        self.flaws.result().is_some()
    }

    pub fn is_overcrowded(&self) -> bool {
        self.flaws.result().is_some_and(|flaws| flaws.iter().any(|flaw| flaw.is(Code::Overcrowded)))
    }

    pub fn fault(&self) -> Option<&str> {
        self.flaws.fault().or(self.runs.fault())
    }

    /// Those of the file, then its flaws, then its ranges, as each becomes known.
    pub fn problems(&self, reading: &Reading) -> Vec<Problem> {
        let ranges = self.balance().map(|balance| balance.problems(reading)).unwrap_or_default();
        [reading.problems(), self.flaws.result().map_or(&[], Vec::as_slice), &ranges].concat()
    }

    /// What is finished is kept.
    pub fn suspend(&mut self) {
        self.runs.suspend();
    }
}
