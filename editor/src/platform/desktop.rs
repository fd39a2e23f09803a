//! A native window.

use std::path::{Path, PathBuf};

use eframe::egui::{Context, KeyboardShortcut, ViewportCommand};
pub use gullet_project::local_site::manual_address;
use gullet_project::storage;

use super::{Purpose, StorageState};

/// Whether the designer sees folders and paths, and manages them outside the editor.
pub const HAS_FILE_SYSTEM: bool = true;
/// Whether background work writes to the real files. A web worker has only a copy of them.
pub const TASKS_SHARE_FILES: bool = true;

/// A window gets every key.
pub const fn shortcut(keys: KeyboardShortcut) -> KeyboardShortcut {
    keys
}

/// Where a new project is suggested.
pub fn projects_folder() -> PathBuf {
    std::env::home_dir().unwrap_or_default()
}

/// The folder that holds all of a project.
pub fn project_root(folder: &Path) -> PathBuf {
    folder.to_owned()
}

/// Where a level is to be saved, given the folder that it or its project has.
pub fn folder_for_levels(known: Option<PathBuf>) -> PathBuf {
    known.unwrap_or_else(|| storage::absolute(Path::new(".")))
}

/// What a message calls a file or a folder.
pub fn shown(path: &Path) -> String {
    path.display().to_string()
}

/// On a disk nothing waits: a write succeeds or fails at once.
pub fn store_waiting_files() {}

/// The player that links lead to unless another is chosen. A window has none.
pub fn own_site() -> Option<String> {
    None
}

pub fn storage_state() -> Option<StorageState> {
    None
}

/// With no desktop portal this gives nothing, just as for Cancel.
pub fn browse(purpose: Purpose, folder: &Path, name: &str) -> Option<PathBuf> {
    let dialog = rfd::FileDialog::new().set_directory(folder);
    match purpose {
        Purpose::Open => dialog.add_filter("Gullet's files", purpose.extensions()).pick_file(),
        Purpose::Folder => dialog.pick_folder(),
        Purpose::Save | Purpose::Export => dialog.set_file_name(name).save_file(),
    }
}

/// Several tasks may run at once, and the designer has other programs open.
pub fn search_memory(usual: u64) -> u64 {
    usual / 4
}

pub fn request_paste(context: &Context) {
    context.send_viewport_cmd(ViewportCommand::RequestPaste);
}

pub fn set_title(context: &Context, title: &str) {
    context.send_viewport_cmd(ViewportCommand::Title(title.to_owned()));
}
