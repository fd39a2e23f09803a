//! A pack: the file that makes one game of a folder of levels.
//!
//! The comments on fields become the descriptions in `schemas/pack.schema.json`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::format::{Code, Report, VERSION, quote, schema_of};
use crate::site::site_address;

/// The usual name of a pack's file.
pub const PACK_FILE: &str = "pack.json";

/// One game: its title, and its levels in the order of play.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[schemars(title = "Gullet pack")]
pub struct Pack {
    /// Where a text editor finds this schema.
    #[serde(rename = "$schema")]
    schema: Option<String>,
    /// Marks this file as a pack.
    kind: PackKind,
    /// The version of the file format. The default is 1.
    #[schemars(range(min = 1, max = VERSION))]
    version: Option<u32>,
    /// Names the players' saved progress, wherever the game is hosted. Never change it.
    pub id: String,
    /// The game's name. The default is its id.
    title: Option<String>,
    /// Who made it.
    author: Option<String>,
    /// A sentence for search engines and for previews of links.
    description: Option<String>,
    /// A PNG or SVG file in this folder, for the browser's tab and the loading screen.
    icon: Option<String>,
    /// The address at which the game is published. Links to its levels lead there.
    site: Option<String>,
    /// Where players should send their playtests, such as an e-mail address or a web page.
    #[serde(rename = "sendPlaytestsTo")]
    send_playtests_to: Option<String>,
    /// Further lines of the credits.
    #[serde(default)]
    pub credits: Vec<String>,
    /// In the order of play. A level that no chapter lists is a draft.
    pub chapters: Vec<Chapter>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum PackKind {
    /// A game made of a folder's levels.
    Pack,
}

/// Some levels that share a title and a look.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Chapter {
    /// Shown above its levels.
    #[serde(default)]
    pub title: String,
    /// The sky, light, terrain and music of its puzzles.
    #[serde(default)]
    pub look: Look,
    /// Whether its last puzzle is a star level: an optional one, which no ending waits for.
    #[serde(default, rename = "starLevel")]
    pub star_level: bool,
    /// A line for the page that follows its puzzles.
    #[serde(default)]
    pub ending: String,
    /// Files, by their paths from the pack's folder.
    #[serde(default)]
    pub levels: Vec<String>,
}

/// The sky, light, terrain and music of a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Look {
    /// Grass and flowers under a blue sky.
    #[default]
    Meadow,
    /// Fallen leaves and toadstools at sunset.
    Autumn,
    /// Sand and cacti on red rock, at noon.
    Desert,
    /// Snow and firs on ice.
    Snow,
    /// Moss and glowing crystals under the stars.
    Night,
    /// Ash and embers on dark rock, under a burning sky.
    Volcano,
}

impl Look {
    /// Every look.
    pub const ALL: &[Self] =
        &[Self::Meadow, Self::Autumn, Self::Desert, Self::Snow, Self::Night, Self::Volcano];
}

/// One entry of a chapter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    /// The index of its chapter.
    pub chapter: usize,
    /// Its index in that chapter's `levels`.
    pub index: usize,
    /// From the pack's folder, spelled in one way.
    pub path: PathBuf,
}

impl Listed {
    /// Where it stands in the pack's file, as a JSON pointer.
    pub fn pointer(&self) -> String {
        format!("/chapters/{}/levels/{}", self.chapter, self.index)
    }
}

/// A path as a pack gives it, with either slash. `None` unless it names something inside the folder.
pub fn path_in_pack(written: &str) -> Option<PathBuf> {
    let written = written.trim();
    let has_drive = written.as_bytes().get(1) == Some(&b':');
    if written.starts_with(['/', '\\']) || has_drive {
        return None;
    }
    let mut path = PathBuf::new();
    for name in written.split(['/', '\\']) {
        match name {
            "" | "." => {}
            ".." => path.pop().then_some(())?,
            _ => path.push(name),
        }
    }
    (path.is_relative() && path != Path::new("")).then_some(path)
}

fn filled(text: &Option<String>) -> Option<&str> {
    text.as_deref().map(str::trim).filter(|text| !text.is_empty())
}

impl Pack {
    pub(crate) fn schema() -> &'static serde_json::Value {
        static SCHEMA: LazyLock<serde_json::Value> =
            LazyLock::new(|| schema_of::<Pack>(include_str!("../../schemas/pack.schema.json")));
        &SCHEMA
    }

    /// Its `title`, or else its id.
    pub fn title(&self) -> &str {
        filled(&self.title).unwrap_or(&self.id)
    }

    /// Who made it, if it says.
    pub fn author(&self) -> Option<&str> {
        filled(&self.author)
    }

    /// A sentence about it, if it has one.
    pub fn description(&self) -> Option<&str> {
        filled(&self.description)
    }

    /// Where players should send their playtests, if it says.
    pub fn send_playtests_to(&self) -> Option<&str> {
        filled(&self.send_playtests_to)
    }

    /// The path of its icon from its folder, if it has one.
    pub fn icon(&self) -> Option<PathBuf> {
        path_in_pack(filled(&self.icon)?)
    }

    /// Where it is published, if it says.
    pub fn site(&self) -> Option<String> {
        site_address(filled(&self.site)?).ok()
    }

    /// Its levels in the order of play, but for entries that are repeated or outside the folder.
    pub fn listed(&self) -> Vec<Listed> {
        self.list(&mut Report::default())
    }

    fn list(&self, report: &mut Report) -> Vec<Listed> {
        let (mut listed, mut first_chapters) = (Vec::new(), HashMap::new());
        for (chapter, levels) in self.chapters.iter().map(|it| &it.levels).enumerate() {
            for (index, written) in levels.iter().enumerate() {
                let pointer = format!("/chapters/{chapter}/levels/{index}");
                let Some(path) = path_in_pack(written) else {
                    outside(written, &pointer, report);
                    continue;
                };
                if let Some(first) = first_chapters.get(&path) {
                    let message = format!(
                        "{} is listed twice, first in chapter {}: keep one",
                        quote(written),
                        first + 1
                    );
                    report.problem(Code::RepeatedLevel, message).at(&pointer);
                } else {
                    first_chapters.insert(path.clone(), chapter);
                    listed.push(Listed { chapter, index, path });
                }
            }
        }
        listed
    }

    /// Reports all that can be known without opening another file.
    pub(crate) fn check(&self, report: &mut Report) {
        self.list(report);
        if self.id.trim().is_empty() && report.is_sound("/id") {
            let message = "`id` is empty: give the pack a name that no other game has";
            report.problem(Code::BadValue, message).at("/id");
        }
        if self.chapters.iter().all(|it| it.levels.is_empty()) && report.is_sound("/chapters") {
            report.problem(Code::EmptyPack, "no chapter lists a level").at("/chapters");
        }
        if let Some(Err(error)) = filled(&self.site).map(site_address) {
            report.problem(Code::BadValue, format!("in `site`, {error}")).at("/site");
        }
        let is_picture =
            |name: &str| [".png", ".svg"].iter().any(|end| name.to_lowercase().ends_with(end));
        match filled(&self.icon) {
            Some(icon) if self.icon().is_none() => outside(icon, "/icon", report),
            Some(icon) if !is_picture(icon) => {
                let message = format!("`icon` must be a PNG or SVG file, not {}", quote(icon));
                report.problem(Code::BadValue, message).at("/icon");
            }
            _ => {}
        }
    }
}

fn outside(written: &str, pointer: &str, report: &mut Report) {
    if report.is_sound(pointer) {
        let message = format!(
            "{} is outside the pack's folder: give the path of a file inside it, from there",
            quote(written)
        );
        report.problem(Code::OutsidePack, message).at(pointer);
    }
}
