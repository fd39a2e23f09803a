//! Finds the levels in a folder, and puts them in the order of play.

use std::collections::HashMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use gullet_engine::level::{
    Code, Kind, Problem, Reading, lenient_json, same_keyword, sort_for_play,
};
use gullet_engine::pack::PACK_FILE;
use rayon::prelude::*;

use crate::file::{Unreadable, read};
use crate::pack::FoundPack;
use crate::storage;

/// What a file or a folder holds.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Scan {
    /// In the order of play.
    pub levels: Vec<Reading>,
    /// The pack at the folder's top. If it can be read, `levels` are those that it lists.
    pub pack: Option<FoundPack>,
    /// The levels that it does not list.
    pub drafts: Vec<Reading>,
    /// Packs in subfolders, which have no say in what this folder holds.
    pub inner_packs: Vec<FoundPack>,
    /// What cannot be read, and no pack lists. A folder with no levels is among these.
    pub unreadable: Vec<Unreadable>,
    /// A folder's JSON files that are not levels, such as `package.json`.
    pub skipped: Vec<PathBuf>,
}

/// Reads a file, or every level in a folder. A pack's file stands for its folder.
pub fn scan(path: &Path) -> Scan {
    let (mut scan, mut packs) = read_files(path, usize::MAX);
    let mut folder = path;
    if !packs.is_empty() && !storage::is_folder(path) {
        folder = path.parent().filter(|parent| *parent != Path::new("")).unwrap_or(Path::new("."));
        if !storage::exists(path) {
            let cause = io::Error::other("it holds a pack, which needs its folder");
            let unreadable = vec![Unreadable { path: "the link".into(), cause }];
            return Scan { unreadable, ..Scan::default() };
        }
        (scan, packs) = read_files(folder, usize::MAX);
    }
    let (mut top, inner): (Vec<_>, Vec<_>) =
        packs.into_iter().partition(|pack| pack.path().parent() == Some(folder));
    scan.inner_packs =
        inner.into_iter().map(|pack| FoundPack::resolve(pack, &mut HashMap::new()).0).collect();
    top.sort_by_key(|pack| !pack.path().ends_with(PACK_FILE));
    if let Some((first, others)) = top.split_first() {
        scan.follow(first.clone(), others);
    } else if scan.levels.is_empty() && scan.unreadable.is_empty() {
        let cause = io::Error::other("the folder holds no .json level");
        scan.unreadable.push(Unreadable { path: path.to_owned(), cause });
    }
    scan
}

impl Scan {
    /// Parts the levels into those that a pack lists and its drafts.
    fn follow(&mut self, pack: Reading, other_packs: &[Reading]) {
        let mut found: HashMap<_, _> =
            self.levels.iter().map(|level| (level.path().to_owned(), level.clone())).collect();
        let (mut pack, listed) = FoundPack::resolve(pack, &mut found);
        pack.problems.extend(other_packs.iter().map(|other| {
            let name = other.path().file_name().unwrap_or_default().display();
            Problem::of(Code::RepeatedPack, format!("{name} is a pack too: a folder has only one"))
        }));
        if let Some(fields) = pack.reading.pack() {
            self.drafts = std::mem::replace(&mut self.levels, listed);
            self.drafts.retain(|level| found.contains_key(level.path()));
            let named: Vec<_> =
                fields.listed().iter().map(|listed| pack.folder().join(&listed.path)).collect();
            self.unreadable.retain(|error| !named.contains(&error.path));
            self.skipped.retain(|path| !named.contains(path));
        }
        self.pack = Some(pack);
    }
}

/// The levels as a folder with no pack has them, and apart from them the packs.
pub(crate) fn read_files(path: &Path, depth: usize) -> (Scan, Vec<Reading>) {
    let (is_folder, mut scan, mut packs) = (storage::is_folder(path), Scan::default(), Vec::new());
    let found: Vec<_> =
        if is_folder { find(path, depth).collect() } else { vec![Ok(path.to_owned())] };
    let sort = |path: Result<PathBuf, Unreadable>| {
        let reading = read(&path?)?;
        Ok((is_folder && reading.has_errors() && is_other_json(reading.path()), reading))
    };
    for result in found.into_par_iter().map(sort).collect::<Vec<_>>() {
        match result {
            Ok((false, pack)) if pack.kind() == Kind::Pack => packs.push(pack),
            Ok((false, reading)) => scan.levels.push(reading),
            Ok((true, other)) => scan.skipped.push(other.path().to_owned()),
            Err(error) => scan.unreadable.push(error),
        }
    }
    sort_for_play(&mut scan.levels);
    (scan, packs)
}

/// Whether a file parses, and has none of the fields that a level cannot do without.
fn is_other_json(path: &Path) -> bool {
    /// A `package-lock.json` may be far over the limit of a level.
    const MOST_BYTES: u64 = 64 << 20;
    const LEVEL_FIELDS: [&str; 4] = ["grid", "snake", "snakes", "kind"];
    let mut bytes = Vec::new();
    let read = storage::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes));
    let Some(json) = read.ok().and_then(|_| lenient_json(&bytes).ok()) else { return false };
    // An empty file is read as null too.
    let is_empty = json.is_null() && bytes.trim_ascii() != b"null";
    let mut keys = json.as_object().into_iter().flat_map(|fields| fields.keys());
    !is_empty && !keys.any(|key| LEVEL_FIELDS.iter().any(|field| same_keyword(key, field)))
}

/// The `.json` files down to this depth, except hidden ones and schemas.
fn find(folder: &Path, depth: usize) -> impl Iterator<Item = Result<PathBuf, Unreadable>> {
    let is_level = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        name.ends_with(".json") && !name.ends_with(".schema.json") && !name.starts_with('.')
    };
    storage::files_in(folder, depth).into_iter().filter_map(move |found| match found {
        Ok(path) => is_level(&path).then_some(Ok(path)),
        // A broken link matters only if it was a level.
        Err((path, cause)) => (is_level(&path) || storage::is_folder(&path))
            .then_some(Err(Unreadable { path, cause })),
    })
}
