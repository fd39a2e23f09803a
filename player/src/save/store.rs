//! Keeps the save on disk or in the browser's storage, and never loses one.
//!
//! Other windows use the same file. So it is read again before each write, and now and then between
//! writes, and their changes are merged with ours.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use gullet_engine::level::lenient_json;
use gullet_project::storage;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::language::{Message, message};

const MAIN: &str = "save.json";
/// A second copy of the last good save.
const BACKUP: &str = "save.backup.json";
/// Between two looks for other windows' changes, and between two tries at a write that fails.
pub const SYNC_SECONDS: f64 = 0.5;

/// What a save file holds: a JSON object with a `version`.
pub trait SaveData: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// A file with a higher one is left alone.
    const VERSION: u32;

    /// Takes in what another window has stored, since this save was as `base`.
    fn merge(&mut self, base: &Self, theirs: &Self);
}

pub struct Store<S> {
    pub save: S,
    /// Something about saving that the player should be told.
    pub notice: Option<Message>,
    folder: Option<PathBuf>,
    /// What the file held when it was last read or written.
    stored: S,
    /// Why the last sync failed.
    failure: Option<Message>,
    next_sync: f64,
}

impl<S: SaveData> Store<S> {
    pub fn open(folder: Option<PathBuf>) -> Self {
        let (save, stored) = Default::default();
        let mut store = Self { save, notice: None, folder, stored, failure: None, next_sync: 0.0 };
        store.sync();
        store
    }

    /// One that starts afresh, and keeps nothing.
    pub fn unsaved() -> Self {
        Self { notice: None, ..Self::open(None) }
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// Whether the last try at storing the save failed.
    pub fn is_failing(&self) -> bool {
        self.folder.is_some() && self.failure.is_some()
    }

    /// Syncs at once after a change, and otherwise when that is due. `now` is in seconds.
    pub fn sync_if_due(&mut self, now: f64) {
        if now >= self.next_sync || (self.failure.is_none() && self.save != self.stored) {
            self.next_sync = now + SYNC_SECONDS;
            self.sync();
        }
    }

    /// Takes in other windows' changes, and writes ours. A failure is reported only once.
    pub fn sync(&mut self) {
        let failure = self.read_and_write().err();
        if failure != self.failure {
            self.notice.take_if(|notice| self.failure.as_ref() == Some(notice));
            self.notice = failure.clone().or(self.notice.take());
            self.failure = failure;
        }
    }

    fn read_and_write(&mut self) -> Result<(), Message> {
        let folder = self.folder.clone().ok_or(message!("save-no-folder"))?;
        let has_changes = self.save != self.stored;
        let _lock = has_changes.then(|| storage::lock(&folder.join(MAIN)));
        if let Some(theirs) = self.load(&folder)?.filter(|theirs| *theirs != self.stored) {
            // A browser has no lock, so their write may have missed ours. Merging keeps what was won here.
            self.save.merge(&self.stored, &theirs);
            self.stored = theirs;
        }
        if self.save != self.stored {
            write(&folder, &self.save).map_err(|error| {
                message!(
                    "save-not-written",
                    folder = folder.display().to_string(),
                    why = error.to_string()
                )
            })?;
            self.stored = self.save.clone();
        }
        Ok(())
    }

    fn load(&mut self, folder: &Path) -> Result<Option<S>, Message> {
        let mut set_aside = Vec::new();
        let found = match read(&folder.join(MAIN), &mut set_aside)? {
            Some(save) => Some(save),
            None => read(&folder.join(BACKUP), &mut set_aside)?,
        };
        if let Some((file, why)) = set_aside.into_iter().next() {
            let outcome = if found.is_some() || self.stored != S::default() {
                message!("save-backup-in-use")
            } else {
                message!("save-starts-afresh")
            };
            self.notice =
                Some(message!("save-set-aside", file = file, why = why, outcome = outcome));
        }
        Ok(found)
    }
}

/// `None` if the file is missing, or is damaged and has been set aside. An error means that the
/// file may be good, and must be left alone.
fn read<S: SaveData>(
    path: &Path,
    set_aside: &mut Vec<(String, Message)>,
) -> Result<Option<S>, Message> {
    let failed = |error: io::Error| {
        message!("save-unreadable", file = path.display().to_string(), why = error.to_string())
    };
    let bytes = match storage::read(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        other => other.map_err(failed)?,
    };
    let cause = match parse(&bytes) {
        Ok(save) => return Ok(Some(save)),
        Err(BadSave::Newer) => {
            return Err(message!("save-newer", file = path.display().to_string()));
        }
        Err(BadSave::Damaged(cause)) => cause,
    };
    let mut names =
        (1_u32..).map(|number| path.with_file_name(format!("save.damaged-{number}.json")));
    let unused = names.find(|name| !storage::exists(name)).unwrap_or_default();
    storage::rename(path, &unused).map_err(failed)?;
    set_aside.push((unused.display().to_string(), cause));
    Ok(None)
}

/// Why some bytes are no save.
pub enum BadSave {
    Newer,
    /// With the cause.
    Damaged(Message),
}

pub fn parse<S: SaveData>(bytes: &[u8]) -> Result<S, BadSave> {
    let json = lenient_json(bytes)
        .map_err(|why| BadSave::Damaged(message!("save-garbled", line = why.line)))?;
    if json["version"].as_u64().is_some_and(|version| version > S::VERSION.into()) {
        return Err(BadSave::Newer);
    }
    deserialize(json).map_err(BadSave::Damaged)
}

/// An error names the field.
fn deserialize<S: SaveData>(json: Value) -> Result<S, Message> {
    if json.is_null() {
        return Err(message!("save-empty"));
    }
    serde_path_to_error::deserialize(json).map_err(|error| match error.path().iter().next() {
        Some(_) => message!("save-bad-part", part = error.path().to_string()),
        None => message!("save-no-progress"),
    })
}

fn write(folder: &Path, save: &impl SaveData) -> io::Result<()> {
    let text = serde_json::to_string_pretty(save)? + "\n";
    storage::create_parent(&folder.join(MAIN))?;
    storage::write(&folder.join(MAIN), text.as_bytes())?;
    // The progress is safe by now. To report a failure would have the same coins counted again.
    storage::write(&folder.join(BACKUP), text.as_bytes()).ok();
    Ok(())
}
