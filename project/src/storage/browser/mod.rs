//! Files in a browser. A key is a path, and a folder is the start of some keys.
//!
//! Projects have paths from the root. They are read from a `cache` in memory, which `database` keeps in
//! step with IndexedDB and so with other tabs. Saves, preferences and unsaved work have relative paths.
//! They are in `local` storage, since only that can be written while a tab closes.

mod cache;
mod database;
mod local;
mod migration;

use std::collections::BTreeSet;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use wasm_bindgen::prelude::*;
use web_sys::DomException;

pub use cache::{is_all_stored, storage_error};
pub use database::{open_database, try_again};

/// Each project is a folder in this one.
pub const PROJECTS: &str = "/Projects";

const REFUSED: &str = "the browser refuses this page its storage";
const FULL: &str = "the browser's storage is full";

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = takeLock)]
    fn take_lock(name: &str) -> bool;
    #[wasm_bindgen(js_name = releaseLock)]
    fn release_lock(name: &str);
}

/// A reason that a player can be shown.
fn cause_of(error: Option<&DomException>) -> &'static str {
    if error.is_some_and(|it| it.name() == "QuotaExceededError") { FULL } else { REFUSED }
}

fn key(path: &Path) -> String {
    canonical(path).to_string_lossy().into_owned()
}

/// A folder's files in base64, for a web worker to read.
pub fn snapshot(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = cache::paths_in(&canonical(folder)).into_iter();
    let encoded = |path: PathBuf| cache::get(&path).map(|bytes| (path, STANDARD.encode(bytes)));
    paths.filter_map(encoded).collect()
}

/// Makes a [`snapshot`] all the files that this web worker has.
pub fn use_snapshot(files: Vec<(PathBuf, String)>) {
    let decoded = |(path, text): (PathBuf, String)| Some((path, STANDARD.decode(text).ok()?));
    cache::replace_all(files.into_iter().filter_map(decoded).collect());
}

/// The folder of saves, preferences and unsaved work.
pub fn data_folder() -> Option<PathBuf> {
    Some("gullet".into())
}

/// A file, to read a part of.
pub fn open(path: &Path) -> io::Result<impl Read + use<>> {
    read(path).map(Cursor::new)
}

/// All of a file's bytes.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let bytes =
        if path.has_root() { cache::get(&canonical(path)) } else { local::get(&key(path))? };
    bytes.ok_or(ErrorKind::NotFound.into())
}

/// Writes a file whole or not at all. If a project's file cannot be stored it stays in memory, so that
/// the work goes on and can be downloaded, and [`storage_error`] says why.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if !path.has_root() {
        return local::set(&key(path), bytes);
    }
    let path = canonical(path);
    if path.parent().and_then(project_of).is_none() {
        return Err(io::Error::other("it would be in no project"));
    }
    cache::change(path, Some(bytes.to_vec()));
    try_again();
    Ok(())
}

/// The folder of the project that a path is in.
pub fn project_of(path: &Path) -> Option<&Path> {
    path.ancestors().find(|folder| folder.parent() == Some(Path::new(PROJECTS)))
}

/// Does nothing, since a folder exists as soon as a file is in it.
pub fn create_parent(_: &Path) -> io::Result<()> {
    Ok(())
}

/// Moves a file, over any that is there.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    write(to, &read(from)?)?;
    if key(from) == key(to) { Ok(()) } else { remove(from) }
}

/// Deletes a file.
pub fn remove(path: &Path) -> io::Result<()> {
    if !path.has_root() {
        return local::remove(&key(path));
    }
    cache::change(canonical(path), None);
    try_again();
    Ok(())
}

/// Deletes a project, or a folder in one, and all that it holds.
pub fn remove_folder(path: &Path) -> io::Result<()> {
    let folder = canonical(path);
    project_of(&folder).ok_or(io::Error::other("it is in no project"))?;
    cache::paths_in(&folder).iter().try_for_each(|file| remove(file))
}

/// Does nothing, since a folder goes with its last file.
pub fn remove_folder_if_empty(_: &Path) {}

/// Whether there is a file or a folder at a path.
pub fn exists(path: &Path) -> bool {
    is_file(path) || is_folder(path)
}

/// The same, since there are no links.
pub fn is_taken(path: &Path) -> io::Result<bool> {
    Ok(exists(path))
}

/// Whether there is a file at a path.
pub fn is_file(path: &Path) -> bool {
    read(path).is_ok()
}

/// Whether there is a folder at a path.
pub fn is_folder(path: &Path) -> bool {
    !paths_within(path).is_empty()
}

/// A path from the root.
pub fn absolute(path: &Path) -> PathBuf {
    canonical(&Path::new(PROJECTS).join(path))
}

/// One spelling for all the paths of a file or a folder.
pub fn canonical(path: &Path) -> PathBuf {
    path.components().fold(PathBuf::new(), |mut plain, part| {
        match part {
            Component::CurDir => {}
            Component::ParentDir => _ = plain.pop(),
            _ => plain.push(part),
        }
        plain
    })
}

/// A value that changes when any project's file does.
pub fn change_stamp(_: &Path) -> Option<u128> {
    Some(cache::change_count().into())
}

/// Nothing has to wait here: only the tab in front takes input, and a write takes no time.
pub fn lock(_: &Path) -> Option<()> {
    None
}

/// A claim on a file, which ends when it is dropped or its tab closes.
pub struct FileLock(String);

impl Drop for FileLock {
    fn drop(&mut self) {
        release_lock(&self.0);
    }
}

/// Fails if another tab has a claim on the file.
pub fn claim(path: &Path) -> io::Result<FileLock> {
    take_lock(&key(path)).then(|| FileLock(key(path))).ok_or(ErrorKind::WouldBlock.into())
}

/// Every file under a folder, by its path from there.
fn paths_within(folder: &Path) -> BTreeSet<PathBuf> {
    let folder = canonical(folder);
    let paths = match folder.has_root() {
        true => cache::paths_in(&folder),
        false => local::keys().into_iter().map(PathBuf::from).collect(),
    };
    let within = |path: &PathBuf| Some(path.strip_prefix(&folder).ok()?.to_owned());
    paths.iter().filter_map(within).filter(|path| path != Path::new("")).collect()
}

/// The files and folders in a folder, by name.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let paths = paths_within(folder);
    let names: BTreeSet<_> = paths.iter().filter_map(|path| path.iter().next()).collect();
    names.into_iter().map(|name| folder.join(name)).collect()
}

/// The files down to this depth, by name, except hidden ones and those in hidden folders.
pub fn files_in(folder: &Path, depth: usize) -> Vec<Result<PathBuf, (PathBuf, io::Error)>> {
    let is_wanted = |path: &&PathBuf| {
        path.iter().count() <= depth
            && !path.iter().any(|name| name.to_string_lossy().starts_with('.'))
    };
    paths_within(folder).iter().filter(is_wanted).map(|path| Ok(folder.join(path))).collect()
}
