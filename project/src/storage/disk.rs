//! Files on a disk.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use atomic_write_file::AtomicWriteFile;
use walkdir::{DirEntry, WalkDir};

/// The folder of saves, preferences and unsaved work. It may not exist yet.
pub fn data_folder() -> Option<PathBuf> {
    dirs::data_dir().map(|folder| folder.join("gullet"))
}

/// A file, to read a part of.
pub fn open(path: &Path) -> io::Result<impl Read + use<>> {
    File::open(path)
}

/// All of a file's bytes.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    fs::read(path)
}

/// Writes a file whole or not at all, in a folder that exists.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // The bytes go to a new file that then takes the old one's place. Without these checks it would
    // replace a link, and a read-only file.
    let target = canonical(path);
    match target.metadata() {
        Ok(existing) if !existing.is_file() => {
            return Err(io::Error::other("it is not a plain file"));
        }
        Ok(existing) if existing.permissions().readonly() => {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        _ => {}
    }
    let mut file = AtomicWriteFile::open(target)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Makes the folders that a file is to be in.
pub fn create_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// Moves a file, over any that is there.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

/// Deletes a file.
pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

/// Deletes a folder and all that is in it.
pub fn remove_folder(path: &Path) -> io::Result<()> {
    fs::remove_dir_all(path)
}

/// Does nothing to a folder that holds something.
pub fn remove_folder_if_empty(path: &Path) {
    fs::remove_dir(path).ok();
}

/// Whether there is a file or a folder at a path.
pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// Whether there is anything at a path, even a link that leads nowhere.
pub fn is_taken(path: &Path) -> io::Result<bool> {
    match path.symlink_metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
        found => found.map(|_| true),
    }
}

/// Whether there is a file at a path.
pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

/// Whether there is a folder at a path.
pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// A path from the root.
pub fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// One spelling for all the paths of a file or a folder that exists.
pub fn canonical(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// A value that changes when a file is added to a folder, replaced in it or taken from it.
pub fn change_stamp(folder: &Path) -> Option<u128> {
    Some(folder.metadata().ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_nanos())
}

/// Waits until no other window is changing a file, and keeps them waiting while the result lives.
/// `None` where there are no locks to be had, which is no reason not to try writing.
pub fn lock(path: &Path) -> Option<File> {
    create_parent(path).ok()?;
    File::create(path.with_extension("lock")).ok().filter(|file| file.lock().is_ok())
}

/// A claim on a file, which ends when it is dropped, or however its program ends.
pub struct FileLock {
    _locked: File,
    path: PathBuf,
}

impl Drop for FileLock {
    /// The lock's own file stays as long as the one that it is for.
    fn drop(&mut self) {
        if !self.path.exists() {
            fs::remove_file(self.path.with_extension("lock")).ok();
        }
    }
}

/// Fails if another window has a claim on the file.
pub fn claim(path: &Path) -> io::Result<FileLock> {
    let file = File::create(path.with_extension("lock"))?;
    file.try_lock()?;
    Ok(FileLock { _locked: file, path: path.to_owned() })
}

/// The files and folders in a folder, by name. One that cannot be read has none.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let found = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
    let mut paths: Vec<_> = found.map(|entry| folder.join(entry.file_name())).collect();
    paths.sort();
    paths
}

/// The files down to this depth, by name, except hidden ones and those in hidden folders.
pub fn files_in(folder: &Path, depth: usize) -> Vec<Result<PathBuf, (PathBuf, io::Error)>> {
    let is_visible = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
    };
    let entries =
        WalkDir::new(folder).max_depth(depth).follow_links(true).sort_by_file_name().into_iter();
    let file = |entry: walkdir::Result<DirEntry>| match entry {
        Ok(entry) => entry.file_type().is_file().then(|| Ok(entry.into_path())),
        Err(error) => {
            let path = error.path().unwrap_or(folder).to_owned();
            // A link that loops has no I/O error, and holds nothing new.
            Some(Err((path, error.into_io_error()?)))
        }
    };
    entries.filter_entry(is_visible).filter_map(file).collect()
}
