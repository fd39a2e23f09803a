//! Ids that repeat within a folder.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use gullet_engine::level::{Code, Problem, Reading};

use crate::scan::read_files;
use crate::storage;

/// An error if the level at `path` were to have this id, and another in its folder has it.
pub fn repeated_id_in_folder(path: &Path, id: &str) -> Option<Problem> {
    let levels = read_files(&folder(path), 1).0.levels;
    let has_it =
        |other: &&Reading| other.path().file_name() != path.file_name() && other.id() == id;
    levels.iter().find(has_it).map(repeat_of)
}

fn repeat_of(other: &Reading) -> Problem {
    let name = other.path().file_name().unwrap_or_default().display();
    let message = format!("the id `{}` is also that of {name}: give each its own", other.id());
    Problem::of(Code::RepeatedId, message)
}

/// For each level, an error if another in the same folder has its id.
pub fn repeated_ids(readings: &[Reading]) -> Vec<Option<Problem>> {
    let keys: Vec<(PathBuf, String)> =
        readings.iter().map(|r| (folder(r.path()), r.id())).collect();
    let mut holders: HashMap<_, Vec<usize>> = HashMap::new();
    keys.iter().zip(0..).for_each(|(key, index)| holders.entry(key).or_default().push(index));
    let problem = |(index, key): (usize, &(PathBuf, String))| {
        let &other = holders[key].iter().find(|&&other| other != index)?;
        Some(readings[index].at_field(repeat_of(&readings[other]), "/id"))
    };
    keys.iter().enumerate().map(problem).collect()
}

/// The same however the file's path is spelled.
fn folder(file: &Path) -> PathBuf {
    storage::canonical(&Path::new(".").join(file.parent().unwrap_or(Path::new(""))))
}
