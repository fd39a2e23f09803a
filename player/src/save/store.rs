//! Keeps the save on disk or in the browser's storage, and never loses one.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use gullet_engine::level::lenient_json;
use serde_json::Value;

use super::{Save, VERSION};
use crate::platform;

const MAIN: &str = "save.json";
/// A second copy of the last good save.
const BACKUP: &str = "save.backup.json";

pub struct Store {
    pub save: Save,
    /// Something about saving that the player should be told.
    pub notice: Option<String>,
    /// `None` if nothing may be written.
    folder: Option<PathBuf>,
    written: Save,
}

impl Store {
    pub fn open(folder: Option<PathBuf>) -> Self {
        let mut store =
            Self { save: Save::default(), notice: None, folder: None, written: Save::default() };
        let loaded = folder
            .as_deref()
            .ok_or("There is no data folder.".to_owned())
            .and_then(|folder| store.load(folder));
        match loaded {
            Ok(()) => store.folder = folder,
            Err(why) => store.notice = Some(format!("{why} Progress will not be saved.")),
        }
        store.written = store.save.clone();
        store
    }

    fn load(&mut self, folder: &Path) -> Result<(), String> {
        let mut set_aside = Vec::new();
        let mut read = |name| read(&folder.join(name), &mut set_aside);
        let found = read(MAIN)?.or(read(BACKUP)?);
        if let Some(where_and_why) = set_aside.first() {
            let outcome = if found.is_some() {
                "The last good one is in use."
            } else {
                "Progress starts afresh."
            };
            self.notice =
                Some(format!("A damaged save was set aside as {where_and_why}. {outcome}"));
        }
        self.save = found.unwrap_or_default();
        Ok(())
    }

    /// Writes the save, if it has changed since the last try.
    pub fn write_changes(&mut self) {
        let Some(folder) = self.folder.as_ref().filter(|_| self.save != self.written) else {
            return;
        };
        self.written = self.save.clone();
        if let Err(error) = write(folder, &self.save) {
            self.notice =
                Some(format!("Progress could not be saved in {}: {error}", folder.display()));
        }
    }
}

/// `None` if the file is missing, or is damaged and has been set aside. An error means that the
/// file may be good, and must be left alone.
fn read(path: &Path, set_aside: &mut Vec<String>) -> Result<Option<Save>, String> {
    let failed = |error: io::Error| format!("{} cannot be read: {error}.", path.display());
    let bytes = match platform::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        other => other.map_err(failed)?,
    };
    let json = lenient_json(&bytes);
    let version = json.as_ref().ok().and_then(|json| json["version"].as_u64());
    if version.is_some_and(|version| version > VERSION.into()) {
        return Err(format!("{} is from a newer Gullet.", path.display()));
    }
    let cause = match json.and_then(typed) {
        Ok(save) => return Ok(Some(save)),
        Err(cause) => cause,
    };
    let mut names =
        (1_u32..).map(|number| path.with_file_name(format!("save.damaged-{number}.json")));
    let unused = names.find(|name| !platform::exists(name)).unwrap_or_default();
    platform::rename(path, &unused).map_err(failed)?;
    set_aside.push(format!("{} ({cause})", unused.display()));
    Ok(None)
}

/// An error names the field.
fn typed(json: Value) -> Result<Save, String> {
    if json.is_null() {
        return Err("it is empty".to_owned());
    }
    serde_path_to_error::deserialize(json).map_err(|error| error.to_string())
}

fn write(folder: &Path, save: &Save) -> io::Result<()> {
    let text = serde_json::to_string_pretty(save)? + "\n";
    [MAIN, BACKUP].into_iter().try_for_each(|name| platform::write(&folder.join(name), &text))
}
