//! Writes a site so that a failure leaves what was there whole.

use std::io;
use std::path::{Path, is_separator};

use gullet_engine::level::count;
use gullet_project::archive::zip;
use gullet_project::storage;

use super::site::Site;
use super::site_folder;
use crate::platform::deliver;

pub enum Destination<'a> {
    Zip(&'a Path),
    Page(&'a Path),
    Folder(&'a Path),
}

impl<'a> Destination<'a> {
    pub fn new(out: &'a Path) -> Result<Self, String> {
        let is_folder = storage::is_folder(out) || out.to_string_lossy().ends_with(is_separator);
        let extension = out.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        // `game-1.2` is a folder's name, but `game.tar.gz` asks for something else.
        let names_a_format = (1..=4).contains(&extension.len())
            && extension.chars().any(|symbol| symbol.is_ascii_alphabetic())
            && !extension.starts_with('v');
        match &*extension {
            _ if is_folder => Ok(Self::Folder(out)),
            "zip" => Ok(Self::Zip(out)),
            "html" | "htm" => Ok(Self::Page(out)),
            _ if names_a_format => Err(format!(
                "cannot export as .{extension}: name a .zip, a .html or a folder, which may end in /"
            )),
            _ => Ok(Self::Folder(out)),
        }
    }

    pub fn write(&self, site: &Site) -> io::Result<()> {
        match *self {
            Self::Zip(path) => deliver(path, &zip(site.files())?),
            Self::Page(path) => deliver(path, site.single_page()?.as_bytes()),
            Self::Folder(path) => site_folder::write(path, &site.files()),
        }
    }

    /// What was written, and what to do with it.
    pub fn advice(&self, levels: usize) -> String {
        let (path, advice) = match self {
            Self::Zip(path) => (path, "Upload it to itch.io as an HTML game."),
            Self::Page(path) => (path, "It plays in a browser, with no server."),
            Self::Folder(path) => (path, "Copy it to any static host."),
        };
        format!("Exported {} to {}. {advice}", count(levels, "level"), path.display())
    }
}
