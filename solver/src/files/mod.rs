//! Finds and reads level files. This is done by [`gullet_project`].

use std::path::Path;

use gullet_engine::level::Reading;
pub use gullet_project::{Scan, Unreadable, import, read, scan, source};

pub(crate) mod ids {
    pub use gullet_project::{repeated_id_in_folder, repeated_ids};
}

/// Reads a file, or every level in a folder, in the order of play. Also says what it cannot read.
pub fn read_all(path: &Path) -> (Vec<Reading>, Vec<Unreadable>) {
    let Scan { mut levels, drafts, unreadable, .. } = scan(path);
    levels.extend(drafts);
    (levels, unreadable)
}
