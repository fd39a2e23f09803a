//! Ids that repeat within a folder.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use gullet_engine::level::{Problem, Reading, Severity};

use crate::files;

/// An error if another of the files in a level's folder has its id.
pub fn repeated_id_in_folder(level: &Reading) -> Option<Problem> {
    let mut readings = files::scan_to_depth(&folder(level), 1).levels;
    let own = level.path().file_name();
    readings.retain(|other| other.path().file_name() != own);
    readings.push(level.clone());
    repeated_ids(&readings).pop().flatten()
}

/// For each level, an error if another in the same folder has its id.
pub fn repeated_ids(readings: &[Reading]) -> Vec<Option<Problem>> {
    let keys: Vec<(PathBuf, String)> = readings.iter().map(|r| (folder(r), r.id())).collect();
    let mut holders: HashMap<_, Vec<usize>> = HashMap::new();
    keys.iter().zip(0..).for_each(|(key, index)| holders.entry(key).or_default().push(index));
    let problem = |(index, key): (usize, &(PathBuf, String))| {
        let &other = holders[key].iter().find(|&&other| other != index)?;
        let name = readings[other].path().file_name().unwrap_or_default().display();
        let message = format!("the id `{}` is also that of {name}: give each its own", key.1);
        let problem = Problem::new(Severity::Error, "repeated-id", message);
        Some(readings[index].at_field(problem, "/id"))
    };
    keys.iter().enumerate().map(problem).collect()
}

/// The same however the file's path is spelled.
fn folder(reading: &Reading) -> PathBuf {
    let folder = Path::new(".").join(reading.path().parent().unwrap_or(Path::new("")));
    folder.canonicalize().unwrap_or(folder)
}
