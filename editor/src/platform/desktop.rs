//! A native window.

use std::path::{Path, PathBuf};

use eframe::egui::{Context, ViewportCommand};

use super::{Purpose, StorageState};

/// Where a new project is suggested.
pub fn projects_folder() -> PathBuf {
    std::env::home_dir().unwrap_or_default()
}

/// The folder that holds all of a project.
pub fn project_root(folder: &Path) -> PathBuf {
    folder.to_owned()
}

/// The only folder that an export can go to. Here it can go to any.
pub fn downloads_folder() -> Option<&'static Path> {
    None
}

/// The player that links lead to unless another is chosen. A window has none.
pub fn own_site() -> Option<String> {
    None
}

pub fn storage_state() -> Option<StorageState> {
    None
}

/// The name of the button that opens the system's own dialog, if it has one for this.
pub fn browse_label(_: Purpose) -> Option<&'static str> {
    Some("Browse…")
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
