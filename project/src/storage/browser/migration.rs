//! Moves the projects of format 1, which were in local storage under their paths, to the database.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::{PROJECTS, cache, local, project_of};
use crate::archive::Files;

/// Takes the files that were saved outside every project.
const STRAYS: &str = "Recovered levels";

/// Puts them into the cache, and returns their keys.
pub fn copy_from_local_storage() -> Vec<String> {
    let (mut keys, mut projects) = (Vec::new(), BTreeMap::<PathBuf, Files>::new());
    for key in local::keys() {
        // Other pages of the same host may have keys of their own that begin with a slash.
        let is_ours = key.starts_with(&format!("{PROJECTS}/"))
            || key.starts_with('/') && key.to_lowercase().ends_with(".json");
        let Some(bytes) = is_ours.then(|| local::get(&key).ok()?).flatten() else { continue };
        let path = Path::new(&key);
        let (project, from) = match path.parent().and_then(project_of) {
            Some(project) => (project.to_owned(), project),
            None if path.starts_with(PROJECTS) => {
                (Path::new(PROJECTS).join(STRAYS), PROJECTS.as_ref())
            }
            None => (Path::new(PROJECTS).join(format!("{STRAYS} 2")), "/".as_ref()),
        };
        let within = path.strip_prefix(from).unwrap_or(path).to_owned();
        projects.entry(project).or_default().insert(within, bytes);
        keys.push(key);
    }
    for (project, files) in projects {
        let folder = free_folder(&project, &files);
        files.into_iter().for_each(|(path, bytes)| cache::change(folder.join(path), Some(bytes)));
    }
    keys
}

/// An older editor that is still open may have stored another project under a name that is taken.
fn free_folder(wanted: &Path, files: &Files) -> PathBuf {
    let numbered = (2_u32..).map(|number| format!("{} {number}", wanted.display()).into());
    let replaces_nothing = |folder: &PathBuf| {
        let agrees = |(path, bytes)| cache::get(&folder.join(path)).is_none_or(|it| &it == bytes);
        files.iter().all(agrees)
    };
    [wanted.to_owned()].into_iter().chain(numbered).find(replaces_nothing).unwrap_or_default()
}

/// A key that stays is copied again at the next visit, which does no harm.
pub fn remove_from_local_storage(keys: &[String]) {
    keys.iter().for_each(|key| drop(local::remove(key)));
}
