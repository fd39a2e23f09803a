//! Files as a zip, and back, byte for byte.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};

use gullet_engine::pack::path_in_pack;
use gullet_engine::text::printable;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

/// The most that a zip may hold, packed or unpacked.
pub const MOST_ZIP_BYTES: u64 = 64 << 20;
const MOST_FILES: usize = 10_000;
const LONGEST_NAME: usize = 240;

/// The bytes of files, by their paths inside a folder.
pub type Files = BTreeMap<PathBuf, Vec<u8>>;

/// A zip of these files, each with its name there. They are dated now, since a host passes the date
/// on, and a browser keeps a page for longer the older it is.
pub fn zip(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> io::Result<Vec<u8>> {
    let now = chrono::Local::now().naive_local().try_into().unwrap_or_default();
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name, SimpleFileOptions::default().last_modified_time(now))?;
        archive.write_all(&bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

/// Whether a system or git keeps a file for itself. A repository's could make git run something.
pub(crate) fn is_litter(path: &Path) -> bool {
    const NAMES: [&str; 6] =
        [".git", "__macosx", ".ds_store", "icon\r", "thumbs.db", "desktop.ini"];
    path.iter().map(|name| name.to_string_lossy().to_lowercase()).any(|name| {
        NAMES.contains(&&*name) || name.starts_with("._") || name.ends_with("zone.identifier")
    })
}

/// The path for a name that anyone may have chosen. The error says why a file cannot have it.
pub(crate) fn checked_path(name: &str) -> Result<PathBuf, String> {
    let refuse = |why: &str| format!("its entry “{}” {why}", printable(name));
    let path = path_in_pack(name).ok_or_else(|| refuse("leads out of the project"))?;
    let is_impossible = |symbol: char| symbol.is_control() || symbol == ':';
    if name.len() > LONGEST_NAME || name.contains(is_impossible) || is_litter(&path) {
        return Err(refuse("has a name that no file can have on every system"));
    }
    Ok(path)
}

/// The files of a zip that anyone may have made. The error says what is wrong with it.
pub fn unzip(bytes: &[u8]) -> Result<Files, String> {
    let too_large = format!("it holds over {} MiB", MOST_ZIP_BYTES >> 20);
    if bytes.len() as u64 > MOST_ZIP_BYTES {
        return Err(too_large);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes))
        .map_err(|error| format!("it is damaged, or is no zip ({error})"))?;
    let (mut files, mut room) = (BTreeMap::new(), MOST_ZIP_BYTES);
    for index in 0..archive.len() {
        let unreadable = |error| format!("its entry {} cannot be read ({error})", index + 1);
        let entry = archive.by_index(index).map_err(unreadable)?;
        let name = entry.name().map_err(unreadable)?.into_owned();
        let refuse = |why: &str| format!("its entry “{}” {why}", printable(&name));
        if entry.is_dir() || is_litter(Path::new(&name.replace('\\', "/"))) {
            continue;
        }
        let path = checked_path(&name)?;
        if entry.is_symlink() {
            return Err(refuse("is a link, and no file"));
        } else if files.len() == MOST_FILES {
            return Err(format!("it holds over {MOST_FILES} files"));
        }
        // The size that an entry states may be a lie, so the reading itself is limited.
        let mut bytes = Vec::new();
        let read = entry.take(room + 1).read_to_end(&mut bytes);
        let size = read.map_err(|error| refuse(&format!("is damaged ({error})")))?;
        room = room.checked_sub(size as u64).ok_or(&too_large)?;
        if files.insert(path, bytes).is_some() {
            return Err(refuse("is there twice"));
        }
    }
    let mut folders = files.keys().flat_map(|path| path.ancestors().skip(1));
    match folders.find(|folder| files.contains_key(*folder)) {
        Some(both) => Err(format!("“{}” is both a file and a folder", printable(both.display()))),
        None if files.is_empty() => Err("it holds no files".to_owned()),
        None => Ok(files),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn zip_of(names: &[&str]) -> Vec<u8> {
        zip(names.iter().map(|name| (name.to_string(), vec![1]))).unwrap()
    }

    #[test]
    fn files_come_back_byte_for_byte_without_other_programs_litter() {
        let files: [(&str, &[u8]); 3] =
            [("a.json", b""), ("höhle/b.json", b"\xef\xbb\xbf{}\r\n"), ("c.png", b"\x89PNG\0\xff")];
        let zipped = zip(files.map(|(name, bytes)| (name.to_owned(), bytes.to_vec()))).unwrap();
        assert_eq!(unzip(&zipped), Ok(files.map(|(name, it)| (name.into(), it.to_vec())).into()));
        let litter = ["__MACOSX/._b", "a/.GIT/hooks/x", "a/Icon\r", "a/b.json:Zone.Identifier"];
        let paths = unzip(&zip_of(&[&["a\\b.json"], &litter[..]].concat())).unwrap();
        assert!(paths.keys().eq([Path::new("a/b.json")]));
    }

    #[test]
    fn files_are_dated_when_they_are_zipped() {
        use chrono::Datelike;
        let before = chrono::Local::now().year();
        let mut archive = ZipArchive::new(Cursor::new(zip_of(&["a"]))).unwrap();
        assert!(i32::from(archive.by_index(0).unwrap().last_modified().unwrap().year()) >= before);
    }

    #[test]
    fn a_zip_that_would_escape_or_overflow_is_refused_with_its_cause() {
        let mut linked = ZipWriter::new(Cursor::new(Vec::new()));
        linked.add_symlink("a", "../b", SimpleFileOptions::default()).unwrap();
        let half = |name: &str| (name.to_owned(), vec![0; MOST_ZIP_BYTES as usize / 2 + 1]);
        let many = (0..=MOST_FILES).map(|number| (number.to_string(), Vec::new()));
        let cases = [
            (zip_of(&["a.json", "../b.json"]), "“../b.json” leads out"),
            (zip_of(&["a\\..\\..\\b"]), "leads out"),
            (zip_of(&["/etc/b"]), "leads out"),
            (zip_of(&["C:\\b"]), "leads out"),
            (zip_of(&["a/C:b"]), "no file can have"),
            (zip_of(&["a\u{1b}[2J"]), "no file can have"),
            (zip_of(&["a", "./a"]), "there twice"),
            (zip_of(&["a", "a/b"]), "both a file and a folder"),
            (zip_of(&[]), "no files"),
            (zip_of(&["a"])[..40].to_vec(), "damaged"),
            (linked.finish().unwrap().into_inner(), "is a link"),
            (zip([half("a"), half("b")]).unwrap(), "over 64 MiB"),
            (zip(many).unwrap(), "over 10000 files"),
        ];
        for (bytes, cause) in cases {
            let error = unzip(&bytes).unwrap_err();
            assert!(error.contains(cause) && !error.contains('\u{1b}'), "{error}");
        }
    }
}
