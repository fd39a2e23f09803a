//! Answers a request on other threads.

use eframe::egui::Context;
use gullet_solver::Job;

use crate::request::{Message, Request, Worker};

/// Dropping it cancels the work.
pub struct Runner<R: Request>(Job<Message<R::Reply>>);

impl<R: Request> Runner<R> {
    /// The window is woken when the work ends.
    pub fn start(request: R, time_factor: u32, window: Option<Context>) -> Self {
        Self(Job::start(move |monitor, send| {
            request.answer(&Worker { monitor, time_factor, place: [0, 1], send });
            send(Message::Done);
            window.inspect(|window| window.request_repaint());
        }))
    }

    pub fn poll(&mut self) -> Option<Message<R::Reply>> {
        // The fault is looked at first, so that every reply from before it is already waiting.
        let fault = self.0.fault().map(|cause| Message::Fault(cause.to_owned()));
        self.0.poll().or(fault)
    }

    pub fn states(&self) -> u64 {
        self.0.states()
    }
}
