//! A page in a browser.
//!
//! The browser's own functions are in `web/page/host.js`.

mod socket;

use std::path::Path;

use eframe::egui::Context;
use gullet_project::storage;
pub use socket::Socket;
use wasm_bindgen::prelude::*;

/// A page cannot close itself or watch a file.
pub const IS_WEB: bool = true;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(js_name = random)]
    fn random_whole() -> f64;
    #[wasm_bindgen(js_name = setFullScreen)]
    fn ask_for_full_screen(is_on: bool);
    #[wasm_bindgen(js_name = isFullScreen)]
    fn fills_the_screen() -> bool;
    #[wasm_bindgen(js_name = leaveLink)]
    pub fn leave_link();
    #[wasm_bindgen(js_name = keepHistory)]
    pub fn keep_history(depth: usize, is_visiting: bool);
    #[wasm_bindgen(js_name = isTouchScreen)]
    pub fn is_touch_screen() -> bool;
    #[wasm_bindgen(js_name = holdSideways)]
    pub fn hold_sideways(is_on: bool);
    pub fn vibrate(milliseconds: u32);
    #[wasm_bindgen(js_name = pageAddress)]
    pub fn page_address() -> Option<String>;
    #[wasm_bindgen(js_name = copyText)]
    fn write_clipboard(text: String);
    #[wasm_bindgen(js_name = editorAddress)]
    pub fn editor_address() -> Option<String>;
}

/// Puts a text on the clipboard.
pub fn copy_text(_: &Context, text: String) {
    write_clipboard(text);
}

/// Gives the player a file, and says where it is.
pub fn download(name: &str, text: &str) -> std::io::Result<String> {
    storage::write(&Path::new(storage::DOWNLOADS).join(name), text.as_bytes())?;
    Ok(format!("{name}, among your downloads"))
}

/// A number that no other run of the program gets.
pub fn random() -> u64 {
    random_whole() as u64
}

pub fn set_full_screen(_: &Context, is_on: bool) {
    ask_for_full_screen(is_on);
}

pub fn is_full_screen(_: &Context) -> bool {
    fills_the_screen()
}
