//! The background work that an arena or a reef can ask for.

use std::sync::Arc;

use gullet_engine::goal::{Attempt, Medal, RunLog};
use gullet_engine::level::Reading;
use gullet_solver::{Balance, Estimate, GoalProof, Limit, Run, Sweep, play_runs, prove_goal};
use gullet_task::{Request, Worker};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::background::{Problems, budget};
use crate::document::Revision;

/// The fields that change the bots' runs: all but the config's header and locks.
pub fn gameplay_fields(reading: &Reading) -> Value {
    let runs = reading.balance().map(|settings| [settings.runs, settings.seconds]);
    json!([reading.gameplay_fields(), runs])
}

/// Looks for a run that wins a config's goal. Two are equal if the config plays alike and locks the same run.
#[derive(Clone, Serialize, Deserialize)]
pub struct ProveGoal(pub Revision);

impl PartialEq for ProveGoal {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
            || (self.0.gameplay_fields(), self.0.locked_run())
                == (other.0.gameplay_fields(), other.0.locked_run())
    }
}

impl Request for ProveGoal {
    type Reply = GoalProof;

    fn answer(self, worker: &Worker<GoalProof>) {
        prove_goal(&self.0, &budget(worker), worker.monitor)
            .into_iter()
            .for_each(|proof| worker.send(proof));
    }
}

/// Plays people's runs again, and replies with the medal of each.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct JudgeRuns {
    pub level: Revision,
    pub runs: Vec<RunLog>,
}

impl Request for JudgeRuns {
    type Reply = Option<Medal>;

    fn answer(self, worker: &Worker<Option<Medal>>) {
        let medal = |run: &RunLog| {
            let level = self
                .level
                .level()
                .filter(|it| it.goal().is_some_and(|goal| goal.seed == run.seed))?;
            Attempt::replay(level, run)?.referee.medal()
        };
        self.runs
            .iter()
            .take_while(|_| !worker.monitor.is_cancelled())
            .for_each(|run| worker.send(medal(run)));
    }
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
