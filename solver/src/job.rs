//! Searching in the background, for programs with a window.

use std::num::NonZero;
use std::sync::{Arc, mpsc};

use crate::budget::Monitor;

/// Work on other threads. Dropping it cancels its searches, so a result can never outlive the
/// question that it answers.
pub struct Job<T> {
    monitor: Arc<Monitor>,
    results: mpsc::Receiver<T>,
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`, which may send any number of results. It leaves one core free for drawing.
    pub fn start(work: impl FnOnce(&Monitor, &dyn Fn(T)) + Send + 'static) -> Self {
        let (monitor, (sender, results)) = (Arc::new(Monitor::default()), mpsc::channel());
        let watched = Arc::clone(&monitor);
        // Sending fails only once the job has been dropped, when nobody wants the result.
        let run = move || work(&watched, &|result| drop(sender.send(result)));
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        // With a handler, a fault in a search does not take the program's unsaved work with it.
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(cores.max(2) - 1).panic_handler(drop);
        match pool.build() {
            Ok(pool) => pool.spawn(run),
            Err(_) => run(),
        }
        Self { monitor, results }
    }

    /// The next result, if one is ready.
    pub fn poll(&self) -> Option<T> {
        self.results.try_recv().ok()
    }

    /// How many positions its latest search has found.
    pub fn states(&self) -> u64 {
        self.monitor.states()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.monitor.cancel();
    }
}
