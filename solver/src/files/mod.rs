//! Finds and reads level files on disk, for every program that opens them.

pub(crate) mod ids;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use gullet_engine::level::{Reading, Source, lenient_json, same_keyword, sort_for_play};
use gullet_engine::text::printable;
use rayon::prelude::*;
use walkdir::{DirEntry, WalkDir};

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

/// What a file or a folder holds.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Scan {
    /// In the order of play.
    pub levels: Vec<Reading>,
    /// What cannot be read. A folder with no levels is among these.
    pub unreadable: Vec<Unreadable>,
    /// A folder's JSON files that are not levels, such as `package.json`.
    pub skipped: Vec<PathBuf>,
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
    File::open(path)
        .and_then(Source::read)
        .map_err(|cause| Unreadable { path: path.to_owned(), cause })
}

/// The levels of a [`scan`], and what it cannot read.
pub fn read_all(path: &Path) -> (Vec<Reading>, Vec<Unreadable>) {
    let Scan { levels, unreadable, .. } = scan(path);
    (levels, unreadable)
}

/// Reads a file, or every level in a folder.
pub fn scan(path: &Path) -> Scan {
    scan_to_depth(path, usize::MAX)
}

pub(crate) fn scan_to_depth(path: &Path, depth: usize) -> Scan {
    let (is_folder, mut scan) = (path.is_dir(), Scan::default());
    let found: Vec<_> =
        if is_folder { find(path, depth).collect() } else { vec![Ok(path.to_owned())] };
    let sort = |path: Result<PathBuf, Unreadable>| {
        let reading = read(&path?)?;
        Ok((is_folder && reading.has_errors() && is_other_json(reading.path()), reading))
    };
    for result in found.into_par_iter().map(sort).collect::<Vec<_>>() {
        match result {
            Ok((false, reading)) => scan.levels.push(reading),
            Ok((true, other)) => scan.skipped.push(other.path().to_owned()),
            Err(error) => scan.unreadable.push(error),
        }
    }
    if scan.levels.is_empty() && scan.unreadable.is_empty() {
        let cause = io::Error::other("the folder holds no .json level");
        scan.unreadable.push(Unreadable { path: path.to_owned(), cause });
    }
    sort_for_play(&mut scan.levels);
    scan
}

/// Whether a file parses, and has none of the fields that a level cannot do without.
fn is_other_json(path: &Path) -> bool {
    /// A `package-lock.json` may be far over the limit of a level.
    const MOST_BYTES: u64 = 64 << 20;
    const LEVEL_FIELDS: [&str; 4] = ["grid", "snake", "snakes", "kind"];
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes));
    let Some(json) = read.ok().and_then(|_| lenient_json(&bytes).ok()) else { return false };
    // An empty file is read as null too.
    let is_empty = json.is_null() && bytes.trim_ascii() != b"null";
    let mut keys = json.as_object().into_iter().flat_map(|fields| fields.keys());
    !is_empty && !keys.any(|key| LEVEL_FIELDS.iter().any(|field| same_keyword(key, field)))
}

/// The `.json` files down to this depth, except hidden ones and schemas.
fn find(folder: &Path, depth: usize) -> impl Iterator<Item = Result<PathBuf, Unreadable>> {
    let is_visible = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
    };
    let is_level = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        name.ends_with(".json") && !name.ends_with(".schema.json") && !name.starts_with('.')
    };
    let entries =
        WalkDir::new(folder).max_depth(depth).follow_links(true).sort_by_file_name().into_iter();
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
