//! Reads one level file.

use std::io;
use std::path::{Path, PathBuf};

use gullet_engine::level::{Reading, Source};
use gullet_engine::text::printable;

use crate::storage;

/// A file or folder that could not be read.
#[derive(Debug, thiserror::Error)]
#[error("cannot read {}: {cause}", printable(path.display()))]
#[non_exhaustive]
pub struct Unreadable {
    /// The file or folder.
    pub path: PathBuf,
    /// What went wrong.
    pub cause: io::Error,
}

/// Reads one level file, in [any format](Reading::any_format). A file with problems is still read;
/// see [`Reading::problems`].
pub fn read(path: &Path) -> Result<Reading, Unreadable> {
    Ok(Reading::any_format(path, source(path)?))
}

/// Reads a level in the Snakebird text format; see [`Reading::import`].
pub fn import(path: &Path) -> Result<Reading, Unreadable> {
    Ok(Reading::import(path, source(path)?))
}

/// Reads a file's text, and makes nothing of it.
pub fn source(path: &Path) -> Result<Source, Unreadable> {
    storage::open(path)
        .and_then(Source::read)
        .map_err(|cause| Unreadable { path: path.to_owned(), cause })
}
