//! Folders of Gullet levels, for every program that opens them.
//!
//! [`scan`] lists a folder's levels in the order of play, which its pack gives if it has one. [`read`]
//! reads one, [`repeated_ids`] finds ids that clash, and a [`Watcher`] notices files that other
//! programs change. An [`archive`] is a folder as a zip. All of them go through [`storage`], which is the disk on a desktop and the page's
//! local storage in a browser.

pub mod archive;
mod file;
mod ids;
mod pack;
mod scan;
pub mod storage;
#[cfg(test)]
mod tests;
mod watcher;

pub use file::{Unreadable, import, link, read, source};
pub use ids::{repeated_id_in_folder, repeated_ids};
pub use pack::{FoundPack, look_of, pack_of};
pub use scan::{Scan, scan};
pub use watcher::{Change, Watcher};
