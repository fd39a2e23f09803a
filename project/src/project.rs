//! The one model of what a folder holds: what is played, and what is only a draft.

use std::collections::{BTreeMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};

use gullet_engine::level::{Code, Kind, Problem, Reading, sort_for_play};
use gullet_engine::pack::{PACK_FILE, Pack};

use crate::file::{Unreadable, read};
use crate::find::{Found, find, may_be_level};
use crate::pack::{FoundPack, pack_above};
use crate::pack_files::PackFile;
use crate::published::ExportedGame;
use crate::storage;

/// A game: a pack, a folder of levels, one level, or what an export holds.
#[derive(Debug, Default)]
pub struct Project {
    /// Where its levels' paths start from. `None` for one file or a link.
    pub folder: Option<PathBuf>,
    /// The pack at the top of that folder. If it can be read, `levels` are those that it lists.
    pub pack: Option<FoundPack>,
    /// What is played and published, in that order.
    pub levels: Vec<Reading>,
    /// The levels in a pack's folder that it does not list.
    pub drafts: Vec<Reading>,
    /// The packs in subfolders, each as if it had been opened by itself. A folder with no pack of its
    /// own takes over their levels and drafts.
    pub inner: Vec<Project>,
    /// What cannot be read, and no pack lists. A folder with no levels is among these.
    pub unreadable: Vec<Unreadable>,
    /// A folder's JSON files that are not levels, such as `package.json`.
    pub skipped: Vec<PathBuf>,
    /// Whether it was read from an exported page, so that its levels have no files.
    pub is_exported: bool,
    /// The id that such a page has.
    pub(crate) exported_id: Option<String>,
}

impl Project {
    /// Reads a folder, a file or a link. A pack's file stands for its folder, and so does a folder
    /// that holds one pack and no other level.
    pub fn open(path: &Path) -> Self {
        if storage::is_folder(path) {
            let project = Self::of_folder(path);
            let is_bare = project.pack.is_none() && project.levels.is_empty();
            return is_bare.then(|| Self::of_export(path)).flatten().unwrap_or(project);
        }
        Self::of_export(path).unwrap_or_else(|| match read(path) {
            Ok(level) if level.kind() != Kind::Pack => {
                Self { levels: vec![level], ..Self::default() }
            }
            Ok(_) if storage::exists(path) => {
                Self::of_folder(path.parent().filter(|it| *it != "").unwrap_or(Path::new(".")))
            }
            Ok(_) => Self::failed(Path::new("the link"), "it holds a pack, which needs its folder"),
            Err(error) => Self { unreadable: vec![error], ..Self::default() },
        })
    }

    /// The pack's fields, if there is one and they can be read.
    pub fn pack_fields(&self) -> Option<&Pack> {
        self.pack.as_ref()?.reading.pack()
    }

    /// The packs that say what is played: its own, or else those in its subfolders.
    pub fn deciding_packs(&self) -> impl Iterator<Item = &FoundPack> {
        let inner = self.inner.iter().filter(|_| self.pack.is_none());
        self.pack.iter().chain(inner.filter_map(|project| project.pack.as_ref()))
    }

    fn failed(path: &Path, why: &str) -> Self {
        let error = Unreadable { path: path.to_owned(), cause: io::Error::other(why) };
        Self { unreadable: vec![error], ..Self::default() }
    }

    fn of_export(path: &Path) -> Option<Self> {
        let ExportedGame { game, files, .. } = match ExportedGame::open(path)? {
            Ok(export) => export,
            Err(why) => return Some(Self::failed(path, &why)),
        };
        let (mut pack, levels) = game.read(path);
        let in_memory =
            |(path, bytes): (PathBuf, Vec<u8>)| (path, PackFile::InMemory(bytes.into()));
        if let Some(pack) = &mut pack {
            pack.files = files.into_iter().map(in_memory).collect();
        }
        Some(Self {
            folder: Some(path.to_owned()),
            pack,
            levels,
            is_exported: true,
            exported_id: game.id,
            ..Self::default()
        })
    }

    fn of_folder(folder: &Path) -> Self {
        let mut found = find(folder, usize::MAX);
        let files = std::mem::take(&mut found.files);
        let mut parts = by_nearest_pack(found, folder);
        let own = parts.remove(folder).unwrap_or_default();
        let mut project = Self::of_part(folder, own, &files);
        project.inner =
            parts.into_iter().map(|(folder, part)| Self::of_part(&folder, part, &files)).collect();
        if project.pack.is_some() {
            return project;
        }
        project.levels.extend(texts_listed_above(folder));
        let has_none = project.levels.is_empty() && project.unreadable.is_empty();
        if has_none && project.inner.is_empty() {
            project.unreadable = Self::failed(folder, "the folder holds no .json level").unreadable;
        } else if has_none && project.inner.iter().all(|it| it.is_within(&project.inner[0])) {
            let mut only = project.inner.remove(0);
            only.inner = project.inner;
            only.skipped.extend(project.skipped);
            return only;
        }
        let mut taken = HashSet::new();
        for inner in &mut project.inner {
            let levels = std::mem::take(&mut inner.levels).into_iter();
            project.levels.extend(levels.filter(|level| taken.insert(level.path().to_owned())));
            let drafts = std::mem::take(&mut inner.drafts).into_iter();
            project.drafts.extend(drafts.filter(|draft| !taken.contains(draft.path())));
        }
        sort_for_play(&mut project.levels);
        project
    }

    fn is_within(&self, other: &Self) -> bool {
        self.folder.as_ref().zip(other.folder.as_ref()).is_some_and(|(a, b)| a.starts_with(b))
    }

    /// One folder's share of what was found. `files` are those of the whole.
    fn of_part(folder: &Path, part: Found, files: &[PathBuf]) -> Self {
        let Found { mut levels, mut packs, unreadable, skipped, .. } = part;
        sort_for_play(&mut levels);
        let folder = Some(folder.to_owned());
        let mut project = Self { folder, levels, unreadable, skipped, ..Self::default() };
        packs.sort_by_key(|pack| !pack.path().ends_with(PACK_FILE));
        let Some((first, others)) = packs.split_first() else { return project };

        let (mut pack, listed) = FoundPack::resolve(first.clone(), &project.levels, files);
        pack.problems.extend(others.iter().map(|other| {
            let name = other.path().file_name().unwrap_or_default().display();
            Problem::of(Code::RepeatedPack, format!("{name} is a pack too: a folder has only one"))
        }));
        if pack.reading.pack().is_some() {
            let named: HashSet<_> = pack.level_paths().chain(pack.named_paths()).collect();
            project.drafts = std::mem::replace(&mut project.levels, listed);
            project.drafts.retain(|level| !named.contains(level.path()));
            project.unreadable.retain(|error| !named.contains(&error.path));
            project.skipped.retain(|path| !named.contains(path));
        }
        Self { pack: Some(pack), ..project }
    }
}

/// Gives each file to the nearest folder above it that has a pack, or else to `top`.
fn by_nearest_pack(found: Found, top: &Path) -> BTreeMap<PathBuf, Found> {
    let folders: HashSet<PathBuf> =
        found.packs.iter().filter_map(|pack| Some(pack.path().parent()?.to_owned())).collect();
    let owner = |file: &Path| {
        file.ancestors().skip(1).find(|folder| folders.contains(*folder)).unwrap_or(top).to_owned()
    };
    let mut parts = BTreeMap::<PathBuf, Found>::new();
    for pack in found.packs {
        parts.entry(owner(pack.path())).or_default().packs.push(pack);
    }
    for level in found.levels {
        parts.entry(owner(level.path())).or_default().levels.push(level);
    }
    for error in found.unreadable {
        parts.entry(owner(&error.path)).or_default().unreadable.push(error);
    }
    for path in found.skipped {
        parts.entry(owner(&path)).or_default().skipped.push(path);
    }
    parts
}

/// The levels in a subfolder of a pack that are only known for levels because it lists them.
fn texts_listed_above(folder: &Path) -> Vec<Reading> {
    let whole = storage::canonical(&storage::absolute(folder));
    let Some((above, pack)) = pack_above(&whole) else { return Vec::new() };
    let paths = pack.listed().into_iter().map(|listed| above.join(listed.path));
    let within = paths.filter_map(|path| Some(folder.join(path.strip_prefix(&whole).ok()?)));
    within.filter(|path| !may_be_level(path)).filter_map(|path| read(&path).ok()).collect()
}
