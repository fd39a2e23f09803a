//! Where files are kept: on the disk, or in a browser under keys that are their paths.
//!
//! A program is built with one of the two, and both have the same functions.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod disk;

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use disk::*;
