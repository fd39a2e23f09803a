//! A folder of levels, and those that have been deleted from it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gullet_engine::level::{Kind, Problem, bundled, bundled_pack};
use gullet_engine::pack::{Look, PACK_FILE, Pack};
use gullet_project::{Scan, Unreadable, repeated_ids, storage};

use super::playtests::Playtests;
use crate::document::Revision;

/// Hidden, so that what is in it is neither checked nor played.
pub(super) const TRASH: &str = ".trash";

pub struct Project {
    /// `None` for the built-in levels.
    folder: Option<PathBuf>,
    /// Read when it is first needed, since a lone file's folder may be huge.
    listing: Option<Arc<Listing>>,
    pub playtests: Playtests,
}

#[derive(Default)]
pub struct Listing {
    /// In the order of play.
    pub levels: Vec<Revision>,
    /// The pack's file, and all that is wrong with it.
    pub pack: Option<(Revision, Vec<Problem>)>,
    /// The levels that it does not list.
    pub drafts: Vec<Revision>,
    /// By their paths, the levels whose id another has.
    pub repeats: HashMap<PathBuf, Problem>,
    pub unreadable: Vec<String>,
    /// JSON files that are not levels.
    pub skipped: Vec<PathBuf>,
    pub deleted: Vec<DeletedLevel>,
}

impl Listing {
    /// The pack's fields, if there is one and they can be read.
    pub fn fields(&self) -> Option<&Pack> {
        self.pack.as_ref()?.0.pack()
    }
}

/// A file in the trash.
pub struct DeletedLevel {
    pub path: PathBuf,
    pub name: String,
}

impl Project {
    pub fn new(folder: Option<PathBuf>) -> Self {
        let mut playtests = Playtests::load(folder.as_deref());
        // A lone file's folder is not listed, so its pack is looked for by the usual name.
        let pack = match &folder {
            Some(folder) => gullet_project::read(&folder.join(PACK_FILE)).ok(),
            None => Some(bundled_pack()),
        };
        playtests.set_pack(pack.as_ref().and_then(|it| it.pack()).map_or("", |pack| &pack.id));
        Self { folder, listing: None, playtests }
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    pub fn name(&self) -> String {
        let name =
            |folder: &Path| folder.file_name().unwrap_or(folder.as_os_str()).display().to_string();
        self.folder().map_or("Built-in levels".to_owned(), name)
    }

    /// The pack's, or else the folder's name.
    pub fn title(&mut self) -> String {
        self.listing().fields().map_or_else(|| self.name(), |pack| pack.title().to_owned())
    }

    pub fn pack_path(&mut self) -> Option<PathBuf> {
        self.folder()?;
        Some(self.listing().pack.as_ref()?.0.path().to_owned())
    }

    /// That of the chapter that a level is in.
    pub fn look_of(&self, level: &Path) -> Look {
        let of_built_in = |pack: &Pack| {
            let listed = pack.listed().into_iter().find(|listed| listed.path == level)?;
            Some(pack.chapters[listed.chapter].look)
        };
        match self.folder {
            Some(_) => gullet_project::look_of(level),
            None => bundled_pack().pack().and_then(of_built_in).unwrap_or_default(),
        }
    }

    /// Where a new level belongs: beside the last of its kind.
    pub fn folder_for(&self, kind: Kind) -> Option<PathBuf> {
        let mut levels = self.listing.iter().flat_map(|listing| &listing.levels);
        let last =
            levels.rfind(|level| level.kind() == kind).and_then(|level| level.path().parent());
        self.folder().map(|folder| last.unwrap_or(folder).to_owned())
    }

    /// Has the folder read again when it is next needed.
    pub fn invalidate_listing(&mut self) {
        self.listing = None;
    }

    pub fn listing(&mut self) -> Arc<Listing> {
        let listing = self.listing.get_or_insert_with(|| Arc::new(list(self.folder.as_deref())));
        self.playtests.set_pack(listing.fields().map_or("", |pack| &pack.id));
        Arc::clone(listing)
    }
}

fn list(folder: Option<&Path>) -> Listing {
    let Scan { levels, pack, drafts, unreadable, skipped, .. } =
        folder.map(gullet_project::scan).unwrap_or_default();
    let (levels, pack) = match folder {
        Some(_) => (levels, pack.map(|pack| (pack.reading.into(), pack.problems))),
        None => (bundled(), Some((bundled_pack().into(), Vec::new()))),
    };
    // As in `check`, only a draft is blamed for a draft's id.
    let all = [&levels[..], &drafts].concat();
    let repeats =
        repeated_ids(&levels).into_iter().chain(repeated_ids(&all).split_off(levels.len()));
    let repeats =
        all.iter().zip(repeats).filter_map(|(it, repeat)| Some((it.path().into(), repeat?)));
    // A folder with no levels is an error to `check`, but here it is just an empty project.
    let is_unexpected = |error: &&Unreadable| {
        Some(error.path.as_path()) != folder || error.cause.raw_os_error().is_some()
    };
    Listing {
        repeats: repeats.collect(),
        pack,
        drafts: drafts.into_iter().map(Revision::from).collect(),
        levels: levels.into_iter().map(Revision::from).collect(),
        unreadable: unreadable.iter().filter(is_unexpected).map(ToString::to_string).collect(),
        skipped,
        deleted: folder.map(|folder| list_trash(&folder.join(TRASH))).unwrap_or_default(),
    }
}

/// A relative link leads nowhere while it is in the trash, and works again once it is restored.
fn list_trash(trash: &Path) -> Vec<DeletedLevel> {
    let scan = gullet_project::scan(trash);
    let levels = scan
        .levels
        .iter()
        .map(|level| DeletedLevel { path: level.path().to_owned(), name: level.name() });
    let others = scan.unreadable.into_iter().map(|error| error.path).chain(scan.skipped);
    let others = others.filter(|path| path.is_symlink() || storage::is_file(path));
    let by_file_name = |path: PathBuf| DeletedLevel {
        name: path.file_stem().unwrap_or_default().display().to_string(),
        path,
    };
    levels.chain(others.map(by_file_name)).collect()
}
