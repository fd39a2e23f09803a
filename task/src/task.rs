//! The replies to one request, which go when the request changes.

use eframe::egui::Context;

use crate::request::{Message, Request};
use crate::runner::Runner;

/// Runs a request, and keeps its replies. Dropping it cancels the work.
pub struct Task<R: Request> {
    request: Option<R>,
    runner: Option<Runner<R>>,
    replies: Vec<R::Reply>,
    was_stopped: bool,
    fault: Option<String>,
    time_factor: u32,
}

impl<R: Request> Default for Task<R> {
    fn default() -> Self {
        Self::new(None, 1, None)
    }
}

impl<R: Request> Task<R> {
    /// Starts a request, for a caller that will [`poll`](Self::poll) it in each frame.
    pub fn start(request: R) -> Self {
        Self::new(Some(request), 1, None)
    }

    fn new(request: Option<R>, time_factor: u32, window: Option<Context>) -> Self {
        let runner = request.clone().map(|request| Runner::start(request, time_factor, window));
        Self { request, runner, replies: Vec::new(), was_stopped: false, fault: None, time_factor }
    }

    /// Asks its request again, with four times the time that it last had.
    pub fn search_longer(&mut self, window: &Context) {
        let time_factor = self.time_factor.saturating_mul(4);
        *self = Self::new(self.request.take(), time_factor, Some(window.clone()));
    }

    /// Starts the request if it is new, collects what has come, and has the window drawn again
    /// while more may come. No request stops the work.
    pub fn ask(&mut self, request: Option<R>, window: &Context) {
        if request != self.request {
            *self = Self::new(request, 1, Some(window.clone()));
        }
        self.follow(window);
    }

    /// The same for the request that it already has.
    pub fn follow(&mut self, window: &Context) {
        self.poll();
        if self.is_running() {
            window.request_repaint_after_secs(0.1);
        }
    }

    /// Collects the replies that have come.
    pub fn poll(&mut self) {
        while let Some(message) = self.runner.as_mut().and_then(Runner::poll) {
            match message {
                Message::Reply(reply) => self.replies.push(reply),
                Message::KeepsMemory => {}
                Message::Done => self.runner = None,
                Message::Fault(cause) => (self.fault, self.runner) = (Some(cause), None),
            }
        }
    }

    /// What was last asked.
    pub fn request(&self) -> Option<&R> {
        self.request.as_ref()
    }

    /// The replies so far. Those of each worker are in order.
    pub fn replies(&self) -> &[R::Reply] {
        &self.replies
    }

    /// The latest reply.
    pub fn reply(&self) -> Option<&R::Reply> {
        self.replies.last()
    }

    /// Whether more replies may come.
    pub fn is_running(&self) -> bool {
        self.runner.is_some()
    }

    /// Whether it was [stopped](Self::set_stopped) before it had finished.
    pub fn was_stopped(&self) -> bool {
        self.was_stopped
    }

    /// Why the work could not start, or what it said as it crashed.
    pub fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    /// How many positions its latest search has found.
    pub fn states(&self) -> u64 {
        self.runner.as_ref().map_or(0, Runner::states)
    }

    /// Drops unfinished work, which starts afresh when it is next asked for. Finished work is kept.
    pub fn reset_if_running(&mut self) {
        if self.is_running() {
            *self = Self::default();
        }
    }

    /// Once stopped, it keeps what has come so far. Let go again, it starts its request afresh.
    pub fn set_stopped(&mut self, stopped: bool) {
        if stopped {
            self.was_stopped |= self.runner.take().is_some();
        } else if self.was_stopped {
            *self = Self::default();
        }
    }
}
