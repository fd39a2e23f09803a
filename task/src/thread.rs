//! Answers a request on other threads.

use std::any::Any;
use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, mpsc};

use eframe::egui::Context;
use gullet_solver::Monitor;

use crate::request::{Message, Request, Worker};

/// Dropping it cancels the work.
pub struct Runner<R: Request> {
    monitor: Arc<Monitor>,
    messages: mpsc::Receiver<Message<R::Reply>>,
}

impl<R: Request> Runner<R> {
    /// It leaves one core free for drawing. The window is woken when the work ends.
    pub fn start(request: R, time_factor: u32, window: Option<Context>) -> Self {
        let (monitor, (sender, messages)) = (Arc::new(Monitor::default()), mpsc::channel());
        let watched = Arc::clone(&monitor);
        let run = move || {
            // Sending fails only once the runner has been dropped, when nobody wants the reply.
            let send = &|message| drop(sender.send(message));
            let worker =
                Worker { monitor: &watched, time_factor, place: [0, 1], memory: None, send };
            // A fault in a search must not take the program's unsaved work with it.
            send(match catch_unwind(AssertUnwindSafe(|| request.answer(&worker))) {
                Ok(()) => Message::Done,
                Err(payload) => Message::Fault(panic_message(&*payload)),
            });
            window.inspect(|window| window.request_repaint());
        };
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        match rayon::ThreadPoolBuilder::new().num_threads(cores.max(2) - 1).build() {
            Ok(pool) => pool.spawn(run),
            Err(_) => run(),
        }
        Self { monitor, messages }
    }

    pub fn poll(&mut self) -> Option<Message<R::Reply>> {
        self.messages.try_recv().ok()
    }

    pub fn states(&self) -> u64 {
        self.monitor.states()
    }
}

fn panic_message(payload: &(dyn Any + Send)) -> String {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no reason given").to_owned()
}

impl<R: Request> Drop for Runner<R> {
    fn drop(&mut self) {
        self.monitor.cancel();
    }
}
