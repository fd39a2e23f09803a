//! The background work that an arena or a reef can ask for.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use gullet_engine::level::Reading;
use gullet_solver::{Balance, Estimate, Limit, Sweep, balance};
use gullet_task::{Request, Worker};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::background::{Problems, budget};
use crate::document::Revision;

/// The fields that change the bots' runs: all but the config's id, name, order and locks.
pub fn gameplay_fields(reading: &Reading) -> Value {
    let mut config = reading.json().cloned().unwrap_or_default();
    if let Some(fields) = config.as_object_mut() {
        fields.retain(|key, _| !["id", "name", "order", "balance"].contains(&key.as_str()));
        let runs = reading.balance().map(|settings| vec![settings.runs, settings.seconds]);
        fields.insert("runs".to_owned(), runs.into());
    }
    config
}

/// Looks for what is certain to spoil a config.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FindFlaws(pub Revision);

impl Request for FindFlaws {
    type Reply = Problems;

    fn answer(self, worker: &Worker<Problems>) {
        worker.send(Problems(self.0.flaws()));
    }
}

/// Has the bots play all of a config's runs. Two are equal if their [`gameplay_fields`] are.
#[derive(Clone, Serialize, Deserialize)]
pub struct MeasureBalance {
    revision: Revision,
    gameplay: Value,
    /// Runs end on many threads, which cannot send replies. A web worker counts in its own copy.
    #[serde(skip)]
    played: Arc<AtomicU32>,
}

impl MeasureBalance {
    pub fn of(revision: &Revision) -> Self {
        let gameplay = gameplay_fields(revision);
        Self { revision: revision.clone(), gameplay, played: Arc::default() }
    }

    /// How many of its runs have ended.
    pub fn played(&self) -> u32 {
        self.played.load(Ordering::Relaxed)
    }
}

impl PartialEq for MeasureBalance {
    fn eq(&self, other: &Self) -> bool {
        self.gameplay == other.gameplay
    }
}

impl Request for MeasureBalance {
    type Reply = Result<Balance, Limit>;

    fn answer(self, worker: &Worker<Self::Reply>) {
        let count = || _ = self.played.fetch_add(1, Ordering::Relaxed);
        if let Some(measured) = balance(&self.revision, &budget(worker), worker.monitor, count) {
            worker.send(measured);
        }
    }
}

/// Has the bots play with each value of a sweep. There is a reply for each.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RunSweep {
    pub revision: Revision,
    pub sweep: Sweep,
}

impl Request for RunSweep {
    type Reply = (f64, Result<Vec<Estimate>, String>);

    fn answer(self, worker: &Worker<Self::Reply>) {
        for &value in self.sweep.values().iter().take_while(|_| !worker.monitor.is_cancelled()) {
            let figures =
                self.sweep.measure(&self.revision, value, &budget(worker), worker.monitor);
            worker.send((value, figures));
        }
    }
}
