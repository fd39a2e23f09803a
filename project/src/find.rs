//! Reads the JSON files of a folder, and sorts them into levels, packs and the rest.

use std::io::Read;
use std::path::{Path, PathBuf};

use gullet_engine::level::{Kind, Reading, lenient_json, same_keyword};
use rayon::prelude::*;

use crate::file::{Unreadable, source};
use crate::storage;

/// What a folder holds, before any pack has had its say.
#[derive(Default)]
pub(crate) struct Found {
    pub levels: Vec<Reading>,
    pub packs: Vec<Reading>,
    pub unreadable: Vec<Unreadable>,
    /// JSON files that are not levels.
    pub skipped: Vec<PathBuf>,
    /// Every file that is not hidden, whatever it holds.
    pub files: Vec<PathBuf>,
}

/// Reads the `.json` files down to this depth, except hidden ones and schemas.
pub(crate) fn find(folder: &Path, depth: usize) -> Found {
    let mut found = Found::default();
    for file in storage::files_in(folder, depth) {
        match file {
            Ok(path) => found.files.push(path),
            // A broken link matters only if it was a level.
            Err((path, cause)) if may_be_level(&path) || storage::is_folder(&path) => {
                found.unreadable.push(Unreadable { path, cause });
            }
            Err(_) => {}
        }
    }
    let read = |path: &PathBuf| {
        let reading = Reading::new(path, source(path)?);
        Ok((reading.has_errors() && is_other_json(path), reading))
    };
    let files = found.files.par_iter().filter(|path| may_be_level(path));
    for result in files.map(read).collect::<Vec<_>>() {
        match result {
            Ok((false, pack)) if pack.kind() == Kind::Pack => found.packs.push(pack),
            Ok((false, level)) => found.levels.push(level),
            Ok((true, other)) => found.skipped.push(other.path().to_owned()),
            Err(error) => found.unreadable.push(error),
        }
    }
    found
}

/// The levels that lie in a folder itself, whatever its pack or its subfolders hold.
pub fn levels_in(folder: &Path) -> Vec<Reading> {
    find(folder, 1).levels
}

/// Whether a file is looked at though no pack lists it.
pub(crate) fn may_be_level(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.ends_with(".json") && !name.ends_with(".schema.json") && !name.starts_with('.')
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
