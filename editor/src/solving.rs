//! Keeps a verdict on the document, from a search in the background.

use std::time::Duration;

use eframe::egui::Context;
use gullet_engine::level::{Problem, Reading, Source};
use gullet_solver::{Budget, Checked, Job, check};

/// As long as `gullet-solver check` gives a level, so that both come to the same verdict.
const TIME: Duration = Duration::from_secs(60);

/// A search and its result belong to one text, and are dropped together when that changes.
#[derive(Default)]
pub struct Solving(Option<Search>);

struct Search {
    source: Source,
    job: Job<Checked>,
    result: Option<Checked>,
}

/// What is known of the level as it is now.
#[derive(Clone, Copy)]
pub enum Findings<'a> {
    /// How many positions have been found so far.
    Searching(u64),
    Done(&'a Checked),
}

impl<'a> Findings<'a> {
    pub fn checked(self) -> Option<&'a Checked> {
        if let Self::Done(checked) = self { Some(checked) } else { None }
    }

    /// The file's problems are known at once. The search's join them later.
    pub fn problems(self, reading: &'a Reading) -> &'a [Problem] {
        self.checked().map_or(reading.problems(), |checked| &checked.problems)
    }
}

impl Solving {
    /// The only way to a result is to show the level that it is for, so none can be stale.
    pub fn findings(&mut self, reading: &Reading, context: &Context) -> Findings<'_> {
        self.0.take_if(|search| search.source != *reading.source());
        let search = self.0.get_or_insert_with(|| Search::start(reading.clone(), context.clone()));
        search.result = search.result.take().or_else(|| search.job.poll());
        search.result.as_ref().map_or(Findings::Searching(search.job.states()), Findings::Done)
    }
}

impl Search {
    fn start(reading: Reading, context: Context) -> Self {
        let source = reading.source().clone();
        let job = Job::start(move |monitor, send| {
            let mut budget = Budget::default();
            budget.time = Some(TIME);
            // The designer has other programs open.
            budget.memory /= 2;
            send(check(&reading, &budget, monitor));
            context.request_repaint();
        });
        Self { source, job, result: None }
    }
}
