//! A level, and perhaps a replay, that is shared as a link.

use std::path::Path;

use super::Reading;
use super::fragment::{self, BadLink, Contents, MOST_MOVES};
use super::import::snakefall;
use crate::puzzle::{Move, parse_moves};

/// What a link holds.
#[derive(Clone, Debug)]
pub struct Link {
    /// It may have errors.
    pub level: Reading,
    /// If there are any, the link is a replay.
    pub moves: Vec<Move>,
}

impl Link {
    /// The link to the web player at `site`, with only [what play needs](Reading::published_text).
    /// With no site it begins with the `#`.
    pub fn to_url(&self, site: Option<&str>) -> Result<String, BadLink> {
        self.url_with(&self.level.published_text().ok_or(BadLink::Unreadable)?, site)
    }

    /// The same with the file's whole text, for another designer.
    pub fn to_url_with_design(&self, site: Option<&str>) -> Result<String, BadLink> {
        self.url_with(self.level.source().text(), site)
    }

    fn url_with(&self, text: &str, site: Option<&str>) -> Result<String, BadLink> {
        let name = self.level.path().file_name().unwrap_or_default().to_string_lossy();
        let file = format!("{}\n{text}", name.replace('\n', " "));
        Ok(format!("{}#{}", site.unwrap_or_default(), fragment::write(&file, &self.moves)?))
    }

    /// Finds a link or its fragment in a text, as a mail or a chat program may have passed it on.
    /// `None` if there is none. A Snakefall link gives its [import](Reading::import).
    pub fn parse(text: &str) -> Option<Result<Self, BadLink>> {
        let Some(link) = snakefall::find(text) else {
            return Some(fragment::find(text)?.and_then(Self::of));
        };
        let name = Path::new(&snakefall::id(&link)).with_extension("txt");
        let mut level = Reading::import(&name, text.into());
        if level.level().is_some() {
            level = Reading::new(name.with_extension("json"), level.source().clone());
        }
        Some(Ok(Self { level, moves: Vec::new() }))
    }

    fn of(Contents { name, text, moves }: Contents) -> Result<Self, BadLink> {
        // A stranger's link must not choose the folder that its level is saved in.
        let level = Reading::new(Path::new(&name).file_name().unwrap_or_default(), text.into());
        let moves = match level.puzzle() {
            Some(puzzle) => parse_moves(&moves, puzzle.start().snakes().len()),
            None => Ok(Vec::new()),
        };
        match moves {
            Ok(moves) if moves.len() > MOST_MOVES => Err(BadLink::TooLarge),
            Ok(moves) => Ok(Self { level, moves }),
            Err(_) => Err(BadLink::Damaged),
        }
    }
}
