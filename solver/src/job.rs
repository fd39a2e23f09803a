//! Searching in the background, for programs with a window.

use std::any::Any;
use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock, mpsc};

use crate::budget::Monitor;

/// Work on other threads. Dropping it cancels its searches, so a result can never outlive the
/// question that it answers.
pub struct Job<T> {
    monitor: Arc<Monitor>,
    results: mpsc::Receiver<T>,
    fault: Arc<OnceLock<String>>,
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`, which may send any number of results. It leaves one core free for drawing.
    pub fn start(work: impl FnOnce(&Monitor, &dyn Fn(T)) + Send + 'static) -> Self {
        let (monitor, (sender, results)) = (Arc::new(Monitor::default()), mpsc::channel());
        let fault = Arc::new(OnceLock::new());
        let (watched, noted) = (Arc::clone(&monitor), Arc::clone(&fault));
        let run = move || {
            // Sending fails only once the job has been dropped, when nobody wants the result.
            let work = || work(&watched, &|result| drop(sender.send(result)));
            // A fault in a search must not take the program's unsaved work with it.
            if let Err(payload) = catch_unwind(AssertUnwindSafe(work)) {
                noted.get_or_init(|| panic_message(&*payload));
            }
        };
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        match rayon::ThreadPoolBuilder::new().num_threads(cores.max(2) - 1).build() {
            Ok(pool) => pool.spawn(run),
            Err(_) => run(),
        }
        Self { monitor, results, fault }
    }

    /// What the work said, if it panicked. It then sends nothing more.
    pub fn fault(&self) -> Option<&str> {
        self.fault.get().map(String::as_str)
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

fn panic_message(payload: &(dyn Any + Send)) -> String {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no reason given").to_owned()
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.monitor.cancel();
    }
}
