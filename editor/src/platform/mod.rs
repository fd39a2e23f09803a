//! Where things are kept and how they are asked for, on a desktop or in a browser. Both have the same
//! items. The files themselves are `gullet_project::storage`'s, and background work is `gullet_task`'s.

#[cfg(any(test, target_family = "wasm"))]
pub mod browser_keys;
#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
pub use desktop::*;
pub use gullet_player::CAN_QUIT;
#[cfg(target_family = "wasm")]
pub use web::*;

/// What a path is being chosen for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save,
    Folder,
    Export,
}

impl Purpose {
    /// Those of the files that it offers.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Open => &[
                "json",
                "txt",
                "zip",
                "html",
                "png",
                "svg",
                "ogg",
                gullet_engine::playtest::RECORD_EXTENSION,
            ],
            Self::Save => &["json"],
            Self::Folder => &[],
            Self::Export => &["zip", "html", "gif"],
        }
    }
}

/// How safe the work is, where that is not up to the designer.
#[cfg_attr(not(target_family = "wasm"), expect(dead_code))]
#[derive(Clone, Copy)]
pub enum StorageState {
    /// The browser has promised not to clear it.
    Persistent,
    Evictable,
    /// Some files are only in memory, for this reason.
    Failing(&'static str),
}
