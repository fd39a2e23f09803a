//! What all of the editor's requests for background work share.

use gullet_engine::level::Problem;
use gullet_solver::Budget;
use gullet_task::Worker;
use serde::{Deserialize, Serialize};

/// What one search may spend.
pub fn budget<T>(worker: &Worker<T>) -> Budget {
    let mut budget = worker.budget(Budget::USUAL_TIME);
    budget.memory = crate::platform::search_memory(budget.memory);
    budget
}

/// A reply of problems. They keep the fields that they point at, which a report leaves out.
#[derive(Serialize, Deserialize)]
pub struct Problems(#[serde(serialize_with = "Problem::serialize_whole")] pub Vec<Problem>);
