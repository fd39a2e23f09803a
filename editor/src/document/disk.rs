//! Writes a file whole or not at all.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

/// The bytes go to a file beside the target, which then takes its place in one step.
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

/// Whether two paths lead to one file, however they are spelled.
pub fn same_file(a: &Path, b: &Path) -> bool {
    a == b || a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}
