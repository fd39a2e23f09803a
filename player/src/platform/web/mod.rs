//! A page in a browser.
//!
//! The browser's own functions are in `web/page/host.js`.

mod socket;

use std::io;
use std::path::{Path, PathBuf};

use eframe::egui::Context;
use gullet_engine::pack::{LanguageIdentifier, parse_language};
pub use socket::Socket;
use wasm_bindgen::prelude::*;

use crate::language::{Argument, message};

/// Whether the program closes itself, and so can ask about unsaved work first.
pub const CAN_QUIT: bool = false;
/// Whether a level comes from a file that its player could mend.
pub const WATCHES_FILES: bool = false;
/// A browser allows full screen only after a tap.
pub const CAN_START_FULL_SCREEN: bool = false;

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
    #[wasm_bindgen(js_name = copyOutcome)]
    pub fn copy_outcome() -> Option<bool>;
    #[wasm_bindgen(js_name = hasFullScreen)]
    pub fn has_full_screen() -> bool;
    #[wasm_bindgen(js_name = editorAddress)]
    pub fn editor_address() -> Option<String>;
    #[wasm_bindgen(js_name = mayForgetStorage)]
    pub fn may_forget_storage() -> bool;
    #[wasm_bindgen(js_name = pickFile)]
    fn open_file_picker();
    #[wasm_bindgen(js_name = languages)]
    fn language_codes() -> String;
    #[wasm_bindgen(js_name = setPageLanguage)]
    pub fn set_page_language(code: &str);
}

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = download)]
    fn start_download(name: &str, bytes: Vec<u8>);
    #[wasm_bindgen(js_name = readFromSite)]
    fn read_from_site(path: &str) -> Option<Vec<u8>>;

    /// A file of this page's site, which is on its way.
    pub type SiteRequest;
    #[wasm_bindgen(constructor)]
    pub fn new(address: &str) -> SiteRequest;
    #[wasm_bindgen(method, getter, js_name = hasEnded)]
    pub fn has_ended(this: &SiteRequest) -> bool;
    #[wasm_bindgen(method, getter)]
    pub fn bytes(this: &SiteRequest) -> Option<Vec<u8>>;
}

/// Puts a text on the clipboard.
pub fn copy_text(_: &Context, text: String) {
    write_clipboard(text);
}

/// Gives the player a file, and says where it is.
pub fn download(name: &str, text: &str) -> io::Result<Argument> {
    deliver(Path::new(name), text.as_bytes())?;
    Ok(message!("among-downloads", file = name).into())
}

/// Hands over what has been exported. The browser chooses its folder.
pub fn deliver(out: &Path, bytes: &[u8]) -> io::Result<()> {
    start_download(&out.file_name().unwrap_or_default().to_string_lossy(), bytes.to_vec());
    Ok(())
}

/// A file of the web runtime, by its path on this page's host. Only a web worker can wait for it.
pub fn read_runtime_file(place: &Path, name: &str) -> io::Result<Vec<u8>> {
    read_from_site(&place.join(name).to_string_lossy())
        .ok_or(io::Error::other("the site did not send it"))
}

/// The file comes later, as if it had been dropped.
pub fn pick_file() -> Option<PathBuf> {
    open_file_picker();
    None
}

/// Those that the browser prefers, the first choice first.
pub fn languages() -> Vec<LanguageIdentifier> {
    language_codes().split(',').filter_map(parse_language).collect()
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
