//! The background work behind the project view's verdicts.

use gullet_engine::level::Code;
use gullet_solver::{Checked, check, check_ranges};
use gullet_task::{Request, Worker};
use serde::{Deserialize, Serialize};

use crate::background::budget;
use crate::document::Revision;
use crate::search_cache;

/// A first pass settles the levels that need no more than this, so that no large one holds them up.
const MOST_POSITIONS_AT_FIRST: u64 = 200_000;

/// Checks levels, the small ones first. There is a reply for each.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CheckLevels(pub Vec<Revision>);

impl Request for CheckLevels {
    type Reply = (Revision, Checked);

    fn answer(self, worker: &Worker<Self::Reply>) {
        let (budget, monitor) = (&budget(worker), worker.monitor);
        let mut small = *budget;
        small.states = Some(MOST_POSITIONS_AT_FIRST);
        let mut large = Vec::new();
        for revision in self.0 {
            let checked = check(&revision, &small, monitor);
            if revision.balance().is_some()
                || checked.is_undecided()
                || checked.problems.iter().any(|problem| problem.is(Code::NotProvenShortest))
            {
                large.push(revision);
            } else {
                worker.send((revision, checked));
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
            worker.send((revision, checked));
        }
    }
}
