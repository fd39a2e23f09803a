//! Holds a pack to the files round it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use gullet_engine::level::{Code, Kind, Problem, Reading};
use gullet_engine::pack::{Listed, Look, PACK_FILE, Pack};

use crate::file::source;
use crate::storage;

/// A pack's file, and all that is wrong with it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FoundPack {
    /// The file.
    pub reading: Reading,
    /// Its own problems, and then those with the files that it names.
    pub problems: Vec<Problem>,
}

impl FoundPack {
    /// The folder that its paths start from.
    pub fn folder(&self) -> &Path {
        self.reading.path().parent().unwrap_or(Path::new(""))
    }

    /// Whether any of its problems is an error.
    pub fn has_errors(&self) -> bool {
        self.problems.iter().any(Problem::is_error)
    }

    /// Also gives the levels that it lists, in order. They are taken out of `found` if they are there.
    pub(crate) fn resolve(
        reading: Reading,
        found: &mut HashMap<PathBuf, Reading>,
    ) -> (Self, Vec<Reading>) {
        let mut pack = Self { problems: reading.problems().to_vec(), reading };
        let (mut levels, mut missing) = (Vec::new(), Vec::new());
        for listed in pack.reading.pack().map(Pack::listed).unwrap_or_default() {
            let path = pack.folder().join(&listed.path);
            match found.remove(&path).map_or_else(|| read_listed(&path), Ok) {
                Ok(level) => levels.push(level),
                Err(cause) => missing.push((cannot_use(&listed.path, &cause), listed.pointer())),
            }
        }
        if let Some(icon) = pack.reading.pack().and_then(Pack::icon) {
            let cause = match source(&pack.folder().join(&icon)) {
                Ok(source) => source.is_oversized().then(|| "is over 1 MiB".to_owned()),
                Err(error) => Some(cause_of(&error.cause)),
            };
            missing.extend(cause.map(|cause| (cannot_use(&icon, &cause), "/icon".to_owned())));
        }
        pack.problems.extend(pack.reading.at_fields(missing));
        (pack, levels)
    }
}

/// A listed file that a scan passes over, such as a Snakebird text.
fn read_listed(path: &Path) -> Result<Reading, String> {
    let level = Reading::any_format(path, source(path).map_err(|error| cause_of(&error.cause))?);
    if level.kind() == Kind::Pack { Err("is a pack, and no level".to_owned()) } else { Ok(level) }
}

fn cause_of(error: &std::io::Error) -> String {
    match error.kind() {
        std::io::ErrorKind::NotFound => "is missing from the folder".to_owned(),
        _ => format!("cannot be read: {error}"),
    }
}

fn cannot_use(path: &Path, cause: &str) -> Problem {
    Problem::of(Code::MissingFile, format!("`{}` {cause}", path.display()))
}

/// The nearest `pack.json` above a level's file, and the level's entry if that lists it.
pub fn pack_of(level: &Path) -> Option<(Pack, Option<Listed>)> {
    let level = Some(storage::absolute(level)).filter(|level| storage::exists(level))?;
    level.ancestors().skip(1).find_map(|folder| {
        let file = folder.join(PACK_FILE);
        let pack = Reading::new(&file, source(&file).ok()?).pack()?.clone();
        let listed = pack.listed().into_iter().find(|listed| folder.join(&listed.path) == level);
        Some((pack, listed))
    })
}

/// The look of the chapter that lists a level's file, or else the usual one.
pub fn look_of(level: &Path) -> Look {
    let look = |(pack, listed): (Pack, Option<Listed>)| Some(pack.chapters[listed?.chapter].look);
    pack_of(level).and_then(look).unwrap_or_default()
}
