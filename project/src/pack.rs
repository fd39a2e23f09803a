//! Holds a pack to the files round it.

use std::collections::HashMap;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use gullet_engine::level::{Code, Kind, MAX_FILE_BYTES, Problem, Reading};
use gullet_engine::pack::{Listed, Look, PACK_FILE, Pack};

use crate::file::source;
use crate::file_index::{FileIndex, LikelyFile, LikelyFiles, composed};
use crate::icon::check_icon;
use crate::storage;
use crate::tiles::mismatched_tiles;

/// A pack's file, and all that is wrong with it.
#[derive(Clone, Debug)]
pub struct FoundPack {
    /// The file.
    pub reading: Reading,
    /// Its own problems, and then those with the files that it names.
    pub problems: Vec<Problem>,
    /// Its entries, each with its path as the folder spells it.
    pub listed: Vec<Listed>,
    /// The path of its icon, if it has one that can be used.
    pub icon: Option<PathBuf>,
    /// The files that it names and the folder lacks.
    pub missing: Vec<MissingFile>,
}

/// A level or an icon that is not where its pack says.
#[derive(Clone, Debug)]
pub struct MissingFile {
    /// From the pack's folder.
    pub path: PathBuf,
    /// The file that is probably meant.
    pub likely: Option<LikelyFile>,
}

/// Why a file that a pack names cannot be used.
enum Fault {
    Missing,
    Outside,
    /// Ends a sentence about the file.
    Other(String),
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound => Self::Missing,
            _ => Self::Other(format!("cannot be read: {error}")),
        }
    }
}

impl FoundPack {
    /// One whose files are not looked for, because they are built in or were exported with it.
    pub fn unchecked(reading: Reading) -> Self {
        let listed = reading.pack().map(Pack::listed).unwrap_or_default();
        let problems = reading.problems().to_vec();
        Self { reading, problems, listed, icon: None, missing: Vec::new() }
    }

    /// The folder that its paths start from.
    pub(crate) fn folder(&self) -> &Path {
        self.reading.path().parent().unwrap_or(Path::new(""))
    }

    /// Whether any of its problems is an error.
    pub fn has_errors(&self) -> bool {
        self.problems.iter().any(Problem::is_error)
    }

    /// Whether it has none but with its icon, which only an export needs.
    pub fn can_be_played(&self) -> bool {
        self.problems.iter().all(|it| !it.is_error() || it.field.as_deref() == Some("/icon"))
    }

    /// Where the levels that it lists should be.
    pub fn level_paths(&self) -> impl Iterator<Item = PathBuf> {
        self.listed.iter().map(|listed| self.folder().join(&listed.path))
    }

    /// Also gives the levels that it lists, in order. Those that are not in `known` are read.
    pub(crate) fn resolve(
        reading: Reading,
        known: &[Reading],
        files: &[PathBuf],
    ) -> (Self, Vec<Reading>) {
        let mut pack = Self::unchecked(reading);
        let folder = pack.folder().to_owned();
        let (index, real_folder) = (FileIndex::new(&folder, files), storage::canonical(&folder));
        let locate = |path: &mut PathBuf| {
            *path = index.spelling_of(path).ok_or(Fault::Missing)?;
            let file = folder.join(path);
            let is_outside = storage::exists(&file) && !is_inside(&file, &real_folder);
            if is_outside { Err(Fault::Outside) } else { Ok(file) }
        };
        let known: HashMap<_, _> = known.iter().map(|level| (level.path(), level)).collect();
        let (mut levels, mut pointers, mut faults) = (Vec::new(), Vec::new(), Vec::new());
        for listed in &mut pack.listed {
            let read = |file: PathBuf| match known.get(&*file) {
                Some(&level) => Ok(level.clone()),
                None => read_listed(&file),
            };
            match locate(&mut listed.path).and_then(read) {
                Ok(level) => {
                    levels.push(level);
                    pointers.push(listed.pointer());
                }
                Err(fault) => faults.push((listed.path.clone(), fault, listed.pointer())),
            }
        }
        let mut icon = pack.reading.pack().and_then(Pack::icon);
        if let Some(path) = &mut icon {
            match locate(path).and_then(read_icon) {
                Ok(file) => pack.icon = Some(file),
                Err(fault) => faults.push((path.clone(), fault, "/icon".to_owned())),
            }
        }
        if !faults.is_empty() {
            let used = pack.listed.iter().map(|listed| listed.path.clone()).chain(icon);
            pack.report(faults, &index.likely_files(used));
        }
        let mismatches = mismatched_tiles(&levels).into_iter();
        let mismatches = mismatches.map(|(level, problem)| (problem, pointers[level].clone()));
        pack.problems.extend(pack.reading.at_fields(mismatches));
        (pack, levels)
    }

    fn report(&mut self, faults: Vec<(PathBuf, Fault, String)>, likely_files: &LikelyFiles) {
        let mut problems = Vec::new();
        for (path, fault, pointer) in faults {
            let name = entry_for(&path, Path::new(""));
            let (code, cause) = match fault {
                Fault::Missing => {
                    let likely = likely_files.find(&path);
                    let hint = likely.as_ref().map(|it| format!(": {it}")).unwrap_or_default();
                    self.missing.push(MissingFile { path, likely });
                    (Code::MissingFile, format!("is missing from the folder{hint}"))
                }
                Fault::Outside => {
                    let cause = "is a link to a file outside the pack's folder: copy the file in";
                    (Code::OutsidePack, cause.to_owned())
                }
                Fault::Other(cause) => (Code::MissingFile, cause),
            };
            problems.push((Problem::of(code, format!("`{name}` {cause}")), pointer));
        }
        self.problems.extend(self.reading.at_fields(problems));
    }
}

/// Whether a file is still in a folder once links are followed. The folder's path must be canonical.
pub(crate) fn is_inside(file: &Path, real_folder: &Path) -> bool {
    storage::canonical(file).starts_with(real_folder)
}

/// A listed file that a search for JSON passes over, such as a Snakebird text.
fn read_listed(path: &Path) -> Result<Reading, Fault> {
    let level = Reading::any_format(path, source(path).map_err(|error| error.cause)?);
    let is_pack = level.kind() == Kind::Pack;
    if is_pack { Err(Fault::Other("is a pack, and no level".to_owned())) } else { Ok(level) }
}

fn read_icon(path: PathBuf) -> Result<PathBuf, Fault> {
    let mut bytes = Vec::new();
    storage::open(&path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    check_icon(&path, &bytes).map(|()| path).map_err(Fault::Other)
}

/// A file's path as a pack in `folder` writes it.
pub fn entry_for(file: &Path, folder: &Path) -> String {
    let within = file.strip_prefix(folder).unwrap_or(file);
    within.iter().map(|name| name.to_string_lossy()).collect::<Vec<_>>().join("/")
}

/// The nearest `pack.json` above a path from the root, and its folder.
pub(crate) fn pack_above(path: &Path) -> Option<(&Path, Pack)> {
    path.ancestors().skip(1).find_map(|folder| {
        let file = folder.join(PACK_FILE);
        Some((folder, Reading::new(&file, source(&file).ok()?).pack()?.clone()))
    })
}

/// The nearest `pack.json` above a level's file, and the level's entry if that lists it.
pub fn pack_of(level: &Path) -> Option<(Pack, Option<Listed>)> {
    let level = Some(storage::absolute(level)).filter(|level| storage::exists(level))?;
    let (folder, pack) = pack_above(&level)?;
    let within = composed(level.strip_prefix(folder).ok()?);
    let listed = pack.listed().into_iter().find(|listed| composed(&listed.path) == within);
    Some((pack, listed))
}

/// The look of the chapter that lists a level's file, or else the usual one.
pub fn look_of(level: &Path) -> Look {
    let look = |(pack, listed): (Pack, Option<Listed>)| Some(pack.chapters[listed?.chapter].look);
    pack_of(level).and_then(look).unwrap_or_default()
}
