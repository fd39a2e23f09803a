//! Writes a site so that a failure leaves what was there whole.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, is_separator};

use gullet_engine::level::count;
use gullet_project::archive::zip;
use gullet_project::storage;

use super::runtime::{GAME_MARKS, INDEX, is_generated};
use super::site::Site;

pub enum Destination<'a> {
    Zip(&'a Path),
    Page(&'a Path),
    Folder(&'a Path),
}

impl<'a> Destination<'a> {
    pub fn new(out: &'a Path) -> Result<Self, String> {
        let is_folder = out.is_dir() || out.to_string_lossy().ends_with(is_separator);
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
            Self::Zip(path) => write_file(path, &zip(site.files())?),
            Self::Page(path) => write_file(path, site.single_page()?.as_bytes()),
            Self::Folder(path) => write_folder(path, &site.files()),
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

fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    storage::create_parent(path)?;
    storage::write(path, bytes)
}

/// The new files do not replace the old, whose names differ, until the page that names them is
/// written last. Whatever else is in the folder, such as `.git` or `CNAME`, stays.
fn write_folder(folder: &Path, files: &[(String, Vec<u8>)]) -> io::Result<()> {
    let old_page = match fs::read(folder.join(INDEX)) {
        Ok(bytes) => String::from_utf8_lossy(&bytes).into_owned(),
        Err(error) if error.kind() == ErrorKind::NotFound => GAME_MARKS[0].to_owned(),
        Err(error) => return Err(error),
    };
    if !old_page.contains(GAME_MARKS[0]) {
        return Err(io::Error::other(format!("it holds an {INDEX} that no export wrote")));
    }
    files.iter().try_for_each(|(name, bytes)| write_file(&folder.join(name), bytes))?;
    for entry in fs::read_dir(folder)?.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_used = files.iter().any(|(path, _)| path.starts_with(&name));
        if is_generated(&name) && old_page.contains(&name) && !is_used {
            // The new site is whole by now, so what cannot be removed only takes up room.
            fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path())).ok();
        }
    }
    Ok(())
}
