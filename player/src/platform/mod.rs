//! Sockets, full screen, random seeds, languages, the clipboard and downloads, on a desktop or in a browser. Both
//! have the same items for these, and a browser has a few more for its page.

#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
pub use desktop::*;
#[cfg(target_family = "wasm")]
pub use web::*;

/// What a `Socket` reports.
pub enum SocketEvent {
    Opened,
    Message(Vec<u8>),
    /// With the reason, where the system gives one.
    Closed(Option<String>),
}

/// A name for a download that any system takes, such as `Orchard-progress.json`.
pub fn file_name(title: &str, ending: &str) -> String {
    let name: String = title.chars().filter(|c| c.is_alphanumeric()).take(40).collect();
    format!("{name}-{ending}").trim_start_matches('-').to_owned()
}
