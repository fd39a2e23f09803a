//! Finds and reads level files on disk, for every program that opens them.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use gullet_engine::level::{Reading, Source, sort_for_play};
use rayon::prelude::*;
use walkdir::{DirEntry, WalkDir};

/// A file or folder that could not be read.
#[derive(Debug, thiserror::Error)]
#[error("cannot read {}: {cause}", path.display())]
#[non_exhaustive]
pub struct Unreadable {
    /// The file or folder.
    pub path: PathBuf,
    /// What went wrong.
    pub cause: io::Error,
}

/// Reads one level file. A file with problems is still read; see [`Reading::problems`].
pub fn read(path: &Path) -> Result<Reading, Unreadable> {
    Ok(Reading::new(path, source(path)?))
}

/// Reads a level in the Snakebird text format; see [`Reading::import`].
pub fn import(path: &Path) -> Result<Reading, Unreadable> {
    Ok(Reading::import(path, source(path)?))
}

/// Reads a file's text, and makes nothing of it.
pub fn source(path: &Path) -> Result<Source, Unreadable> {
    File::open(path)
        .and_then(Source::read)
        .map_err(|cause| Unreadable { path: path.to_owned(), cause })
}

/// Reads a file, or every level in a folder, in the order of play. What cannot be read is listed
/// apart, and so is a folder with no levels.
pub fn read_all(path: &Path) -> (Vec<Reading>, Vec<Unreadable>) {
    let found: Vec<_> =
        if path.is_dir() { find(path).collect() } else { vec![Ok(path.to_owned())] };
    let results: Vec<_> = found.into_par_iter().map(|path| read(&path?)).collect();
    let (mut readings, mut unreadable) = (Vec::new(), Vec::new());
    for result in results {
        match result {
            Ok(reading) => readings.push(reading),
            Err(error) => unreadable.push(error),
        }
    }
    if readings.is_empty() && unreadable.is_empty() {
        let cause = io::Error::other("the folder holds no .json level");
        unreadable.push(Unreadable { path: path.to_owned(), cause });
    }
    sort_for_play(&mut readings);
    (readings, unreadable)
}

/// The `.json` files at any depth, except hidden ones and schemas.
fn find(folder: &Path) -> impl Iterator<Item = Result<PathBuf, Unreadable>> {
    let is_visible = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
    };
    let is_level = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        name.ends_with(".json") && !name.ends_with(".schema.json") && !name.starts_with('.')
    };
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    entries.filter_entry(is_visible).filter_map(move |entry| match entry {
        Ok(entry) => {
            (entry.file_type().is_file() && is_level(entry.path())).then(|| Ok(entry.into_path()))
        }
        Err(error) => {
            let path = error.path().unwrap_or(folder).to_owned();
            // A link that loops holds nothing new, and a broken one matters only if it was a level.
            let cause = error.into_io_error()?;
            (is_level(&path) || path.is_dir()).then_some(Err(Unreadable { path, cause }))
        }
    })
}
