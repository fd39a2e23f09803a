//! What all of the editor's requests for background work share.

use std::time::Duration;

use gullet_engine::level::Problem;
use gullet_solver::Budget;
use gullet_task::Worker;
use serde::{Deserialize, Serialize};

/// As long as `gullet-solver check` gives a level by default.
const TIME: Duration = Duration::from_secs(60);

/// What one search may spend.
pub fn budget<T>(worker: &Worker<T>) -> Budget {
    let mut budget = worker.budget(TIME);
    budget.memory = crate::platform::search_memory(budget.memory);
    budget
}

/// A reply of problems. They keep the fields that they point at, which a report leaves out.
#[derive(Serialize, Deserialize)]
pub struct Problems(#[serde(serialize_with = "Problem::serialize_whole")] pub Vec<Problem>);
