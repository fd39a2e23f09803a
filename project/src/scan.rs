//! Finds the levels in a folder, and puts them in the order of play.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use gullet_engine::level::{Reading, lenient_json, same_keyword, sort_for_play};
use rayon::prelude::*;

use crate::file::{Unreadable, read};
use crate::storage;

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

/// Reads a file, or every level in a folder.
pub fn scan(path: &Path) -> Scan {
    scan_to_depth(path, usize::MAX)
}

pub(crate) fn scan_to_depth(path: &Path, depth: usize) -> Scan {
    let (is_folder, mut scan) = (storage::is_folder(path), Scan::default());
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
    let read = storage::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes));
    let Some(json) = read.ok().and_then(|_| lenient_json(&bytes).ok()) else { return false };
    // An empty file is read as null too.
    let is_empty = json.is_null() && bytes.trim_ascii() != b"null";
    let mut keys = json.as_object().into_iter().flat_map(|fields| fields.keys());
    !is_empty && !keys.any(|key| LEVEL_FIELDS.iter().any(|field| same_keyword(key, field)))
}

/// The `.json` files down to this depth, except hidden ones and schemas.
fn find(folder: &Path, depth: usize) -> impl Iterator<Item = Result<PathBuf, Unreadable>> {
    let is_level = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        name.ends_with(".json") && !name.ends_with(".schema.json") && !name.starts_with('.')
    };
    storage::files_in(folder, depth).into_iter().filter_map(move |found| match found {
        Ok(path) => is_level(&path).then_some(Ok(path)),
        // A broken link matters only if it was a level.
        Err((path, cause)) => (is_level(&path) || storage::is_folder(&path))
            .then_some(Err(Unreadable { path, cause })),
    })
}
