//! The levels of one game that the player was opened on, kept in step with their files.

use std::path::Path;

use eframe::egui::Ui;
use gullet_engine::level::{Kind, Reading, bundled};
use gullet_solver::files;

/// Seconds between two looks at whether a level's file has changed.
const RELOAD_INTERVAL: f64 = 0.4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Memory,
    Published,
    Folder,
    File,
}

#[derive(Clone)]
pub struct Shelf {
    /// Names these levels in the save.
    pub pack: String,
    /// Never empty.
    pub levels: Vec<Reading>,
    origin: Origin,
    next_reload: f64,
}

impl Shelf {
    pub fn bundled() -> Self {
        Self {
            pack: "built-in".to_owned(),
            levels: bundled(),
            origin: Origin::Memory,
            next_reload: 0.0,
        }
    }

    /// One level that no file is watched for.
    pub fn holding(pack: String, level: Reading) -> Self {
        Self { pack, levels: vec![level], origin: Origin::Memory, next_reload: 0.0 }
    }

    /// A designer's own game, which has none of the built-in levels.
    #[cfg(target_family = "wasm")]
    pub fn published(pack: String, levels: Vec<Reading>) -> Self {
        Self { pack, levels, origin: Origin::Published, next_reload: 0.0 }
    }

    pub fn offers(&self, kind: Kind) -> bool {
        self.origin != Origin::Published || self.levels.iter().any(|level| level.kind() == kind)
    }

    /// Fails only if there is not one level to show.
    pub fn open(path: &Path) -> Result<Self, String> {
        let (levels, unreadable) = files::read_all(path);
        let mut complaints: Vec<String> = unreadable.iter().map(ToString::to_string).collect();
        if levels.is_empty() {
            return Err(complaints.swap_remove(0));
        }
        complaints.iter().for_each(|complaint| eprintln!("warning: {complaint}"));
        let mut folder = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let origin = if path.is_dir() { Origin::Folder } else { Origin::File };
        if origin == Origin::File {
            folder.pop();
        }
        Ok(Self { pack: folder.display().to_string(), levels, origin, next_reload: 0.0 })
    }

    /// The levels of one kind, or the built-in ones if it has none.
    pub fn only(&self, kind: Kind) -> Self {
        let has_any = self.levels.iter().any(|level| level.kind() == kind);
        let mut shelf = if has_any { self.clone() } else { Self::bundled() };
        shelf.levels.retain(|level| level.kind() == kind);
        shelf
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
        if matches!(self.origin, Origin::Memory | Origin::Published) || now < self.next_reload {
            return false;
        }
        self.next_reload = now + RELOAD_INTERVAL;
        let known = &mut self.levels[level];
        let fresh = files::read(known.path()).ok().filter(|fresh| fresh.source() != known.source());
        fresh.map(|fresh| *known = fresh).is_some()
    }
}
