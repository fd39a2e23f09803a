//! Every project's files in memory, and which of them the database lacks.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::archive::Files;

/// Paths whose changes are stored together or not at all, such as both names of a renamed file.
pub type Batch = BTreeSet<PathBuf>;

#[derive(Default)]
struct Cache {
    files: Files,
    /// What has changed since the database last took a batch.
    fresh: Batch,
    /// What it has taken, and not stored yet.
    taken: Vec<Batch>,
    /// Why it did not store the last one that failed.
    refusal: Option<&'static str>,
    change_count: u64,
}

thread_local! {
    static CACHE: RefCell<Cache> = RefCell::default();
}

pub fn get(path: &Path) -> Option<Vec<u8>> {
    CACHE.with_borrow(|cache| cache.files.get(path).cloned())
}

/// A folder's files, at any depth.
pub fn paths_in(folder: &Path) -> Vec<PathBuf> {
    CACHE.with_borrow(|cache| {
        let from = cache.files.range(folder.to_owned()..).map(|(path, _)| path);
        from.take_while(|path| path.starts_with(folder)).cloned().collect()
    })
}

pub fn replace_all(files: Files) {
    CACHE.with_borrow_mut(|cache| cache.files = files);
}

/// Writes a file, or with `None` deletes it.
pub fn change(path: PathBuf, bytes: Option<Vec<u8>>) {
    CACHE.with_borrow_mut(|cache| {
        cache.fresh.insert(path.clone());
        cache.set(path, bytes);
    });
}

/// Takes in what another tab has stored, unless this one has a later change to that file.
pub fn update(path: PathBuf, bytes: Option<Vec<u8>>) {
    CACHE.with_borrow_mut(|cache| {
        if !cache.taken.iter().chain([&cache.fresh]).any(|batch| batch.contains(&path)) {
            cache.set(path, bytes);
        }
    });
}

pub fn change_count() -> u64 {
    CACHE.with_borrow(|cache| cache.change_count)
}

/// All that is to be stored, the latest first, since that may be a deletion which makes room for the rest.
pub fn take_batches() -> Vec<Batch> {
    CACHE.with_borrow_mut(|cache| {
        let mut latest = std::mem::take(&mut cache.fresh);
        let overlapping: Vec<_> =
            cache.taken.extract_if(.., |it| !it.is_disjoint(&latest)).collect();
        latest.extend(overlapping.into_iter().flatten());
        if !latest.is_empty() {
            cache.taken.insert(0, latest);
        }
        cache.taken.clone()
    })
}

/// Notes how storing a batch went. One that failed is given out again.
pub fn finish(batch: &Batch, result: Result<(), &'static str>) {
    CACHE.with_borrow_mut(|cache| {
        cache.taken.retain(|other| result.is_err() || other != batch);
        cache.refusal = result.err().or(cache.refusal).filter(|_| !cache.taken.is_empty());
    });
}

/// Why some files will be gone once the page closes.
pub fn storage_error() -> Option<&'static str> {
    CACHE.with_borrow(|cache| cache.refusal)
}

/// Whether the page could close now and lose nothing of any project.
pub fn is_all_stored() -> bool {
    CACHE.with_borrow(|cache| cache.fresh.is_empty() && cache.taken.is_empty())
}

impl Cache {
    fn set(&mut self, path: PathBuf, bytes: Option<Vec<u8>>) {
        self.change_count += 1;
        match bytes {
            Some(bytes) => self.files.insert(path, bytes),
            None => self.files.remove(&path),
        };
    }
}
