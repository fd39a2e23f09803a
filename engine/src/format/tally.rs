//! Keeps a flood of problems of one kind from burying the others.

use std::collections::BTreeMap;

use super::{Problem, Severity};

/// Past this many problems of one kind, the rest are only counted.
const MOST_OF_A_KIND: usize = 100;

/// How many problems of each code there have been.
#[derive(Default)]
pub(crate) struct Tally(BTreeMap<&'static str, (Severity, usize)>);

impl Tally {
    /// Counts a problem, and says whether it is to be listed.
    pub fn admits(&mut self, problem: &Problem) -> bool {
        let (worst, total) = self.0.entry(problem.code).or_insert((problem.severity, 0));
        if problem.is_error() {
            *worst = Severity::Error;
        }
        *total += 1;
        *total <= MOST_OF_A_KIND
    }

    pub fn has_errors(&self) -> bool {
        self.0.values().any(|&(severity, _)| severity == Severity::Error)
    }

    /// One problem for each code that had more than were listed.
    pub fn overflow(self) -> impl Iterator<Item = Problem> {
        self.0.into_iter().filter(|(_, (_, total))| *total > MOST_OF_A_KIND).map(
            |(code, (severity, total))| {
                let message = format!("{} more like this are not listed", total - MOST_OF_A_KIND);
                Problem::new(severity, code, message)
            },
        )
    }
}
