//! Holds a pack to the files round it.

use std::collections::{HashMap, HashSet};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use gullet_engine::level::{Code, Kind, Problem, Reading, bundled_pack};
use gullet_engine::pack::{FileUse, Listed, Look, NamedFile, PACK_FILE, Pack, path_in_pack};

use crate::file::source;
use crate::file_index::{FileIndex, LikelyFile, LikelyFiles, composed};
use crate::locales::built_in_pack_files;
use crate::media::{MOST_MEDIA_BYTES, check_media, most_bytes};
use crate::pack_files::{PackFile, PackFiles, read_at_most};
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
    /// Its pictures, sounds and translations that can be used.
    pub files: PackFiles,
    /// The puzzle behind its title, if it has one that can be used.
    pub title_level: Option<Reading>,
    /// The files that it names and the folder lacks.
    pub missing: Vec<MissingFile>,
    /// Those that it names, other than levels, and that are missing or bad.
    unusable: Vec<PathBuf>,
    has_all_levels: bool,
}

/// A file that is not where its pack says.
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
        let (icon, files, title_level, missing, unusable) = Default::default();
        Self {
            reading,
            problems,
            listed,
            icon,
            files,
            title_level,
            missing,
            unusable,
            has_all_levels: true,
        }
    }

    /// The pack of the built-in levels.
    pub fn built_in() -> Self {
        Self { files: built_in_pack_files(), ..Self::unchecked(bundled_pack()) }
    }

    /// The folder that its paths start from.
    pub(crate) fn folder(&self) -> &Path {
        self.reading.path().parent().unwrap_or(Path::new(""))
    }

    /// Whether any of its problems is an error.
    pub fn has_errors(&self) -> bool {
        self.problems.iter().any(Problem::is_error)
    }

    /// Whether its own text and its list of levels have none. A bad picture, sound or translation is left out of
    /// play, and stops only an export.
    pub fn can_be_played(&self) -> bool {
        let is_spared = |it: &Problem| {
            matches!(it.field.as_deref(), Some("/icon" | "/logo" | "/language" | "/licence"))
        };
        self.has_all_levels
            && self.reading.problems().iter().all(|it| !it.is_error() || is_spared(it))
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
        pack.has_all_levels = faults.is_empty();
        let (mut used, mut bytes) =
            (Vec::from_iter(pack.listed.iter().map(|it| it.path.clone())), 0);
        let (fields, mut seen) = (pack.reading.pack().cloned(), HashSet::new());
        // What is wrong with a name itself has been reported.
        let reported: HashSet<String> =
            pack.problems.iter().filter_map(|it| it.field.clone()).collect();
        for NamedFile { pointer, written, used_as } in fields.iter().flat_map(Pack::named_files) {
            let is_new = |path: &PathBuf| {
                !reported.contains(&pointer) && seen.insert((path.clone(), used_as))
            };
            let Some(key) = path_in_pack(written).filter(is_new) else { continue };
            let mut path = key.clone();
            match locate(&mut path).and_then(|file| pack.add_file(key, file, used_as)) {
                Ok(size) => bytes += size,
                Err(fault) => {
                    pack.unusable.push(path.clone());
                    faults.push((path.clone(), fault, pointer));
                }
            }
            used.push(path);
        }
        if !faults.is_empty() {
            pack.report(faults, &index.likely_files(used.into_iter()));
        }
        if bytes + pack.add_translations(files.iter().map(|it| &**it), &levels) > MOST_MEDIA_BYTES {
            let message = format!(
                "its pictures, sounds and translations hold over {} MiB together",
                MOST_MEDIA_BYTES >> 20
            );
            pack.problems.push(Problem::of(Code::Limit, message));
        }
        let mismatches = mismatched_tiles(&levels).into_iter();
        let mismatches = mismatches.map(|(level, problem)| (problem, pointers[level].clone()));
        pack.problems.extend(pack.reading.at_fields(mismatches));
        (pack, levels)
    }

    /// Returns the bytes that it adds to the pack's files.
    fn add_file(&mut self, key: PathBuf, file: PathBuf, used_as: FileUse) -> Result<usize, Fault> {
        if used_as == FileUse::TitleLevel {
            self.title_level = Some(read_title_level(&file)?);
            return Ok(0);
        }
        let bytes = read_at_most(&file, most_bytes(used_as))?;
        check_media(used_as, &file, &bytes).map_err(Fault::Other)?;
        if used_as == FileUse::Icon {
            self.icon = Some(file);
            return Ok(0);
        }
        Ok(self.files.insert(key, PackFile::Stored(file)).map_or(bytes.len(), |_| 0))
    }

    /// Where the other files that it names should be.
    pub fn named_paths(&self) -> impl Iterator<Item = PathBuf> {
        let stored = |file: &PackFile| {
            if let PackFile::Stored(path) = file { Some(path.clone()) } else { None }
        };
        let title_level = self.title_level.iter().map(|it| it.path().to_owned());
        let found =
            self.files.values().filter_map(stored).chain(self.icon.clone()).chain(title_level);
        found.chain(self.unusable.iter().map(|it| self.folder().join(it)))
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

fn read_title_level(path: &Path) -> Result<Reading, Fault> {
    let level = read_listed(path)?;
    match level.problems().iter().find(|it| it.is_error()) {
        Some(error) => {
            let place = error.line.map(|line| format!(" on line {line}")).unwrap_or_default();
            Err(Fault::Other(format!("has an error{place}: {}", error.message)))
        }
        None if level.puzzle().is_none() => Err(Fault::Other("must be a puzzle".to_owned())),
        None => Ok(level),
    }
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

/// The pack that lists a level's file, and the name of its chapter's look.
fn chapter_of(level: &Path) -> Option<(Pack, String)> {
    let (pack, listed) = pack_of(level)?;
    let look = pack.chapters[listed?.chapter].look.clone();
    Some((pack, look))
}

/// The look of the chapter that lists a level's file, or else of the game that it was shared from. A draft has its
/// pack's pieces.
pub fn look_of(level: &Reading) -> Look {
    let of_game = || Some(level.game()?.look());
    let of_draft = || Some(pack_of(level.path())?.0.look(""));
    let of_chapter = chapter_of(level.path()).map(|(pack, look)| pack.look(&look));
    of_chapter.or_else(of_game).or_else(of_draft).unwrap_or_default()
}

/// A level as it goes into a link: [with the credit and the look](Reading::credited) of the pack that lists its file.
pub fn credited(level: &Reading) -> Reading {
    chapter_of(level.path())
        .map_or_else(|| level.clone(), |(pack, look)| level.credited(&pack, &look))
}
