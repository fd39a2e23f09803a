//! The files other than levels that a pack names.

use std::path::PathBuf;

use super::keywords::{Sound, Tune, named};
use super::{Pack, filled, path_in_pack};
use crate::format::pointer_to;

/// What is played behind a screen.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Music {
    /// One that Gullet plays by itself.
    Tune(Tune),
    /// A file, by its path from the pack's folder.
    File(PathBuf),
}

impl Default for Music {
    fn default() -> Self {
        Self::Tune(Tune::default())
    }
}

impl Music {
    /// Reads a `music` field. `None` if it is blank, or leads out of the pack.
    pub fn named(written: &str) -> Option<Self> {
        named(Tune::ALL, written).map(Self::Tune).or_else(|| path_in_pack(written).map(Self::File))
    }
}

/// What a file is used as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FileUse {
    /// The page's icon.
    Icon,
    /// A logo, or a picture in a story.
    Picture,
    /// Music, which loops.
    Music,
    /// A sound effect.
    Effect,
    /// The puzzle behind the title.
    TitleLevel,
}

impl FileUse {
    /// Those that such a file may have. A level may have any.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Icon => &["png", "svg"],
            Self::Picture => &["png"],
            Self::Music | Self::Effect => &["ogg"],
            Self::TitleLevel => &[],
        }
    }

    /// Such as "a PNG file".
    pub fn format(self) -> &'static str {
        match self {
            Self::Icon => "a PNG or SVG file",
            Self::Picture => "a PNG file",
            Self::Music | Self::Effect => "an Ogg Vorbis file",
            Self::TitleLevel => "a puzzle",
        }
    }
}

/// A field that names a file.
#[derive(Clone, Debug)]
pub struct NamedFile<'a> {
    /// Where the field is.
    pub pointer: String,
    /// What it says.
    pub written: &'a str,
    /// What the file is for.
    pub used_as: FileUse,
}

impl Pack {
    /// Every field that names a file, apart from the chapters' levels.
    pub fn named_files(&self) -> Vec<NamedFile<'_>> {
        let mut all = Vec::new();
        let mut add = |pointer: String, written: Option<_>, used_as| {
            let written = written.map(str::trim).filter(|it| !it.is_empty());
            let is_a_file = |it: &&str| used_as != FileUse::Music || named(Tune::ALL, it).is_none();
            all.extend(written.filter(is_a_file).map(|written| NamedFile {
                pointer,
                written,
                used_as,
            }));
        };
        add("/icon".to_owned(), self.icon.as_deref(), FileUse::Icon);
        add("/titleLevel".to_owned(), self.title_level.as_deref(), FileUse::TitleLevel);
        add("/logo".to_owned(), self.logo.as_deref(), FileUse::Picture);
        for (name, look) in &self.looks {
            add(pointer_to("/looks", name) + "/music", look.music.as_deref(), FileUse::Music);
        }
        add("/arenas/music".to_owned(), self.arenas.music.as_deref(), FileUse::Music);
        add("/reefs/music".to_owned(), self.reefs.music.as_deref(), FileUse::Music);
        for (name, file) in &self.sounds {
            add(pointer_to("/sounds", name), Some(file), FileUse::Effect);
        }
        for (pointer, page) in self.story_pages() {
            add(pointer + "/picture", page.picture.as_deref(), FileUse::Picture);
        }
        all
    }

    /// The path of its logo from its folder, if it has one.
    pub fn logo(&self) -> Option<PathBuf> {
        path_in_pack(filled(&self.logo)?)
    }

    /// The same for the puzzle behind its title.
    pub fn title_level(&self) -> Option<PathBuf> {
        path_in_pack(filled(&self.title_level)?)
    }

    /// The effects that it replaces, each with its file.
    pub fn sounds(&self) -> impl Iterator<Item = (Sound, PathBuf)> {
        self.sounds
            .iter()
            .filter_map(|(name, file)| Some((named(Sound::ALL, name)?, path_in_pack(file)?)))
    }
}
