//! Folders of Gullet levels, for every program that opens them.
//!
//! A [`Project`] says which of a folder's files belong to a game, which are played and which are
//! published. [`read`] reads one level, and a [`Watcher`] notices files that other programs change. An
//! [`archive`] is a zip. All of them go through [`storage`], which is the disk on a desktop and the
//! page's own storage in a browser.

pub mod archive;
mod contents;
mod file;
mod file_index;
mod find;

mod ids;
pub mod local_site;
pub mod locales;
mod media;
mod pack;
mod pack_files;
mod pack_texts;
mod pack_translations;
mod project;
pub mod published;
mod publishing;
pub mod storage;
#[cfg(test)]
mod tests;
mod tiles;
mod translation;
mod watcher;

pub use contents::ProjectZip;
pub use file::{Unreadable, link, read, source};
pub use file_index::{LikelyFile, composed};
pub use find::levels_in;

pub use ids::{repeated_id_in_folder, repeated_ids};
pub use media::{check_media, most_bytes};
pub use pack::{FoundPack, MissingFile, credited, entry_for, look_of, pack_of};
pub use pack_files::{PackFile, PackFiles, language_of, translation_path};
pub use pack_texts::{pack_texts, text_id};
pub use project::Project;
pub use translation::Translation;
pub use watcher::{Change, Watcher};
