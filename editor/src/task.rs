//! Work in the background whose results belong to one question, and go when that changes.

use std::time::Duration;

use eframe::egui::Context;
use gullet_solver::{Budget, Job, Monitor};

/// As long as `gullet-solver check` gives a level, so that both come to the same verdict.
const TIME: Duration = Duration::from_secs(60);

/// What a piece of work is given.
pub struct Worker<'a, T> {
    pub budget: Budget,
    pub monitor: &'a Monitor,
    pub send: &'a dyn Fn(T),
}

pub struct Task<Q, T> {
    question: Option<Q>,
    /// It sends `None` last.
    job: Option<Job<Option<T>>>,
    results: Vec<T>,
    was_stopped: bool,
    fault: Option<String>,
}

impl<Q, T> Default for Task<Q, T> {
    fn default() -> Self {
        Self { question: None, job: None, results: Vec::new(), was_stopped: false, fault: None }
    }
}

impl<Q: Clone + PartialEq + Send + 'static, T: Send + 'static> Task<Q, T> {
    /// Starts `work` if the question is new, and collects what has come. No question stops it.
    pub fn ask(&mut self, question: Option<Q>, context: &Context, work: fn(Q, &Worker<T>)) {
        if question != self.question {
            let job = question.clone().map(|question| start(question, context.clone(), work));
            *self = Self { question, job, ..Self::default() };
        }
        while let Some(result) = self.job.as_ref().and_then(Job::poll) {
            match result {
                Some(result) => self.results.push(result),
                None => self.job = None,
            }
        }
        if let Some(fault) = self.job.as_ref().and_then(Job::fault) {
            (self.fault, self.job) = (Some(fault.to_owned()), None);
        }
        if self.is_running() {
            context.request_repaint_after_secs(0.1);
        }
    }

    pub fn question(&self) -> Option<&Q> {
        self.question.as_ref()
    }

    pub fn results(&self) -> &[T] {
        &self.results
    }

    pub fn result(&self) -> Option<&T> {
        self.results.last()
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub fn was_stopped(&self) -> bool {
        self.was_stopped
    }

    /// What the work said, if it panicked.
    pub fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    /// Stops work that would go on unseen, to start afresh when it is next asked. What is finished is kept.
    pub fn suspend(&mut self) {
        if self.is_running() {
            *self = Self::default();
        }
    }

    /// How many positions its latest search has found.
    pub fn states(&self) -> u64 {
        self.job.as_ref().map_or(0, Job::states)
    }

    /// Once stopped, it keeps what has come so far. Let go again, it starts its question afresh.
    pub fn set_stopped(&mut self, stopped: bool) {
        if stopped {
            self.was_stopped |= self.job.take().is_some();
        } else if self.was_stopped {
            *self = Self::default();
        }
    }
}

fn start<Q: Send + 'static, T: Send + 'static>(
    question: Q,
    context: Context,
    work: fn(Q, &Worker<T>),
) -> Job<Option<T>> {
    Job::start(move |monitor, send| {
        let mut budget = Budget::default();
        budget.time = Some(TIME);
        // Several tasks may run at once, and the designer has other programs open.
        budget.memory /= 4;
        work(question, &Worker { budget, monitor, send: &|result| send(Some(result)) });
        send(None);
        context.request_repaint();
    })
}
