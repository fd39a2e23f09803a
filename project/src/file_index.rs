//! Finds the file that a pack means, though a system or a zip may have changed its name.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::path::{Path, PathBuf};

use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};

/// A path with forward slashes, and each accented letter as one character. A Mac stores `ö` as two.
pub fn composed(path: &Path) -> String {
    let names: Vec<_> = path.iter().map(|name| name.to_string_lossy()).collect();
    ComposingNormalizerBorrowed::new_nfc().normalize(&names.join("/")).into_owned()
}

/// The files under a folder, by their paths from there.
pub(crate) struct FileIndex {
    paths: HashSet<PathBuf>,
    by_composed: HashMap<String, PathBuf>,
    in_lower_case: HashSet<String>,
}

impl FileIndex {
    /// Those of `files` that are elsewhere are left out.
    pub fn new(folder: &Path, files: &[PathBuf]) -> Self {
        let within = || files.iter().filter_map(|file| file.strip_prefix(folder).ok());
        let by_composed: HashMap<_, _> = within().map(|it| (composed(it), it.into())).collect();
        let in_lower_case = by_composed.keys().map(|name| name.to_lowercase()).collect();
        Self { paths: within().map(Path::to_owned).collect(), by_composed, in_lower_case }
    }

    /// The path to open. `None` if a file has it but for letter case: Windows and macOS would open
    /// that, and the same pack would then fail on Linux.
    pub fn spelling_of(&self, path: &Path) -> Option<PathBuf> {
        let name = composed(path);
        match self.paths.get(path).or(self.by_composed.get(&name)) {
            Some(found) => Some(found.clone()),
            None => (!self.in_lower_case.contains(&name.to_lowercase())).then(|| path.to_owned()),
        }
    }

    /// Ready to say which of its files, other than the `used` ones, a missing file has become.
    pub fn likely_files(&self, used: impl Iterator<Item = PathBuf>) -> LikelyFiles<'_> {
        let used: HashSet<PathBuf> = used.collect();
        let mut by_clue = HashMap::<_, Vec<&Path>>::new();
        for path in self.paths.iter().filter(|path| !used.contains(*path)) {
            let name = composed(path);
            let garbled = (!name.is_ascii()).then(|| [shape(name.chars()), ascii_part(&name)]);
            for clue in plain_clues(&name).into_iter().chain(garbled.into_iter().flatten()) {
                by_clue.entry(clue).or_default().push(path);
            }
        }
        LikelyFiles(by_clue)
    }
}

/// The file that a pack probably means by a path that leads nowhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LikelyFile {
    /// Its path differs only in letter case.
    OtherCase(PathBuf),
    /// It has the same name in another folder.
    Moved(PathBuf),
    /// Its name was written in one code page and read in another.
    Garbled(PathBuf),
}

impl LikelyFile {
    /// From the pack's folder.
    pub fn path(&self) -> &Path {
        let (Self::OtherCase(path) | Self::Moved(path) | Self::Garbled(path)) = self;
        path
    }
}

impl fmt::Display for LikelyFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = composed(self.path());
        match self {
            Self::OtherCase(_) => write!(f, "`{name}` differs only in letter case"),
            Self::Moved(_) => write!(f, "it seems to have moved to `{name}`"),
            Self::Garbled(_) => write!(f, "it seems to be `{name}`, garbled by a code page"),
        }
    }
}

/// What stays the same of a path when it changes in one way.
#[derive(PartialEq, Eq, Hash)]
enum PathInvariant {
    Path(String),
    Name(String),
    /// ASCII as it is, and each other character as the place where it first occurs.
    Shape(Vec<Result<char, usize>>),
    Ascii(String),
}

fn plain_clues(path: &str) -> [PathInvariant; 2] {
    let path = path.to_lowercase();
    let name = path.rsplit('/').next().unwrap_or_default().to_owned();
    [PathInvariant::Path(path), PathInvariant::Name(name)]
}

/// Most code pages agree on ASCII, and have one byte for each other character.
fn shape(symbols: impl Iterator<Item = char>) -> PathInvariant {
    let symbols: Vec<char> = symbols.collect();
    let place = |symbol| symbols.iter().position(|&other| other == symbol).unwrap_or(0);
    let part = |symbol: char| if symbol.is_ascii() { Ok(symbol) } else { Err(place(symbol)) };
    PathInvariant::Shape(symbols.iter().copied().map(part).collect())
}

fn ascii_part(path: &str) -> PathInvariant {
    PathInvariant::Ascii(path.chars().filter(char::is_ascii).collect())
}

pub(crate) struct LikelyFiles<'a>(HashMap<PathInvariant, Vec<&'a Path>>);

impl LikelyFiles<'_> {
    /// A clue that fits several files names none.
    pub fn find(&self, missing: &Path) -> Option<LikelyFile> {
        let only = |clue: PathInvariant| match self.0.get(&clue)?[..] {
            [path] => Some(path.to_owned()),
            _ => None,
        };
        let name = composed(missing);
        let garbled = || {
            let decomposed = DecomposingNormalizerBorrowed::new_nfd().normalize(&name);
            let of_utf8 = |text: &str| shape(text.bytes().map(char::from));
            let clues =
                [shape(name.chars()), of_utf8(&name), of_utf8(&decomposed), ascii_part(&name)];
            clues.into_iter().filter(|_| !name.is_ascii()).find_map(only)
        };
        let [same_path, same_name] = plain_clues(&name);
        (only(same_path).map(LikelyFile::OtherCase))
            .or_else(|| only(same_name).map(LikelyFile::Moved))
            .or_else(|| garbled().map(LikelyFile::Garbled))
    }
}
