//! Where files are kept: on the disk, or in a browser under keys that are their paths.
//!
//! A program is built with one of the two, and both have the same functions for files.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod disk;

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use disk::*;

/// If this is the name of what a killed [`write`] leaves behind, the name of the file that it was for.
pub fn unfinished_write(name: &str) -> Option<&str> {
    let (target, random) = name.strip_prefix('.')?.rsplit_once('.')?;
    (random.len() == 6 && random.chars().all(|it| it.is_ascii_alphanumeric())).then_some(target)
}
