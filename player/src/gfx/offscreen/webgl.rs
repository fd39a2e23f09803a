//! A WebGL2 context in a web worker.

use std::error::Error;

use eframe::glow;
use eframe::web_sys::WebGl2RenderingContext;
use wasm_bindgen::prelude::*;

pub const NEED: &str = "WebGL2 in a worker";

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(js_name = offscreenContext)]
    fn offscreen_context() -> Option<WebGl2RenderingContext>;
}

pub fn with_context<T>(work: impl FnOnce(glow::Context) -> T) -> Result<T, Box<dyn Error>> {
    let context = offscreen_context().ok_or("this browser has none")?;
    Ok(work(glow::Context::from_webgl2_context(context)))
}
