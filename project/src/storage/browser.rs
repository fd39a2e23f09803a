//! Files in a page's local storage. A key is a path, and a folder is the start of some keys.
//!
//! A designer's files have paths from the root. One that the storage will not take stays in memory, so
//! that the work goes on and can be downloaded, and [`trouble`] says why. Two folders lead out of the
//! page: a file that is written to [`DOWNLOADS`] is downloaded, and one in [`SITE`] is read from the
//! page's own host.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};

use wasm_bindgen::prelude::*;
use web_sys::{DomException, Storage};

/// The folder that relative paths start from.
pub const PROJECTS: &str = "/Projects";
/// What is written here goes to the browser's downloads.
pub const DOWNLOADS: &str = "/Downloads";
/// The rest of a path in here is that of a URL. Only a web worker can read it.
pub const SITE: &str = "/Site";

const REFUSED: &str = "the browser refuses this page its storage";
const FULL: &str = "the browser's storage is full";
/// Local storage holds only text. Any other file is this, and then a character for each byte.
const BINARY: char = '\0';

thread_local! {
    /// The files that local storage lacks, by their keys.
    static UNSTORED: RefCell<BTreeMap<String, String>> = const { RefCell::new(BTreeMap::new()) };
    static LAST_REFUSAL: Cell<&'static str> = const { Cell::new(REFUSED) };
}

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    fn download(name: &str, bytes: Vec<u8>);
    #[wasm_bindgen(js_name = readFromSite)]
    fn read_from_site(path: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = takeLock)]
    fn take_lock(name: &str) -> bool;
    #[wasm_bindgen(js_name = releaseLock)]
    fn release_lock(name: &str);
}

/// Gives an error a reason that a player can be shown.
fn with_storage<T>(action: impl FnOnce(Storage) -> Result<T, JsValue>) -> io::Result<T> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
    storage.ok_or(JsValue::NULL).and_then(action).map_err(|error| {
        let name = error.dyn_ref().map(DomException::name);
        let cause = if name.as_deref() == Some("QuotaExceededError") { FULL } else { REFUSED };
        LAST_REFUSAL.set(cause);
        io::Error::other(cause)
    })
}

fn key(path: &Path) -> String {
    canonical(path).to_string_lossy().into_owned()
}

fn text_of(path: &Path) -> io::Result<String> {
    let unstored = UNSTORED.with_borrow(|files| files.get(&key(path)).cloned());
    let stored = || match with_storage(|storage| storage.get_item(&key(path))) {
        Err(_) if path.has_root() => Ok(None),
        result => result,
    };
    unstored.map_or_else(stored, |text| Ok(Some(text)))?.ok_or(ErrorKind::NotFound.into())
}

/// Moves as many files from memory to local storage as that takes.
fn store_waiting_files() {
    let stores = |key: &str, text: &str| with_storage(|it| it.set_item(key, text)).is_ok();
    UNSTORED.with_borrow_mut(|files| files.retain(|key, text| !stores(key, text)));
}

/// Why some files will be gone once the page closes.
pub fn trouble() -> Option<&'static str> {
    UNSTORED.with_borrow(|files| !files.is_empty()).then(|| LAST_REFUSAL.get())
}

/// A folder's files, for a web worker, which has no storage of its own.
pub fn snapshot(folder: &Path) -> Vec<(String, String)> {
    let files = all_files(folder).unwrap_or_default();
    files.iter().filter_map(|path| Some((key(path), text_of(path).ok()?))).collect()
}

/// Makes a [`snapshot`] all the files that this web worker has.
pub fn use_snapshot(files: Vec<(String, String)>) {
    UNSTORED.set(files.into_iter().collect());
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
    if let Ok(address) = path.strip_prefix(SITE) {
        let bytes = read_from_site(&address.to_string_lossy());
        return bytes.ok_or(io::Error::other("the site did not send it"));
    }
    let text = text_of(path)?;
    let binary = text.strip_prefix(BINARY).map(|it| it.chars().map(|byte| byte as u8).collect());
    Ok(binary.unwrap_or_else(|| text.into_bytes()))
}

/// Writes a file whole or not at all.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Ok(name) = path.strip_prefix(DOWNLOADS) {
        download(&name.to_string_lossy(), bytes.to_vec());
        return Ok(());
    }
    let text = match str::from_utf8(bytes) {
        Ok(text) if !text.starts_with(BINARY) => text.to_owned(),
        _ => [BINARY].into_iter().chain(bytes.iter().map(|&byte| char::from(byte))).collect(),
    };
    let stored = with_storage(|storage| storage.set_item(&key(path), &text));
    if !path.has_root() {
        return stored;
    }
    UNSTORED.with_borrow_mut(|files| match stored {
        Ok(()) => files.remove(&key(path)),
        Err(_) => files.insert(key(path), text),
    });
    Ok(())
}

/// Does nothing, since a folder exists as soon as a file is in it.
pub fn create_parent(_: &Path) -> io::Result<()> {
    Ok(())
}

/// Moves a file, over any that is there. A stored file never moves into memory.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let text = text_of(from)?;
    if with_storage(|storage| storage.get_item(&key(from))).is_ok_and(|it| it.is_some()) {
        with_storage(|storage| storage.set_item(&key(to), &text))?;
        UNSTORED.with_borrow_mut(|files| files.remove(&key(to)));
    } else {
        write(to, &read(from)?)?;
    }
    if key(from) == key(to) { Ok(()) } else { remove(from) }
}

/// Deletes a file.
pub fn remove(path: &Path) -> io::Result<()> {
    let was_in_memory = UNSTORED.with_borrow_mut(|files| files.remove(&key(path))).is_some();
    let removed = with_storage(|storage| storage.remove_item(&key(path)));
    store_waiting_files();
    if was_in_memory { Ok(()) } else { removed }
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
    text_of(path).is_ok()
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

/// Nothing has to wait here: only the tab in front takes input, and a write takes no time.
pub fn lock(_: &Path) -> Option<()> {
    None
}

/// A claim on a file, which ends when it is dropped or its tab closes.
pub struct Claim(String);

impl Drop for Claim {
    fn drop(&mut self) {
        release_lock(&self.0);
    }
}

/// Fails if another tab has a claim on the file.
pub fn claim(path: &Path) -> io::Result<Claim> {
    take_lock(&key(path)).then(|| Claim(key(path))).ok_or(ErrorKind::WouldBlock.into())
}

/// Every file under a folder, by its path from there.
fn paths_within(folder: &Path) -> BTreeSet<PathBuf> {
    let stored: io::Result<Vec<Option<String>>> =
        with_storage(|storage| (0..storage.length()?).map(|index| storage.key(index)).collect());
    let unstored = UNSTORED.with_borrow(|files| Vec::from_iter(files.keys().cloned()));
    let folder = canonical(folder);
    let within = |key: String| Some(Path::new(&key).strip_prefix(&folder).ok()?.to_owned());
    let keys = stored.into_iter().flatten().flatten().chain(unstored);
    keys.filter_map(within).filter(|path| path != Path::new("")).collect()
}

/// The files and folders in a folder, by name.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let paths = paths_within(folder);
    let names: BTreeSet<_> = paths.iter().filter_map(|path| path.iter().next()).collect();
    names.into_iter().map(|name| folder.join(name)).collect()
}

/// Every file under a folder, by name, hidden ones too.
pub fn all_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    Ok(paths_within(folder).iter().map(|path| folder.join(path)).collect())
}

/// The files down to this depth, by name, except hidden ones and those in hidden folders.
pub(crate) fn files_in(folder: &Path, depth: usize) -> Vec<Result<PathBuf, (PathBuf, io::Error)>> {
    let is_wanted = |path: &&PathBuf| {
        path.iter().count() <= depth
            && !path.iter().any(|name| name.to_string_lossy().starts_with('.'))
    };
    paths_within(folder).iter().filter(is_wanted).map(|path| Ok(folder.join(path))).collect()
}
