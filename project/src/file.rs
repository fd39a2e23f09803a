//! Reads one level file.

use std::io;
use std::path::{Path, PathBuf};

use gullet_engine::level::{Link, Reading, Source};
use gullet_engine::text::printable;

use crate::storage;

/// A file or folder that could not be read.
#[derive(Debug, thiserror::Error)]
#[error("cannot read {}: {cause}", printable(path.display()))]
pub struct Unreadable {
    /// The file or folder.
    pub path: PathBuf,
    /// What went wrong.
    pub cause: io::Error,
}

/// Reads one level file, in [any format](Reading::any_format), or the level of a [`link`]. A file with
/// problems is still read; see [`Reading::problems`].
pub fn read(path: &Path) -> Result<Reading, Unreadable> {
    match link_in_argument(path)? {
        Some(link) => Ok(link.level),
        None => Ok(Reading::any_format(path, source(path)?)),
    }
}

/// What an argument holds, if it is a link, or names a text file with the link to a replay.
pub fn link(argument: &Path) -> Result<Option<Link>, Unreadable> {
    let in_file = || {
        let text = source(argument).ok().filter(|it| !Reading::is_json(argument, it))?;
        Link::parse(text.text())?.ok().filter(Link::is_replay)
    };
    Ok(link_in_argument(argument)?.or_else(in_file))
}

/// A file of that name comes first.
fn link_in_argument(argument: &Path) -> Result<Option<Link>, Unreadable> {
    let link = argument.to_str().and_then(Link::parse).filter(|_| !storage::exists(argument));
    let unreadable = |why| Unreadable { path: "the link".into(), cause: io::Error::other(why) };
    link.transpose().map_err(unreadable)
}

/// Reads a file's text, and makes nothing of it.
pub fn source(path: &Path) -> Result<Source, Unreadable> {
    storage::open(path)
        .and_then(Source::read)
        .map_err(|cause| Unreadable { path: path.to_owned(), cause })
}
