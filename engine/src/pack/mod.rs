//! A pack: the file that makes one game of a folder of levels.
//!
//! The comments on fields become the descriptions in `schemas/pack.schema.json`.

mod check;
mod games;
mod keywords;
mod linked_game;
mod look;
mod look_file;
mod media;
mod story;

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::Deserialize;
pub use unic_langid::LanguageIdentifier;

use crate::format::parse_colour;
use crate::format::{Code, Report, VERSION, filled, quote, same_keyword, schema_of};
use crate::site::site_address;
use check::outside;

pub use check::parse_language;
pub use games::{ArenaOptions, PuzzleOptions, ReefOptions};
pub use keywords::*;
pub use linked_game::LinkedGame;
pub use look::{Colour, Look, blend};
pub(crate) use look_file::check_colour;
pub use look_file::{LookFile, PiecesFile, SunFile};
pub use media::{FileUse, Music, NamedFile};
pub use story::{Ending, StoryPage};

/// The usual name of a pack's file.
pub const PACK_FILE: &str = "pack.json";

/// One game: its title, and its levels in the order of play.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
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
    /// The terms on which others may use its levels, such as "CC BY 4.0".
    licence: Option<String>,
    /// The code of the language that it is written in, such as `fr`. Players get that language, unless the pack has a
    /// translation into theirs.
    language: Option<String>,
    /// A sentence for search engines and for previews of links.
    description: Option<String>,
    /// A PNG or SVG file in this folder, for the browser's tab and the loading screen.
    icon: Option<String>,
    /// The address at which the game is published. Links to its levels lead there.
    site: Option<String>,
    /// Where players should send their playtests, such as an e-mail address or a web page.
    send_playtests_to: Option<String>,
    /// Further lines of the credits.
    #[serde(default)]
    pub credits: Vec<String>,
    /// A puzzle in this folder to show behind the title. It need not be one that can be won. The default is the first level.
    title_level: Option<String>,
    /// The look behind the title. The default is that of the first chapter.
    #[serde(default)]
    title_look: String,
    /// A PNG file in this folder, to show in place of the title's words.
    logo: Option<String>,
    /// The colour of menus' panels and buttons, as `#rrggbb`. A light one is darkened, so that text can be read on it.
    panel_colour: Option<String>,
    /// The colour of the main button and of the title's letters. A dark one is lightened.
    accent_colour: Option<String>,
    /// How its snakes, fruit, blocks and exits are drawn.
    #[serde(flatten)]
    pub pieces: PiecesFile,
    /// When players are told the length of a shortest solution.
    #[serde(default)]
    pub show_par: ShowPar,
    /// Whether the solver gives hints, after the written ones.
    #[serde(default = "yes")]
    pub solver_hints: bool,
    /// Whether a shared level offers "Edit this level".
    #[serde(default = "yes")]
    pub edit_button: bool,
    /// Looks of its own, each under the name that chapters call it by.
    #[serde(default)]
    pub looks: BTreeMap<String, LookFile>,
    /// Ogg Vorbis files in this folder, each under the name of the effect that it replaces, such as `eat`.
    #[serde(default)]
    sounds: BTreeMap<String, String>,
    /// How it presents its puzzles.
    #[serde(default)]
    pub puzzles: PuzzleOptions,
    /// How it presents its arenas.
    #[serde(default)]
    pub arenas: ArenaOptions,
    /// How it presents its reefs.
    #[serde(default)]
    pub reefs: ReefOptions,
    /// Pages that are shown before the game is first played.
    #[serde(default)]
    pub prologue: Vec<StoryPage>,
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
    /// The sky, light, ground and music of its puzzles: one of the pack's `looks`, or `meadow`, `autumn`, `desert`, `snow`,
    /// `night` or `volcano`. The default is `meadow`.
    #[serde(default)]
    pub look: String,
    /// Pages that are shown before its first puzzle.
    #[serde(default)]
    pub opening: Vec<StoryPage>,
    /// Whether its last puzzle is a star level: an optional one, which no ending waits for.
    #[serde(default, rename = "starLevel")]
    pub star_level: bool,
    /// Pages that follow its puzzles, or one line to show with its medals.
    #[serde(default)]
    #[schemars(with = "Vec<StoryPage>", extend("type" = ["array", "string"]))]
    pub ending: Ending,
    /// Files, by their paths from the pack's folder.
    #[serde(default)]
    pub levels: Vec<String>,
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

fn yes() -> bool {
    true
}

impl Pack {
    pub(crate) fn schema() -> &'static serde_json::Value {
        static SCHEMA: LazyLock<serde_json::Value> =
            LazyLock::new(|| schema_of::<Pack>(include_str!("../../../schemas/pack.schema.json")));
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

    /// The terms on which its levels may be used, if it says.
    pub fn licence(&self) -> Option<&str> {
        filled(&self.licence)
    }

    /// The language that it is written in, if it says.
    pub fn language(&self) -> Option<LanguageIdentifier> {
        parse_language(filled(&self.language)?)
    }

    /// Those of its menus' panels and of their accent, if it has chosen them.
    pub fn menu_colours(&self) -> [Option<Colour>; 2] {
        [&self.panel_colour, &self.accent_colour].map(|colour| parse_colour(colour.as_ref()?))
    }

    /// The names of its own looks, and then of the built-in ones that those do not replace.
    pub fn look_names(&self) -> Vec<String> {
        let built_in =
            BuiltInLook::ALL.iter().map(keyword).filter(|it| self.own_look(it).is_none());
        self.looks.keys().cloned().chain(built_in).collect()
    }

    /// A name may be written in another letter case.
    fn own_look(&self, name: &str) -> Option<&LookFile> {
        let alike = || self.looks.iter().find(|it| same_keyword(it.0.trim(), name.trim()));
        self.looks.get(name).or_else(|| Some(alike()?.1))
    }

    /// The fields of the look with this name. An unknown name gives the usual look.
    pub fn look_file(&self, name: &str) -> LookFile {
        let name = if name.trim().is_empty() { &keyword(BuiltInLook::default()) } else { name };
        let own = self.own_look(name).cloned().unwrap_or_default();
        LookFile { like: own.like.or(BuiltInLook::named(name)), ..own }
    }

    /// How puzzles with that look are drawn.
    pub fn look(&self, name: &str) -> Look {
        Look::new(self.look_file(name), &self.pieces)
    }

    /// What is played with them.
    pub fn music(&self, look: &str) -> Music {
        let own = self.look_file(look);
        let like = || Music::named(&own.like.unwrap_or_default().file().music?);
        own.music.as_deref().and_then(Music::named).or_else(like).unwrap_or_default()
    }

    /// The name of the look behind the title.
    pub fn title_look(&self) -> &str {
        let first = self.chapters.iter().find(|it| !it.levels.is_empty()).map_or("", |it| &it.look);
        if self.title_look.trim().is_empty() { first } else { &self.title_look }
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
}
