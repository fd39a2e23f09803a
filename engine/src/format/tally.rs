//! Keeps a flood of problems of one kind from burying the others.

use std::collections::BTreeMap;

use super::{Code, Problem, Severity};

/// Past this many problems of one kind, the rest are only counted.
const MOST_OF_A_KIND: usize = 100;

/// How many problems of each code there have been.
#[derive(Default)]
pub(crate) struct Tally(BTreeMap<Code, usize>);

impl Tally {
    /// Counts a problem, and says whether it is to be listed.
    pub fn admits(&mut self, problem: &Problem) -> bool {
        let total = self.0.entry(problem.code).or_default();
        *total += 1;
        *total <= MOST_OF_A_KIND
    }

    pub fn has_errors(&self) -> bool {
        self.0.keys().any(|code| code.severity() == Severity::Error)
    }

    /// One problem for each code that had more than were listed.
    pub fn overflow(self) -> impl Iterator<Item = Problem> {
        self.0.into_iter().filter(|(_, total)| *total > MOST_OF_A_KIND).map(|(code, total)| {
            Problem::of(code, format!("{} more like this are not listed", total - MOST_OF_A_KIND))
        })
    }
}
