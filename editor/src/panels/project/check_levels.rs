//! The background work behind the project view's verdicts.

use gullet_engine::level::Code;
use gullet_solver::{Checked, Effort, check, check_ranges, effort};
use gullet_task::{Request, Worker};
use serde::{Deserialize, Serialize};

use crate::background::budget;
use crate::document::Revision;
use crate::search_cache;

/// A first pass settles the levels that need no more than this, so that no large one holds them up.
const MOST_POSITIONS_AT_FIRST: u64 = 200_000;
/// A level's effort is not worth holding up the next verdict for more than a second or two.
const MOST_POSITIONS_OF_EFFORT: u64 = 3_000_000;

/// Checks levels, the small ones first. There is a reply for each.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CheckLevels(pub Vec<Revision>);

/// What is known of one level.
#[derive(Clone, Serialize, Deserialize)]
pub struct LevelVerdict {
    pub checked: Checked,
    pub effort: Option<Effort>,
}

impl Request for CheckLevels {
    type Reply = (Revision, LevelVerdict);

    fn most_workers(&self) -> usize {
        self.0.len()
    }

    fn answer(self, worker: &Worker<Self::Reply>) {
        let (budget, monitor) = (&budget(worker), worker.monitor);
        let mut small = *budget;
        small.states = Some(MOST_POSITIONS_AT_FIRST);
        let send = |revision: Revision, checked: Checked| {
            let is_won = checked.outcome.as_ref().is_some_and(|it| it.solution().is_some());
            let mut budget = *budget;
            budget.states = Some(MOST_POSITIONS_OF_EFFORT);
            let effort =
                revision.puzzle().filter(|_| is_won).and_then(|it| effort(it, &budget, monitor));
            worker.send((revision, LevelVerdict { checked, effort }));
        };
        let mut large = Vec::new();
        for revision in worker.share(self.0) {
            if revision.balance().is_some() {
                large.push(revision);
                continue;
            }
            let checked = check(&revision, &small, monitor);
            if checked.is_undecided()
                || checked.problems.iter().any(|problem| problem.code == Code::NotProvenShortest)
            {
                large.push(revision);
            } else {
                send(revision, checked);
            }
        }
        for revision in large {
            let checked = match search_cache::search(&revision, budget, monitor, |_| {}) {
                Some(search) => search.check(&revision, budget, monitor),
                None => {
                    let mut checked = check(&revision, budget, monitor);
                    checked.problems.extend(check_ranges(&revision, budget, monitor));
                    checked
                }
            };
            send(revision, checked);
        }
    }
}
