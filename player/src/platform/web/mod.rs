//! A page, with the browser's storage for a disk and a worker for a thread.
//!
//! The browser's own functions are in `web/page/host.js`.

mod oracle;
mod page;
mod socket;

use std::io::{self, ErrorKind};
use std::path::Path;

use eframe::egui::Context;
pub use oracle::Oracle;
pub use socket::Socket;
use wasm_bindgen::prelude::*;

/// A page cannot close itself or watch a file.
pub const IS_WEB: bool = true;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    fn stored(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn store(key: &str, text: Option<&str>) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = random)]
    fn random_whole() -> f64;
    #[wasm_bindgen(js_name = setFullScreen)]
    fn ask_for_full_screen(is_on: bool);
    #[wasm_bindgen(js_name = isFullScreen)]
    fn fills_the_screen() -> bool;
    #[wasm_bindgen(js_name = leaveLink)]
    fn leave_link();
    #[wasm_bindgen(js_name = holdSideways)]
    fn hold_sideways(is_on: bool);
    fn vibrate(milliseconds: u32);
}

fn refusal(reason: &JsValue) -> io::Error {
    io::Error::other(reason.as_string().unwrap_or_default())
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let text = stored(&path.to_string_lossy()).map_err(|reason| refusal(&reason))?;
    text.map(String::into_bytes).ok_or(ErrorKind::NotFound.into())
}

pub fn write(path: &Path, text: &str) -> io::Result<()> {
    store(&path.to_string_lossy(), Some(text)).map_err(|reason| refusal(&reason))
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    write(to, &String::from_utf8_lossy(&read(from)?))?;
    store(&from.to_string_lossy(), None).map_err(|reason| refusal(&reason))
}

/// Storage has no locks. Only the tab in front takes input, and a read and a write take no time.
pub fn lock(_: &Path) -> Option<()> {
    None
}

pub fn exists(path: &Path) -> bool {
    read(path).is_ok()
}

pub fn random() -> u64 {
    random_whole() as u64
}

pub fn set_full_screen(_: &Context, is_on: bool) {
    ask_for_full_screen(is_on);
}

pub fn is_full_screen(_: &Context) -> bool {
    fills_the_screen()
}
