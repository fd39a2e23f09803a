//! A native window.

#[cfg(windows)]
pub mod console;
mod download;
mod socket;

use std::io;
use std::path::{Path, PathBuf};

use eframe::egui::{Context, ViewportCommand};
use gullet_engine::level::site_file;
use gullet_engine::pack::{LanguageIdentifier, parse_language};
use gullet_project::storage;

use crate::language::{Argument, tr};
pub use socket::Socket;

/// Whether the program closes itself, and so can ask about unsaved work first.
pub const CAN_QUIT: bool = true;
/// Whether a level comes from a file that its player could mend.
pub const WATCHES_FILES: bool = true;
/// A browser allows full screen only after a tap.
pub const CAN_START_FULL_SCREEN: bool = true;

/// Those that the system prefers, the first choice first. Tests play in English, whatever the machine's language.
pub fn languages() -> Vec<LanguageIdentifier> {
    sys_locale::get_locales().filter(|_| !cfg!(test)).filter_map(|it| parse_language(&it)).collect()
}

/// A window has no page.
pub fn set_page_language(_code: &str) {}

/// Nor has it a site, so a request for a file there fails at once.
pub struct SiteRequest;

impl SiteRequest {
    pub fn new(_address: &str) -> Self {
        Self
    }

    pub fn has_ended(&self) -> bool {
        true
    }

    pub fn bytes(&self) -> Option<Vec<u8>> {
        None
    }
}

/// A number that no other run of the program gets.
pub fn random() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0)
}

/// A window has no Back button, and no address that holds a link.
pub fn keep_history(_depth: usize, _is_visiting: bool) {}

/// A window has none.
pub fn page_address() -> Option<String> {
    None
}

/// Nor has it an editor beside it.
pub fn editor_address() -> Option<String> {
    None
}

/// Puts a text on the clipboard.
pub fn copy_text(context: &Context, text: String) {
    context.copy_text(text);
}

/// Whether the last text was copied, once that is known. A window is told of no failure.
pub fn copy_outcome() -> Option<bool> {
    Some(true)
}

pub fn has_full_screen() -> bool {
    true
}

/// Gives the player a file, and says where it is.
pub fn download(name: &str, text: &str) -> io::Result<Argument> {
    let folder = dirs::download_dir().filter(|folder| folder.is_dir()).or_else(dirs::home_dir);
    let path = folder.ok_or(io::Error::other("there is no home folder"))?.join(name);
    storage::write(&path, text.as_bytes())?;
    Ok(path.display().to_string().into())
}

/// Hands over what has been exported, and clears away what a killed try at the same left behind.
pub fn deliver(out: &Path, bytes: &[u8]) -> io::Result<()> {
    storage::create_parent(out)?;
    storage::write(out, bytes)?;
    let is_leftover = |file: &PathBuf| {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        storage::unfinished_write(&name).is_some_and(|target| out.ends_with(target))
    };
    let beside = storage::entries(out.parent().unwrap_or(out));
    beside.into_iter().filter(is_leftover).for_each(|file| drop(storage::remove(&file)));
    Ok(())
}

/// A file of the web runtime. `place` is its folder, or the address of a site.
pub fn read_runtime_file(place: &Path, name: &str) -> io::Result<Vec<u8>> {
    match place.to_str().and_then(|site| site_file(site, name)) {
        Some(address) => download::download(&address),
        None => storage::read(&place.join(name)),
    }
}

/// With no desktop portal this gives nothing, just as for Cancel.
pub fn pick_file() -> Option<PathBuf> {
    rfd::FileDialog::new().add_filter(tr("progress-file-kind"), &["json"]).pick_file()
}

/// A disk keeps what is written to it.
pub fn may_forget_storage() -> bool {
    false
}

pub fn set_full_screen(context: &Context, is_on: bool) {
    // A window that believes itself to be full screen would ignore being asked for that.
    if is_on && !is_full_screen(context) {
        context.send_viewport_cmd(ViewportCommand::Fullscreen(false));
    }
    context.send_viewport_cmd(ViewportCommand::Fullscreen(is_on));
}

/// Under X11 a window knows only what it asked for, so its width is looked at too.
pub fn is_full_screen(context: &Context) -> bool {
    context.input(|input| {
        let (window, width) = (input.viewport(), input.viewport_rect().width());
        window.fullscreen == Some(true)
            && window.monitor_size.is_none_or(|monitor| (monitor.x - width).abs() < 2.0)
    })
}
