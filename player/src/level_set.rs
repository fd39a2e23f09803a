//! The levels of one game that the player was opened on, kept in step with their files.

use std::path::{Path, PathBuf};

use eframe::egui::Ui;
use gullet_engine::level::{Kind, Reading, bundled};
use gullet_engine::text::printable;
use gullet_project::{Change, Scan, Watcher, scan, storage};

use crate::save::RecordKey;

/// Seconds between two looks at whether a level's file has changed.
const RELOAD_INTERVAL: f64 = 0.4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Memory,
    /// A link, or a file that was dropped on the page.
    Shared,
    Published,
    Folder,
    File,
}

#[derive(Clone)]
pub struct LevelSet {
    /// Names these levels in the save.
    pack: String,
    /// The folder that the levels were found in, if it has subfolders that keep records apart.
    root: Option<PathBuf>,
    /// Never empty.
    pub levels: Vec<Reading>,
    origin: Origin,
    watcher: Watcher,
}

impl LevelSet {
    fn new(pack: String, levels: Vec<Reading>, origin: Origin) -> Self {
        Self { pack, root: None, levels, origin, watcher: Watcher::every(RELOAD_INTERVAL) }
    }

    pub fn bundled() -> Self {
        Self::new("built-in".to_owned(), bundled(), Origin::Memory)
    }

    /// One level that no file is watched for.
    pub fn in_memory(level: Reading) -> Self {
        Self::new(String::new(), vec![level], Origin::Memory)
    }

    /// Someone else's level. Two people's may have the same id, so each text has a pack of its own.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn shared(level: Reading) -> Self {
        let pack = format!("shared {:08x}", crc32fast::hash(level.source().text().as_bytes()));
        Self::new(pack, vec![level], Origin::Shared)
    }

    /// A designer's own game, which has none of the built-in levels.
    #[cfg(target_family = "wasm")]
    pub fn published(pack: String, levels: Vec<Reading>) -> Self {
        Self { root: Some(PathBuf::new()), ..Self::new(pack, levels, Origin::Published) }
    }

    pub fn is_shared(&self) -> bool {
        self.origin == Origin::Shared
    }

    /// The name of the button that leads from these levels to the title.
    pub fn exit_label(&self, usual: &'static str) -> &'static str {
        if self.is_shared() { "Full game" } else { usual }
    }

    pub fn record_key(&self, level: usize) -> RecordKey {
        let (id, subfolder) = (self.levels[level].id(), self.subfolder(&self.levels[level]));
        let owns_the_id = |other: &Reading| self.subfolder(other).is_empty() && other.id() == id;
        let inherits = !subfolder.is_empty() && !self.levels.iter().any(owns_the_id);
        RecordKey {
            pack: self.pack.clone(),
            level: subfolder + &id,
            inherited: inherits.then_some(id),
        }
    }

    /// Such as `caves/`, or nothing.
    fn subfolder(&self, level: &Reading) -> String {
        let within =
            self.root.as_ref().and_then(|root| level.path().parent()?.strip_prefix(root).ok());
        within.into_iter().flatten().map(|name| format!("{}/", name.display())).collect()
    }

    /// Whether the title lists a game. A published site has only those that it has levels for.
    pub fn offers(&self, kind: Kind) -> bool {
        self.origin != Origin::Published || self.levels.iter().any(|level| level.kind() == kind)
    }

    /// Fails only if there is not one level to show.
    pub fn open(path: &Path) -> Result<Self, String> {
        let Scan { levels, unreadable, .. } = scan(path);
        let mut complaints: Vec<String> = unreadable.iter().map(ToString::to_string).collect();
        if levels.is_empty() {
            return Err(complaints.swap_remove(0));
        }
        complaints.iter().for_each(|complaint| eprintln!("warning: {}", printable(complaint)));
        let mut folder = storage::canonical(path);
        let origin = if storage::is_folder(path) { Origin::Folder } else { Origin::File };
        if origin == Origin::File {
            folder.pop();
        }
        let root = (origin == Origin::Folder).then(|| path.to_owned());
        Ok(Self { root, ..Self::new(folder.display().to_string(), levels, origin) })
    }

    /// The levels of one kind, or the built-in ones if it has none.
    pub fn only(&self, kind: Kind) -> Self {
        let has_any = self.levels.iter().any(|level| level.kind() == kind);
        let mut level_set = if has_any { self.clone() } else { Self::bundled() };
        level_set.levels.retain(|level| level.kind() == kind);
        level_set
    }

    /// The kind of its level, if it is a single file.
    pub fn one_file(&self) -> Option<Kind> {
        (self.origin == Origin::File).then(|| self.levels[0].kind())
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
        let change = self.watcher.look(known.path(), Some(known.source()));
        let Some(Change::Edited { source, .. }) = change else { return false };
        *known = Reading::any_format(known.path(), source);
        true
    }
}
