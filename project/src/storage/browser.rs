//! Files in a page's local storage. A key is a path, and a folder is the start of some keys.

use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, Storage};

const REFUSED: &str = "the browser refuses this page its storage";

/// Gives an error a reason that a player can be shown.
fn with_storage<T>(action: impl FnOnce(Storage) -> Result<T, JsValue>) -> io::Result<T> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
    action(storage.ok_or_else(|| io::Error::other(REFUSED))?).map_err(|error| {
        let name = error.dyn_ref().map(DomException::name);
        let is_full = name.as_deref() == Some("QuotaExceededError");
        io::Error::other(if is_full { "the browser's storage is full" } else { REFUSED })
    })
}

fn key(path: &Path) -> String {
    canonical(path).to_string_lossy().into_owned()
}

/// The folder of saves, preferences and unsaved work.
pub fn data_folder() -> Option<PathBuf> {
    Some("gullet".into())
}

pub(crate) fn open(path: &Path) -> io::Result<impl Read + use<>> {
    read(path).map(Cursor::new)
}

/// All of a file's bytes.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let text = with_storage(|storage| storage.get_item(&key(path)))?;
    text.map(String::into_bytes).ok_or(ErrorKind::NotFound.into())
}

/// Writes a file whole or not at all. Local storage holds only text, so it must be UTF-8.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let text = str::from_utf8(bytes).map_err(io::Error::other)?;
    with_storage(|storage| storage.set_item(&key(path), text))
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
    with_storage(|storage| storage.remove_item(&key(path)))
}

/// Whether there is a file or a folder at a path.
pub fn exists(path: &Path) -> bool {
    read(path).is_ok() || is_folder(path)
}

/// Whether there is a folder at a path.
pub fn is_folder(path: &Path) -> bool {
    paths_within(path).is_ok_and(|paths| !paths.is_empty())
}

/// One spelling for all the paths of a file or a folder.
pub fn canonical(path: &Path) -> PathBuf {
    path.components().filter(|part| *part != Component::CurDir).collect()
}

/// Local storage has no locks. Only the tab in front takes input, and a write takes no time.
pub fn lock(_: &Path) -> Option<()> {
    None
}

/// Every file under a folder, by its path from there.
fn paths_within(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let keys: Vec<Option<String>> =
        with_storage(|storage| (0..storage.length()?).map(|index| storage.key(index)).collect())?;
    let folder = canonical(folder);
    let within = |key: &String| Some(Path::new(key).strip_prefix(&folder).ok()?.to_owned());
    Ok(keys.iter().flatten().filter_map(within).filter(|path| path != Path::new("")).collect())
}

/// The files down to this depth, by name, except hidden ones and those in hidden folders.
pub(crate) fn files_in(folder: &Path, depth: usize) -> Vec<Result<PathBuf, (PathBuf, io::Error)>> {
    let mut paths = match paths_within(folder) {
        Ok(paths) => paths,
        Err(error) => return vec![Err((folder.to_owned(), error))],
    };
    paths.retain(|path| {
        path.iter().count() <= depth
            && !path.iter().any(|name| name.to_string_lossy().starts_with('.'))
    });
    paths.sort();
    paths.iter().map(|path| Ok(folder.join(path))).collect()
}
