//! The project that is open, as it was when its folder was last read.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use eframe::egui::Context;
use gullet_engine::level::{Kind, Problem, Reading, bundled, bundled_pack};
use gullet_engine::pack::{Look, PACK_FILE, Pack};
use gullet_engine::puzzle::{Rules, TileTable};
use gullet_project::{FoundPack, Project, Unreadable, repeated_ids, storage};

use super::deleted::{self, DeletedLevel};
use super::history::ProjectHistory;
use super::pack_files::is_media;
use super::playtests::Playtests;
use super::project_tiles::{ProjectTiles, SharingLevels};
use crate::document::Revision;

pub struct OpenProject {
    /// `None` for the built-in levels.
    folder: Option<PathBuf>,
    /// Read when it is first needed, since a lone file's folder may be huge.
    listing: Option<Arc<Listing>>,
    /// Whether the folder has a pack or has been listed, and so is more than the place of a lone file.
    is_project: bool,
    tiles: ProjectTiles,
    pub playtests: Playtests,
    pub history: ProjectHistory,
}

/// A [`Project`], in the form that the editor's views share.
#[derive(Default)]
pub struct Listing {
    /// In the order of play.
    pub levels: Vec<Revision>,
    pub pack: Option<FoundPack>,
    /// The levels that it does not list.
    pub drafts: Vec<Revision>,
    /// By their paths, the levels whose id another has.
    pub repeats: HashMap<PathBuf, Problem>,
    /// What cannot be read, and what is wrong with packs in subfolders.
    pub unreadable: Vec<String>,
    /// JSON files that are not levels.
    pub skipped: Vec<PathBuf>,
    pub deleted: Vec<DeletedLevel>,
    /// The folder's, from just before it was read.
    change_stamp: Option<u128>,
    /// The pictures and sounds in the folder, once they have been asked for.
    media: OnceLock<Vec<PathBuf>>,
}

impl Listing {
    /// The pack's fields, if there is one and they can be read.
    pub fn fields(&self) -> Option<&Pack> {
        self.pack.as_ref()?.reading.pack()
    }

    /// The levels, and then the drafts.
    pub fn all(&self) -> impl Iterator<Item = &Revision> {
        self.levels.iter().chain(&self.drafts)
    }

    /// The pictures and sounds in its folder, whether the pack uses them or not.
    pub fn media(&self, folder: &Path) -> &[PathBuf] {
        self.media.get_or_init(|| {
            let files = storage::files_in(folder, usize::MAX).into_iter().flatten();
            let mut media: Vec<PathBuf> = files.filter(|path| is_media(path)).collect();
            media.sort();
            media
        })
    }

    /// Whether the pack's file no longer holds what was read from it.
    pub fn has_stale_pack(&self) -> bool {
        let is_stored = |pack: &Reading| {
            gullet_project::source(pack.path()).is_ok_and(|stored| stored == *pack.source())
        };
        self.pack.as_ref().is_some_and(|pack| !is_stored(&pack.reading))
    }

    fn built_in() -> Self {
        let levels = bundled().into_iter().map(Revision::from).collect();
        Self { levels, pack: Some(FoundPack::built_in()), ..Self::default() }
    }

    /// Also gives the project's own folder, which is below this one if its only pack is.
    fn read(opened: &Path) -> (Self, PathBuf) {
        let stamp = storage::change_stamp(opened);
        let Project { folder, levels, pack, drafts, inner, unreadable, skipped, .. } =
            Project::open(opened);
        let folder = folder.unwrap_or(opened.to_owned());
        let repeats = levels.iter().chain(&drafts).zip(repeated_ids(&levels, &drafts));
        let repeats = repeats.filter_map(|(level, repeat)| Some((level.path().into(), repeat?)));
        // A folder with no levels is an error to `check`, but here it is just an empty project.
        let is_unexpected =
            |error: &&Unreadable| error.path != opened || error.cause.raw_os_error().is_some();
        let of_inner_packs = inner.iter().filter_map(|it| it.pack.as_ref()).filter_map(|pack| {
            let error = pack.problems.iter().find(|problem| problem.is_error())?;
            Some(format!("in {}, {}", pack.reading.path().display(), error.message))
        });
        let unreadable = unreadable.iter().filter(is_unexpected).map(ToString::to_string);
        let listing = Self {
            repeats: repeats.collect(),
            pack,
            drafts: drafts.into_iter().map(Revision::from).collect(),
            levels: levels.into_iter().map(Revision::from).collect(),
            unreadable: unreadable.chain(of_inner_packs).collect(),
            skipped,
            deleted: deleted::list(&folder),
            media: OnceLock::new(),
            change_stamp: if folder == opened { stamp } else { storage::change_stamp(&folder) },
        };
        (listing, folder)
    }
}

impl OpenProject {
    pub fn new(folder: Option<PathBuf>) -> Self {
        let mut playtests = Playtests::load(folder.as_deref());
        // A lone file's folder is not listed, so its pack is looked for by the usual name.
        let pack = match &folder {
            Some(folder) => gullet_project::read(&folder.join(PACK_FILE)).ok(),
            None => Some(bundled_pack()),
        };
        playtests.set_pack(pack.as_ref().and_then(|it| it.pack()).map_or("", |pack| &pack.id));
        let (is_project, tiles) = (pack.is_some(), ProjectTiles::default());
        Self {
            folder,
            listing: None,
            is_project,
            tiles,
            playtests,
            history: ProjectHistory::default(),
        }
    }

    /// Reads a folder at once, and goes down to its pack if that is all that it holds.
    pub fn read(folder: &Path) -> Self {
        let (listing, folder) = Listing::read(folder);
        Self { listing: Some(Arc::new(listing)), is_project: true, ..Self::new(Some(folder)) }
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
        Some(self.listing().pack.as_ref()?.reading.path().to_owned())
    }

    /// That of the chapter that a level is in.
    pub fn look_of(&self, level: &Reading) -> Look {
        let of_built_in = |pack: &Pack| {
            let listed = pack.listed().into_iter().find(|listed| listed.path == level.path())?;
            Some(pack.look(&pack.chapters[listed.chapter].look))
        };
        match self.folder {
            Some(_) => gullet_project::look_of(level),
            None => bundled_pack()
                .pack()
                .and_then(of_built_in)
                .unwrap_or_else(|| gullet_project::look_of(level)),
        }
    }

    /// Where a new level belongs: beside the last of its kind.
    pub fn folder_for(&self, kind: Kind) -> Option<PathBuf> {
        let mut levels = self.listing.iter().flat_map(|listing| &listing.levels);
        let last =
            levels.rfind(|level| level.kind() == kind).and_then(|level| level.path().parent());
        self.folder().map(|folder| last.unwrap_or(folder).to_owned())
    }

    /// Those that most of its puzzles have, unless it is only the folder of a lone file.
    pub fn usual_rules(&mut self) -> Option<Rules> {
        let listing = self.is_project.then(|| self.listing())?;
        let puzzles = || listing.levels.iter().filter_map(|level| level.puzzle_file());
        let share = |rules| puzzles().filter(|it| it.rules.unwrap_or_default() == rules).count();
        // Of equal shares, the last wins.
        [Rules::Snakefall, Rules::Snakebird, Rules::Classic].into_iter().max_by_key(|&it| share(it))
    }

    pub(super) fn sharing_levels(&self) -> Option<SharingLevels> {
        Some(SharingLevels { folder: self.folder.clone()?, is_project: self.is_project })
    }

    /// Enough of its saved levels' tables to hold a tile of each name.
    pub(super) fn tile_tables(&mut self, context: &Context) -> &[Arc<TileTable>] {
        self.tiles.tables(self.sharing_levels(), context)
    }

    /// Has the folder read again when it is next needed.
    pub fn invalidate_listing(&mut self) {
        self.listing = None;
        self.tiles.invalidate();
    }

    /// Does that if another program or tab has changed the folder. Says whether it changed the pack.
    pub fn notice_changes(&mut self) -> bool {
        let Some((folder, listing)) = self.folder.as_deref().zip(self.listing.as_ref()) else {
            return false;
        };
        let has_stale_pack = listing.has_stale_pack();
        if has_stale_pack || listing.change_stamp != storage::change_stamp(folder) {
            self.playtests.reload(folder);
            self.invalidate_listing();
        }
        has_stale_pack
    }

    pub fn listing(&mut self) -> Arc<Listing> {
        if !std::mem::replace(&mut self.is_project, true) {
            self.tiles.invalidate();
        }
        let read = || match &mut self.folder {
            Some(folder) => {
                let listing;
                (listing, *folder) = Listing::read(folder);
                Arc::new(listing)
            }
            None => Arc::new(Listing::built_in()),
        };
        let listing = self.listing.get_or_insert_with(read);
        self.playtests.set_pack(listing.fields().map_or("", |pack| &pack.id));
        Arc::clone(listing)
    }
}
