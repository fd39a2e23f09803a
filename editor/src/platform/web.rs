//! A page in a browser. The browser's own functions are in `web/page/editor/browser.js`.

use std::path::{Path, PathBuf};

use eframe::egui::Context;
use gullet_project::storage::{self, DOWNLOADS, PROJECTS};
use wasm_bindgen::prelude::*;

use super::{Purpose, StorageState};

#[wasm_bindgen(raw_module = "./browser.js")]
extern "C" {
    #[wasm_bindgen(js_name = playerAddress)]
    fn player_address() -> String;
    #[wasm_bindgen(js_name = isPersistent)]
    fn is_persistent() -> bool;
    #[wasm_bindgen(js_name = pickFiles)]
    fn pick_files();
    #[wasm_bindgen(js_name = readClipboard)]
    fn read_clipboard();
    #[wasm_bindgen(js_name = setTitle)]
    fn set_page_title(title: &str);
}

pub fn projects_folder() -> PathBuf {
    PROJECTS.into()
}

/// The one in the projects' folder that it is in, since a zip may have its pack in a subfolder.
pub fn project_root(folder: &Path) -> PathBuf {
    let is_root = |path: &&Path| path.parent() == Some(Path::new(PROJECTS));
    folder.ancestors().find(is_root).unwrap_or(folder).to_owned()
}

pub fn downloads_folder() -> Option<&'static Path> {
    Some(Path::new(DOWNLOADS))
}

pub fn own_site() -> Option<String> {
    Some(player_address())
}

pub fn storage_state() -> Option<StorageState> {
    let kept = if is_persistent() { StorageState::Persistent } else { StorageState::Evictable };
    Some(storage::trouble().map_or(kept, StorageState::Failing))
}

pub fn browse_label(purpose: Purpose) -> Option<&'static str> {
    (purpose == Purpose::Open).then_some("From this device…")
}

/// The files come later, as if they had been dropped.
pub fn browse(_: Purpose, _: &Path, _: &str) -> Option<PathBuf> {
    pick_files();
    None
}

/// The usual is what a phone can spare, and a designer has a larger machine.
pub fn search_memory(usual: u64) -> u64 {
    usual * 2
}

pub fn request_paste(_: &Context) {
    read_clipboard();
}

pub fn set_title(_: &Context, title: &str) {
    set_page_title(title);
}
