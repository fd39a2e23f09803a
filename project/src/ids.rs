//! Ids that repeat within a folder.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use gullet_engine::level::{Code, Problem, Reading};

use crate::find::levels_in;
use crate::storage;

/// An error if the level at `path` were to have this id, and another in its folder has it.
pub fn repeated_id_in_folder(path: &Path, id: &str) -> Option<Problem> {
    let levels = levels_in(&folder(path));
    let has_it =
        |other: &&Reading| other.path().file_name() != path.file_name() && other.id() == id;
    levels.iter().find(has_it).map(repeat_of)
}

fn repeat_of(other: &Reading) -> Problem {
    let name = other.path().file_name().unwrap_or_default().display();
    let message = format!("the id `{}` is also that of {name}: give each its own", other.id());
    Problem::of(Code::RepeatedId, message)
}

/// For each level and then each draft, an error if another in the same folder has its id. Only a
/// draft is blamed for a draft's id.
pub fn repeated_ids(levels: &[Reading], drafts: &[Reading]) -> Vec<Option<Problem>> {
    let all: Vec<&Reading> = levels.iter().chain(drafts).collect();
    let mut folders = HashMap::new();
    let key = |level: &&Reading| {
        let folder = folders.entry(level.path().parent().map(Path::to_owned));
        (folder.or_insert_with(|| self::folder(level.path())).clone(), level.id())
    };
    let keys: Vec<(PathBuf, String)> = all.iter().map(key).collect();
    let mut holders: HashMap<_, Vec<usize>> = HashMap::new();
    keys.iter().zip(0..).for_each(|(key, index)| holders.entry(key).or_default().push(index));
    let problem = |(index, key): (usize, &(PathBuf, String))| {
        let &other = holders[key].iter().find(|&&other| other != index)?;
        let is_blamed = other < levels.len() || index >= levels.len();
        is_blamed.then(|| all[index].at_field(repeat_of(all[other]), "/id"))
    };
    keys.iter().enumerate().map(problem).collect()
}

/// The same however the file's path is spelled.
fn folder(file: &Path) -> PathBuf {
    storage::canonical(&Path::new(".").join(file.parent().unwrap_or(Path::new(""))))
}
