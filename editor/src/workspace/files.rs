//! Writing and moving files, with errors in words for the designer.

use std::collections::BTreeSet;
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

/// Writes all of the files, which are in `folder`, or none. None may be there already.
pub(super) fn write_new_files(folder: &Path, files: &[(PathBuf, Vec<u8>)]) -> Result<(), String> {
    files.iter().try_for_each(|(path, _)| ensure_unused(path.clone()).map(drop))?;
    let folders = files.iter().flat_map(|(path, _)| path.ancestors().skip(1));
    let mut new_folders: BTreeSet<&Path> = folders.filter(|it| it.starts_with(folder)).collect();
    new_folders.retain(|it| !storage::is_taken(it).unwrap_or(true));
    files.iter().try_for_each(|(path, bytes)| write(path, bytes)).inspect_err(|_| {
        files.iter().for_each(|(path, _)| _ = storage::remove(path));
        new_folders.into_iter().rev().for_each(storage::remove_folder_if_empty);
    })
}

/// Whether a level's file has to be converted to be read.
pub(super) fn is_imported(path: &Path) -> bool {
    gullet_project::source(path).is_ok_and(|source| !Reading::is_json(path, &source))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_takes_back_the_new_files_and_folders_and_no_others() {
        let folder = tempfile::TempDir::new().unwrap();
        let path = |name| folder.path().join(name);
        std::fs::create_dir(path("old")).unwrap();
        // The last cannot be written, since the one before has taken its folder's name.
        let files = ["old/a.json", "new/b.json", "new/b.json/c.json"].map(|it| (path(it), vec![1]));
        assert!(write_new_files(folder.path(), &files).unwrap_err().contains("c.json"));
        assert_eq!(storage::entries(folder.path()), [path("old")]);
        assert_eq!(storage::entries(&path("old")).len(), 0);
    }
}
