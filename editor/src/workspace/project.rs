//! A folder of levels, and those that have been deleted from it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use gullet_engine::level::{Kind, Problem, bundled};
use gullet_project::{Scan, Unreadable, repeated_ids};

use crate::document::Revision;

/// Hidden, so that what is in it is neither checked nor played.
pub(super) const TRASH: &str = ".trash";

pub struct Project {
    /// `None` for the built-in levels.
    folder: Option<PathBuf>,
    /// Read when it is first needed, since a lone file's folder may be huge.
    listing: Option<Arc<Listing>>,
}

#[derive(Default)]
pub struct Listing {
    /// In the order of play.
    pub levels: Vec<Revision>,
    /// For each level, whether another has its id.
    pub repeats: Vec<Option<Problem>>,
    pub unreadable: Vec<String>,
    /// JSON files that are not levels.
    pub skipped: Vec<PathBuf>,
    pub deleted: Vec<DeletedLevel>,
}

/// A file in the trash.
pub struct DeletedLevel {
    pub path: PathBuf,
    pub name: String,
}

impl Project {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, listing: None }
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    pub fn name(&self) -> String {
        let name =
            |folder: &Path| folder.file_name().unwrap_or(folder.as_os_str()).display().to_string();
        self.folder().map_or("Built-in levels".to_owned(), name)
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
        Arc::clone(self.listing.get_or_insert_with(|| Arc::new(list(self.folder.as_deref()))))
    }
}

fn list(folder: Option<&Path>) -> Listing {
    let Scan { levels, unreadable, skipped, .. } =
        folder.map(gullet_project::scan).unwrap_or_default();
    let levels = if folder.is_some() { levels } else { bundled() };
    // A folder with no levels is an error to `check`, but here it is just an empty project.
    let is_unexpected = |error: &&Unreadable| {
        Some(error.path.as_path()) != folder || error.cause.raw_os_error().is_some()
    };
    Listing {
        repeats: repeated_ids(&levels),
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
    let others = others.filter(|path| path.is_symlink() || path.is_file());
    let by_file_name = |path: PathBuf| DeletedLevel {
        name: path.file_stem().unwrap_or_default().display().to_string(),
        path,
    };
    levels.chain(others.map(by_file_name)).collect()
}
