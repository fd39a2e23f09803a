//! The background work that an arena or a reef can ask for.

use std::sync::Arc;

use gullet_engine::level::Reading;
use gullet_solver::{Balance, Estimate, Limit, Run, Sweep, play_runs};
use gullet_task::{Request, Worker};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::background::{Problems, budget};
use crate::document::{HEADER, Revision};

/// The fields that change the bots' runs: all but the config's header and locks.
pub fn gameplay_fields(reading: &Reading) -> Value {
    let mut config = reading.json().cloned().unwrap_or_default();
    if let Some(fields) = config.as_object_mut() {
        fields.retain(|key, _| !HEADER.contains(&key.as_str()) && key != "balance");
        let runs = reading.balance().map(|settings| vec![settings.runs, settings.seconds]);
        fields.insert("kind".to_owned(), reading.kind().keyword().into());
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

/// Has the bots play all of a config's runs, with a reply for each. Two are equal if their
/// [`gameplay_fields`] are.
#[derive(Clone, Serialize, Deserialize)]
pub struct PlayRuns {
    pub revision: Revision,
    gameplay: Value,
}

impl PlayRuns {
    pub fn of(revision: &Revision) -> Self {
        Self { revision: revision.clone(), gameplay: gameplay_fields(revision) }
    }

    pub fn runs(&self) -> usize {
        self.revision.balance().map_or(0, |settings| settings.runs as usize)
    }
}

impl PartialEq for PlayRuns {
    fn eq(&self, other: &Self) -> bool {
        self.gameplay == other.gameplay
    }
}

impl Request for PlayRuns {
    type Reply = Result<Run, Limit>;

    fn answer(self, worker: &Worker<Self::Reply>) {
        let seeds = worker.share(1..=self.runs() as u64);
        play_runs(&self.revision, &seeds, &budget(worker), worker.monitor, |run| worker.send(run));
    }

    fn most_workers(&self) -> usize {
        self.runs()
    }
}

/// Works out the figures of a config's runs.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct EstimateFigures {
    pub revision: Revision,
    pub runs: Arc<Result<Vec<Run>, Limit>>,
}

impl Request for EstimateFigures {
    type Reply = Result<Balance, Limit>;

    fn answer(self, worker: &Worker<Self::Reply>) {
        let estimate =
            |runs| Balance::of_runs(runs, &self.revision, &budget(worker), worker.monitor);
        worker.send((*self.runs).clone().and_then(estimate));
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
        let values = worker.share(self.sweep.values()).into_iter();
        for &value in values.take_while(|_| !worker.monitor.is_cancelled()) {
            let figures =
                self.sweep.measure(&self.revision, value, &budget(worker), worker.monitor);
            worker.send((value, figures));
        }
    }

    fn most_workers(&self) -> usize {
        self.sweep.values().len()
    }
}
