//! The pages of a game's story.

use std::path::PathBuf;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Pack, filled, path_in_pack};

/// One page of a story.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default)]
pub struct StoryPage {
    /// Who says it.
    pub speaker: String,
    /// What is said.
    pub text: String,
    /// A PNG file in the pack's folder.
    pub(super) picture: Option<String>,
}

impl StoryPage {
    /// The path of its picture from the pack's folder, if it has one.
    pub fn picture(&self) -> Option<PathBuf> {
        path_in_pack(filled(&self.picture)?)
    }
}

/// What follows a chapter's puzzles.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(untagged)]
pub enum Ending {
    /// A line above the chapter's medals.
    Line(String),
    /// Pages that come before those.
    Pages(Vec<StoryPage>),
}

impl Default for Ending {
    fn default() -> Self {
        Self::Pages(Vec::new())
    }
}

impl Ending {
    /// Nothing if it has pages.
    pub fn line(&self) -> &str {
        if let Self::Line(line) = self { line } else { "" }
    }

    /// None if it is a line.
    pub fn pages(&self) -> &[StoryPage] {
        if let Self::Pages(pages) = self { pages } else { &[] }
    }
}

impl Pack {
    /// Every page, with its JSON pointer.
    pub fn story_pages(&self) -> impl Iterator<Item = (String, &StoryPage)> {
        let of_chapters = self.chapters.iter().enumerate().flat_map(|(index, chapter)| {
            let stories = [("opening", &chapter.opening[..]), ("ending", chapter.ending.pages())];
            stories.map(|(key, pages)| (format!("/chapters/{index}/{key}"), pages))
        });
        let stories = [("/prologue".to_owned(), &self.prologue[..])].into_iter().chain(of_chapters);
        stories.flat_map(|(pointer, pages)| {
            pages.iter().enumerate().map(move |(index, page)| (format!("{pointer}/{index}"), page))
        })
    }
}
