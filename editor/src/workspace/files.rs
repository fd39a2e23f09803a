//! Writing and moving one file, with errors in words for the designer.

use std::io;
use std::path::{Path, PathBuf};

use gullet_engine::level::Reading;
use gullet_project::storage;

pub(super) fn ensure_unused(path: PathBuf) -> Result<PathBuf, String> {
    let is_taken = storage::is_taken(&path).map_err(failed("use", &path))?;
    if is_taken { Err(format!("{} already exists", path.display())) } else { Ok(path) }
}

pub(super) fn move_file(from: &Path, to: &Path) -> io::Result<()> {
    storage::create_parent(to)?;
    storage::rename(from, to)
}

pub(super) fn failed(verb: &str, path: &Path) -> impl Fn(io::Error) -> String {
    move |error| format!("cannot {verb} {}: {error}", path.display())
}

/// It has a number between its name and its ending if that is taken.
pub(super) fn unused_path(parent: &Path, name: &str, ending: &str) -> PathBuf {
    let gap = if ending.is_empty() { ' ' } else { '-' };
    let numbered = (2_u32..).map(|number| format!("{name}{gap}{number}{ending}"));
    let names = [format!("{name}{ending}")].into_iter().chain(numbered);
    let is_free = |path: &PathBuf| !storage::is_taken(path).unwrap_or(false);
    names.map(|name| parent.join(name)).find(is_free).unwrap_or_default()
}

pub(super) fn write(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let made = storage::create_parent(path);
    made.and_then(|()| storage::write(path, bytes)).map_err(failed("write", path))
}

/// Whether a level's file has to be converted to be read.
pub(super) fn is_imported(path: &Path) -> bool {
    gullet_project::source(path).is_ok_and(|source| !Reading::is_json(path, &source))
}
