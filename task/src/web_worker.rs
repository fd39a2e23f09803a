//! Answers a request in web workers. That needs no threads, and so none of the headers that a
//! static host may be unable to send.

use std::any::type_name;
use std::marker::PhantomData;
use std::path::PathBuf;

use eframe::egui::Context;
use gullet_project::storage;
use gullet_solver::Monitor;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::request::{Message, Request, Worker};

/// What a phone can spare.
const MEMORY: u64 = 256 << 20;

#[wasm_bindgen(raw_module = "./tasks.js")]
extern "C" {
    fn cores() -> usize;

    type TaskWorker;
    #[wasm_bindgen(constructor)]
    fn new(module: JsValue, request: &str, wake: &Closure<dyn Fn()>) -> TaskWorker;
    #[wasm_bindgen(method)]
    fn poll(this: &TaskWorker) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn states(this: &TaskWorker) -> f64;
    #[wasm_bindgen(method)]
    fn stop(this: &TaskWorker);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_to_page(message: JsValue);
}

/// What a worker is sent beside its request.
#[derive(Serialize, Deserialize)]
struct Settings {
    time_factor: u32,
    place: [usize; 2],
    files: Vec<(PathBuf, String)>,
}

/// The page's side.
pub struct Runner<R> {
    workers: Workers,
    request: PhantomData<R>,
}

impl<R: Request> Runner<R> {
    #[expect(clippy::needless_pass_by_value, reason = "a thread, on a desktop, takes it")]
    pub fn start(request: R, time_factor: u32, window: Option<Context>) -> Self {
        let files = request.folder().map(storage::snapshot).unwrap_or_default();
        let count = request.most_workers().clamp(1, cores());
        let settings = Settings { time_factor, place: [0, count], files };
        // If this fails, the worker reports that it cannot read the request.
        let text = heading::<R>() + &serde_json::to_string(&request).unwrap_or_default();
        Self { workers: Workers::start(&text, settings, window), request: PhantomData }
    }

    pub fn poll(&mut self) -> Option<Message<R::Reply>> {
        self.workers.poll()
    }

    pub fn states(&self) -> u64 {
        self.workers.busy.iter().map(|worker| worker.states() as u64).sum()
    }
}

/// Dropping them ends their work.
struct Workers {
    busy: Vec<TaskWorker>,
    _wake: Closure<dyn Fn()>,
}

impl Workers {
    fn start(request: &str, mut settings: Settings, window: Option<Context>) -> Self {
        let wake = Closure::new(move || window.iter().for_each(Context::request_repaint));
        let count = settings.place[1];
        let start = |number| {
            settings.place[0] = number;
            let settings = serde_json::to_string(&settings).unwrap_or_default();
            TaskWorker::new(wasm_bindgen::module(), &format!("{request}\n{settings}"), &wake)
        };
        Self { busy: (0..count).map(start).collect(), _wake: wake }
    }

    /// They are done once the last of them is.
    fn poll<T: DeserializeOwned>(&mut self) -> Option<Message<T>> {
        loop {
            let (index, text) =
                self.busy.iter().enumerate().find_map(|(index, it)| Some((index, it.poll()?)))?;
            match serde_json::from_str(&text) {
                Ok(Message::Done) if self.busy.len() > 1 => self.busy.remove(index).stop(),
                Ok(message) => return Some(message),
                Err(error) => return Some(Message::Fault(error.to_string())),
            }
        }
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.busy.iter().for_each(TaskWorker::stop);
    }
}

/// A request's first line. Both sides are the same build, so they agree on the names of types.
fn heading<R>() -> String {
    format!("{}\n", type_name::<R>())
}

/// The worker's side: answers a request if it is of this type, and otherwise does nothing.
pub fn serve<R: Request>(text: &str) {
    let lines = text.strip_prefix(&heading::<R>()).and_then(|rest| rest.split_once('\n'));
    let Some((request, settings)) = lines else { return };
    let answer = || {
        let Settings { time_factor, place, files } = serde_json::from_str(settings)?;
        storage::use_snapshot(files);
        let monitor = &Monitor::reporting(|states| post_to_page((states as f64).into()));
        let memory = Some(MEMORY / place[1].min(4) as u64);
        let worker = Worker { monitor, time_factor, place, memory, send: &|it| post(&it) };
        serde_json::from_str(request).map(|request: R| request.answer(&worker))
    };
    if let Err(error) = answer() {
        post(&Message::<()>::Fault(error.to_string()));
    }
}

fn post<T: Serialize>(message: &Message<T>) {
    match serde_json::to_string(message) {
        Ok(text) => post_to_page(text.into()),
        Err(error) => post(&Message::<()>::Fault(error.to_string())),
    }
}
