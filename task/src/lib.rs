//! Runs Gullet's searches in the background, so that they never hold up a frame.
//!
//! A [`Request`] says what is wanted and how to work it out, and a [`Task`] runs one and collects
//! its replies. On a desktop it runs on threads. In a browser it runs in web workers, each of which has a
//! copy of the program and shares no memory with the page, so requests and replies are serialised.
//!
//! # In a browser
//!
//! The page's `tasks.js` exports a class `TaskWorker`. Its constructor takes the WebAssembly module, a
//! request's text and a function to call when there is news, and gives the request to a worker.
//! `poll()` gives the next text that the worker has posted, and last `"Done"` or
//! `{"Fault": "the reason"}` as text. `states` is the last number that it posted, and `stop()` ends it. A worker that
//! posts `"KeepsMemory"` is kept, however large it has grown, and is given the same request if that is asked again.
//!
//! The worker's script passes the request's text to a function that the program exports, which
//! calls `serve` for each of its types of request. The replies are posted by `serve`.

mod request;
#[cfg_attr(not(target_family = "wasm"), path = "thread.rs")]
#[cfg_attr(target_family = "wasm", path = "web_worker.rs")]
mod runner;
mod task;
#[cfg(test)]
mod tests;

pub use request::{Request, Worker};
#[cfg(target_family = "wasm")]
pub use runner::serve;
pub use task::Task;
