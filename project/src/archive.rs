//! A folder as a zip of the same files, byte for byte.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};

use gullet_engine::pack::path_in_pack;
use gullet_engine::text::printable;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::storage;

/// The most that a zip may hold, packed or unpacked.
pub const MOST_ZIP_BYTES: u64 = 16 << 20;
const MOST_FILES: usize = 2000;
const LONGEST_NAME: usize = 240;
/// Folders that belong to other programs. A repository's could make git run something.
const LEFT_OUT: [&str; 2] = [".git", "__MACOSX"];

/// A zip of these files, each with its name there.
pub fn zip(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(&bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

/// A zip of a folder's files, but for the one at `except`.
pub fn zip_folder(folder: &Path, except: &Path) -> io::Result<Vec<u8>> {
    let mut files = Vec::new();
    for path in storage::all_files(folder)?.iter().filter(|path| *path != except) {
        let within = path.strip_prefix(folder).unwrap_or(path);
        if !is_left_out(within) {
            let names: Vec<_> = within.iter().map(|name| name.to_string_lossy()).collect();
            files.push((names.join("/"), storage::read(path)?));
        }
    }
    zip(files)
}

fn is_left_out(path: &Path) -> bool {
    path.iter().any(|name| LEFT_OUT.iter().any(|it| name.eq_ignore_ascii_case(it)))
}

/// The files of a zip that anyone may have made, by their paths inside a folder. The error says what
/// is wrong with it.
pub fn unzip(bytes: &[u8]) -> Result<BTreeMap<PathBuf, Vec<u8>>, String> {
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
        if entry.is_dir() {
            continue;
        }
        let path = path_in_pack(&name).ok_or_else(|| refuse("leads out of the project"))?;
        if is_left_out(&path) {
            continue;
        } else if entry.is_symlink() {
            return Err(refuse("is a link, and no file"));
        } else if name.len() > LONGEST_NAME
            || name.contains(|it: char| it.is_control() || it == ':')
        {
            return Err(refuse("has a name that no file can have"));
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
    fn a_folder_comes_back_byte_for_byte_without_other_programs_folders() {
        let folder = tempfile::tempdir().unwrap();
        let files: [(&str, &[u8]); 4] = [
            (".trash/1/a.json", b""),
            ("höhle/b.json", b"\xef\xbb\xbf{}\r\n"),
            ("icon.png", b"\x89PNG\0\xff"),
            (".git/config", b"x"),
        ];
        for (name, bytes) in files {
            storage::create_parent(&folder.path().join(name)).unwrap();
            storage::write(&folder.path().join(name), bytes).unwrap();
        }
        let expected = files[..3].iter().map(|(name, bytes)| (name.into(), bytes.to_vec()));
        let zipped = zip_folder(folder.path(), Path::new("")).unwrap();
        assert_eq!(unzip(&zipped), Ok(expected.collect()));
        let paths = unzip(&zip_of(&["a\\b.json", "__MACOSX/._b", "a/.GIT/hooks/x"])).unwrap();
        assert!(paths.keys().eq([Path::new("a/b.json")]));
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
            (zip([half("a"), half("b")]).unwrap(), "over 16 MiB"),
            (zip(many).unwrap(), "over 2000 files"),
        ];
        for (bytes, cause) in cases {
            let error = unzip(&bytes).unwrap_err();
            assert!(error.contains(cause) && !error.contains('\u{1b}'), "{error}");
        }
    }
}
