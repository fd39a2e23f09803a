//! The levels of one game that the player was opened on, kept in step with their files.

mod presentation;
mod published;
mod record_keys;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::Ui;
use gullet_engine::goal::RunLog;
use gullet_engine::level::{Kind, Link, Reading, bundled};
use gullet_engine::pack::{Chapter, Look, Pack};
use gullet_engine::puzzle::Move;
use gullet_engine::text::printable;
use gullet_project::{Change, FoundPack, PackFiles, Project, Watcher, look_of, storage};

use crate::failure::{Failure, error_snippets};
use crate::language::tr;
use record_keys::IdUse;

/// The title of the built-in game, and of levels that are in no pack.
pub const OWN_TITLE: &str = "Gullet";
/// Seconds between two looks at whether a level's file has changed.
const RELOAD_INTERVAL: f64 = 0.4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Bundled,
    Memory,
    /// A link, or a file that was dropped on the page.
    Shared,
    Published,
    Folder,
    File,
}

#[derive(Clone)]
pub struct LevelSet {
    pub title: String,
    pub pack: Option<Arc<Pack>>,
    /// Its pictures, sounds and translations.
    pub files: PackFiles,
    /// Never empty.
    pub levels: Vec<Reading>,
    /// The moves that a link came with.
    pub replay: Vec<Move>,
    /// The same for an arena or a reef.
    pub run: Option<RunLog>,
    /// The folder's full path or the page's. It names these levels in the save, unless `id` does.
    place: String,
    /// That of a pack or an export.
    id: Option<String>,
    id_uses: HashMap<String, IdUse>,
    /// The folder that the levels were found in, if it has subfolders that keep records apart.
    root: Option<PathBuf>,
    /// The index of each level's chapter, by the level's path.
    chapters: HashMap<PathBuf, usize>,
    /// That of each of the pack's chapters.
    chapter_looks: Vec<Look>,
    /// For a file that was opened by itself.
    look: Option<Look>,
    title_level: Option<Arc<Reading>>,
    /// By each level's path, if they were worked out beforehand. One that is missing is not known.
    pars: Option<HashMap<PathBuf, usize>>,
    origin: Origin,
    watcher: Watcher,
}

/// The game on the title that a level belongs to. One that can be won is on the puzzles' map, whatever its kind.
pub fn game_of(level: &Reading) -> Kind {
    if level.has_goal() { Kind::Puzzle } else { level.kind() }
}

impl LevelSet {
    fn new(place: String, levels: Vec<Reading>, origin: Origin) -> Self {
        Self {
            title: OWN_TITLE.to_owned(),
            pack: None,
            levels,
            replay: Vec::new(),
            run: None,
            place,
            id: None,
            id_uses: HashMap::new(),
            root: None,
            chapters: HashMap::new(),
            files: PackFiles::new(),
            chapter_looks: Vec::new(),
            look: None,
            title_level: None,
            pars: None,
            origin,
            watcher: Watcher::every(RELOAD_INTERVAL),
        }
        .with_ids_counted()
    }

    /// The levels of the folder `root`. If that is a pack, they are all that it lists.
    fn in_folder(mut self, root: &Path, found: Option<&FoundPack>) -> Self {
        if let Some((found, pack)) = found.and_then(|it| Some((it, it.reading.pack()?))) {
            self.chapter_looks = pack.chapters.iter().map(|it| pack.look(&it.look)).collect();
            (self.files, self.title_level) =
                (found.files.clone(), found.title_level.clone().map(Arc::new));
            let paths = self.levels.iter().map(|level| level.path().to_owned());
            self.chapters = paths.zip(pack.listed().iter().map(|listed| listed.chapter)).collect();
            (self.title, self.id) = (pack.title().to_owned(), Some(pack.id.clone()));
            self.pack = Some(Arc::new(pack.clone()));
        }
        Self { root: Some(root.to_owned()), ..self }.with_ids_counted()
    }

    pub fn bundled() -> Self {
        let levels = bundled();
        // `check` holds each of these to its locked par.
        let par = |level: &Reading| {
            Some((level.path().to_owned(), level.puzzle_file()?.design.as_ref()?.par? as usize))
        };
        let pars = Some(levels.iter().filter_map(par).collect());
        Self { pars, ..Self::new(String::new(), levels, Origin::Bundled) }
            .in_folder(Path::new(""), Some(&FoundPack::built_in()))
    }

    /// A pack as the editor has it, errors and all. `None` unless its fields can be read, and it has a level.
    pub fn for_a_preview(pack: &FoundPack, levels: Vec<Reading>) -> Option<Self> {
        let level_set =
            Self::new(String::new(), levels, Origin::Memory).in_folder(Path::new(""), Some(pack));
        Some(level_set).filter(|it| it.pack.is_some() && !it.levels.is_empty())
    }

    /// One level that no file is watched for.
    pub fn in_memory(level: Reading) -> Self {
        Self::new(String::new(), vec![level], Origin::Memory)
    }

    /// Someone else's level. Two people's may have the same id, so each text has a place of its own.
    pub fn shared(Link { level, moves, run }: Link) -> Self {
        let place = format!("shared {:08x}", crc32fast::hash(level.source().text().as_bytes()));
        Self { replay: moves, run, ..Self::new(place, vec![level], Origin::Shared) }
    }

    /// Fails if there is not one level to show, or if a pack has errors.
    pub fn open(path: &Path) -> Result<Self, Failure> {
        let project = Project::open(path);
        if let Some(pack) = project.deciding_packs().find(|pack| !pack.can_be_played()) {
            return Err(Failure::BadLevel(
                error_snippets(&pack.reading, &pack.problems).join("\n\n"),
            ));
        }
        let Project { folder, levels, unreadable, pack, .. } = project;
        let mut complaints: Vec<String> = unreadable.iter().map(ToString::to_string).collect();
        if levels.is_empty() {
            return Err(Failure::UsageOrIo(complaints.swap_remove(0)));
        }
        complaints.iter().for_each(|complaint| eprintln!("warning: {}", printable(complaint)));
        if let Some(root) = folder {
            let place = storage::canonical(&root).display().to_string();

            return Ok(Self::new(place, levels, Origin::Folder).in_folder(&root, pack.as_ref()));
        }
        let mut folder = storage::canonical(path);
        folder.pop();
        let look = Some(look_of(&levels[0]));
        Ok(Self { look, ..Self::new(folder.display().to_string(), levels, Origin::File) })
    }

    /// The pack whose names and translations are shown, with its files. Levels with no pack are played in Gullet's
    /// own game, unless they have been published under a title.
    pub fn pack_for_words(&self) -> (Option<Arc<Pack>>, PackFiles) {
        if self.pack.is_some() || self.origin == Origin::Published {
            return (self.pack.clone(), self.files.clone());
        }
        let FoundPack { reading, files, .. } = FoundPack::built_in();
        (reading.pack().cloned().map(Arc::new), files)
    }

    pub fn is_bundled(&self) -> bool {
        self.origin == Origin::Bundled
    }

    pub fn is_shared(&self) -> bool {
        self.origin == Origin::Shared
    }

    /// The name of the button that leads from these levels to the title.
    pub fn exit_label(&self, usual: &'static str) -> &'static str {
        if self.is_shared() { tr("full-game") } else { usual }
    }

    /// A level's chapter, and the index of that in the pack.
    pub fn chapter(&self, level: usize) -> Option<(usize, &Chapter)> {
        let &index = self.chapters.get(self.levels[level].path())?;
        Some((index, &self.pack.as_ref()?.chapters[index]))
    }

    /// Each level's par, unless they are still to be searched for.
    pub fn known_pars(&self) -> Option<Vec<Option<usize>>> {
        let pars = self.pars.as_ref()?;
        Some(self.levels.iter().map(|level| pars.get(level.path()).copied()).collect())
    }

    /// Whether the title lists a game. A pack or a published site has only those with levels in it.
    pub fn offers(&self, kind: Kind) -> bool {
        self.has_any(kind) || self.pack.is_none() && self.origin != Origin::Published
    }

    fn has_any(&self, kind: Kind) -> bool {
        self.levels.iter().any(|level| game_of(level) == kind)
    }

    /// The levels of one kind, or the built-in ones if it has none.
    pub fn only(&self, kind: Kind) -> Self {
        let mut level_set = if self.has_any(kind) { self.clone() } else { Self::bundled() };
        level_set.levels.retain(|level| game_of(level) == kind);
        level_set.with_ids_counted()
    }

    /// The kind of its level, if it is a single file.
    pub fn one_file(&self) -> Option<Kind> {
        (self.origin == Origin::File).then(|| game_of(&self.levels[0]))
    }

    /// Now and then reads a level's file again, and says whether it has changed. A file that is
    /// missing for the moment, as it is while some editors save, has not.
    ///
    /// This works while the game is paused too, since a designer's focus is then in their editor.
    pub fn watch(&mut self, ui: &Ui, level: usize) -> bool {
        let now = ui.input(|input| input.time);
        ui.ctx().request_repaint_after_secs(RELOAD_INTERVAL as f32);
        if !matches!(self.origin, Origin::Folder | Origin::File) || !self.watcher.is_due(now) {
            return false;
        }
        let known = &mut self.levels[level];
        let change = self.watcher.poll(known.path(), Some(known.source()));
        let Some(Change::Edited { source, is_new: true }) = change else { return false };
        let reading = Reading::any_format(known.path(), source);
        // An imported level's source is JSON, so its file differs from that even with no change.
        let has_changed = reading.kind() != Kind::Pack && reading.source() != known.source();
        if has_changed {
            *known = reading;
            self.id_uses = self.count_ids();
        }
        has_changed
    }
}
