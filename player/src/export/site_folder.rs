//! Writes a site into a folder that may hold an earlier one, and the designer's own files.

use std::io::{self, ErrorKind};
use std::path::Path;

use gullet_project::published::{GAME_MARKS, INDEX, is_generated};
use gullet_project::storage;

use super::runtime::is_runtime_file;
use crate::platform::deliver;

/// The new files do not replace the old, whose names differ, until the page that names them is
/// written last. Whatever else is in the folder, such as `.git` or `CNAME`, stays.
pub fn write(folder: &Path, files: &[(String, Vec<u8>)]) -> io::Result<()> {
    let old_page = match storage::read(&folder.join(INDEX)) {
        Ok(bytes) => String::from_utf8_lossy(&bytes).into_owned(),
        Err(error) if error.kind() == ErrorKind::NotFound => GAME_MARKS[0].to_owned(),
        Err(error) => return Err(error),
    };
    if !old_page.contains(GAME_MARKS[0]) {
        return Err(io::Error::other(format!("it holds an {INDEX} that no export wrote")));
    }
    files.iter().try_for_each(|(name, bytes)| deliver(&folder.join(name), bytes))?;
    for path in storage::entries(folder) {
        let name = name_of(&path);
        let is_used = files.iter().any(|(file, _)| Path::new(file).starts_with(&name));
        let is_old = is_generated(&name) && old_page.contains(&name);
        if !is_used && (is_old || is_of_a_killed_export(&path)) {
            // The new site is whole by now, so what cannot be removed only takes up room.
            storage::remove(&path).or_else(|_| storage::remove_folder(&path)).ok();
        }
    }
    Ok(())
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// No page names such a file, so it is told from one of the designer's by what it holds.
fn is_of_a_killed_export(path: &Path) -> bool {
    let name = name_of(path);
    if let Some(target) = storage::unfinished_write(&name) {
        is_generated(target)
    } else if storage::is_folder(path) {
        let is_ours =
            |name: String| is_runtime_file(storage::unfinished_write(&name).unwrap_or(&name));
        is_generated(&name) && storage::entries(path).iter().all(|file| is_ours(name_of(file)))
    } else {
        let has_its_hash =
            |bytes: Vec<u8>| name.contains(&format!("{:08x}", crc32fast::hash(&bytes)));
        is_generated(&name) && storage::read(path).is_ok_and(has_its_hash)
    }
}
