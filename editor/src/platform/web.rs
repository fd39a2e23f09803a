//! A page in a browser. The browser's own functions are in `web/page/editor/browser.js`.

use std::path::{Path, PathBuf};

use eframe::egui::Context;
use gullet_project::local_site::MANUAL;
use gullet_project::storage::{self, PROJECTS};
use wasm_bindgen::prelude::*;

pub use super::browser_keys::in_a_browser as shortcut;
use super::{Purpose, StorageState};

/// Whether the designer sees folders and paths, and manages them outside the editor.
pub const HAS_FILE_SYSTEM: bool = false;
/// Whether background work writes to the real files. A web worker has only a copy of them.
pub const TASKS_SHARE_FILES: bool = false;

#[wasm_bindgen(raw_module = "./browser.js")]
extern "C" {
    #[wasm_bindgen(js_name = playerAddress)]
    fn player_address() -> String;
    #[wasm_bindgen(js_name = isPersistent)]
    fn is_persistent() -> bool;
    #[wasm_bindgen(js_name = rememberPlace)]
    pub fn remember_place(place: &str);
    #[wasm_bindgen(js_name = lastPlace)]
    pub fn last_place() -> Option<String>;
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
    storage::project_of(folder).unwrap_or(folder).to_owned()
}

/// Every file is in some project.
pub fn folder_for_levels(known: Option<PathBuf>) -> PathBuf {
    let known = known.filter(|folder| storage::project_of(folder).is_some());
    known.unwrap_or_else(|| Path::new(PROJECTS).join("My levels"))
}

/// A designer sees names here, and no paths.
pub fn shown(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

/// Tries again what the browser had no room for.
pub fn store_waiting_files() {
    storage::try_again();
}

pub fn manual_address() -> Option<String> {
    Some(player_address() + MANUAL)
}

pub fn own_site() -> Option<String> {
    Some(player_address())
}

pub fn storage_state() -> Option<StorageState> {
    let kept = if is_persistent() { StorageState::Persistent } else { StorageState::Evictable };
    Some(storage::storage_error().map_or(kept, StorageState::Failing))
}

pub fn browse(_: Purpose, _: &Path, _: &str) -> Option<PathBuf> {
    gullet_player::pick_file()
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
