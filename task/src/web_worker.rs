//! Answers a request in a web worker. That needs no threads, and so none of the headers that a
//! static host may be unable to send.

use std::any::type_name;
use std::marker::PhantomData;

use eframe::egui::Context;
use gullet_solver::Monitor;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::request::{Message, Request, Worker};

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    type TaskWorker;
    #[wasm_bindgen(constructor)]
    fn new(module: JsValue, request: &str) -> TaskWorker;
    #[wasm_bindgen(method)]
    fn poll(this: &TaskWorker) -> Option<String>;
    #[wasm_bindgen(method)]
    fn stop(this: &TaskWorker);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_to_page(text: &str);
}

/// The page's side. Dropping it ends the worker.
pub struct Runner<R> {
    worker: TaskWorker,
    request: PhantomData<R>,
}

impl<R: Request> Runner<R> {
    /// A worker cannot wake the window, which polls instead.
    pub fn start(request: R, time_factor: u32, _: Option<Context>) -> Self {
        // If this fails, the worker reports that it cannot read the request.
        let json = serde_json::to_string(&(request, time_factor)).unwrap_or_default();
        let worker = TaskWorker::new(wasm_bindgen::module(), &(heading::<R>() + &json));
        Self { worker, request: PhantomData }
    }

    pub fn poll(&self) -> Option<Message<R::Reply>> {
        let message = serde_json::from_str(&self.worker.poll()?);
        Some(message.unwrap_or_else(|error| Message::Fault(error.to_string())))
    }

    /// A worker's searches cannot be watched from the page.
    pub fn states(&self) -> u64 {
        0
    }
}

impl<R> Drop for Runner<R> {
    fn drop(&mut self) {
        self.worker.stop();
    }
}

/// A request's first line. Both sides are the same build, so they agree on the names of types.
fn heading<R>() -> String {
    format!("{}\n", type_name::<R>())
}

/// The worker's side: answers a request if it is of this type, and otherwise does nothing.
pub fn serve<R: Request>(request: &str) {
    let Some(json) = request.strip_prefix(&heading::<R>()) else { return };
    match serde_json::from_str::<(R, u32)>(json) {
        Ok((request, time_factor)) => {
            let monitor = &Monitor::default();
            request.answer(&Worker { monitor, time_factor, send: &|it| post(&it) });
            post(&Message::<()>::Done);
        }
        Err(error) => post(&Message::<()>::Fault(error.to_string())),
    }
}

fn post<T: Serialize>(message: &Message<T>) {
    match serde_json::to_string(message) {
        Ok(text) => post_to_page(&text),
        Err(error) => post(&Message::<()>::Fault(error.to_string())),
    }
}
