//! Where and how the player and the editor keep what must not be lost.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// The folder of saves, preferences and unsaved work. It may not exist yet.
pub fn own_folder() -> Option<PathBuf> {
    dirs::data_dir().map(|folder| folder.join("gullet"))
}

/// Waits until no other window is changing a file, and keeps them waiting while the result lives.
/// `None` where there are no locks to be had, which is no reason not to try writing.
pub fn lock(path: &Path) -> Option<File> {
    std::fs::create_dir_all(path.parent()?).ok()?;
    File::create(path.with_extension("lock")).ok().filter(|file| file.lock().is_ok())
}

/// Writes a file whole or not at all: the bytes go to a file beside it, which then takes its place.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Taking its place would otherwise replace a link, and would not respect a read-only file.
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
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
