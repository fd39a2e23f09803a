//! A pack's pictures, sounds and translations, wherever they are kept. They are read only when they are needed.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gullet_engine::pack::{LanguageIdentifier, parse_language};

use crate::media::MOST_MEDIA_BYTES;
use crate::storage;

/// The folder of a pack's translations.
pub const LOCALES: &str = "locales";

/// Where one file is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PackFile {
    /// In a folder, at this path.
    Stored(PathBuf),
    /// In the program, or in an export that has been opened.
    InMemory(Arc<[u8]>),
    /// On the site of the page that is running, by its address from the program's folder.
    OnSite(String),
}

impl PackFile {
    /// Only a page can fetch one that is on its site.
    pub fn read(&self) -> io::Result<Vec<u8>> {
        match self {
            Self::Stored(path) => read_at_most(path, MOST_MEDIA_BYTES),
            Self::InMemory(bytes) => Ok(bytes.to_vec()),
            Self::OnSite(_) => Err(io::ErrorKind::Unsupported.into()),
        }
    }
}

/// A larger file gives one byte more, which is enough to refuse it.
pub(crate) fn read_at_most(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    storage::open(path)?.take(most as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Each by its path from the pack's folder, as the pack spells it.
pub type PackFiles = BTreeMap<PathBuf, PackFile>;

/// The path that a pack's translation has among its [`PackFiles`].
pub fn translation_path(language: &LanguageIdentifier) -> PathBuf {
    Path::new(LOCALES).join(format!("{language}.ftl"))
}

/// Whether a path from a pack's folder is that of a translation, whatever its name says.
pub(crate) fn is_translation(path: &Path) -> bool {
    path.parent().is_some_and(|folder| folder.as_os_str().eq_ignore_ascii_case(LOCALES))
        && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ftl"))
}

/// The language of the translation at such a path.
pub fn language_of(path: &Path) -> Option<LanguageIdentifier> {
    parse_language(path.file_stem().filter(|_| is_translation(path))?.to_str()?)
}
