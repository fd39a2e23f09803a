//! A level, and perhaps a replay, that is shared as a link.

use std::path::Path;

use super::Reading;
use super::fragment::{self, BadLink, Contents, MOST_MOVES};
use super::import::snakefall;
use crate::format::Kind;
use crate::puzzle::{Move, format_moves, parse_moves};
use crate::sim::run_log::RunLog;

/// What a link holds.
#[derive(Clone, Debug)]
pub struct Link {
    /// It may have errors.
    pub level: Reading,
    /// If there are any, the link is a replay.
    pub moves: Vec<Move>,
    /// The same for an arena or a reef.
    pub run: Option<RunLog>,
}

impl Link {
    /// To a level, or with moves to a replay of a puzzle.
    pub fn new(level: Reading, moves: Vec<Move>) -> Self {
        Self { level, moves, run: None }
    }

    /// Whether it has moves or a run.
    pub fn is_replay(&self) -> bool {
        !self.moves.is_empty() || self.run.is_some()
    }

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
        if self.moves.len() > MOST_MOVES {
            return Err(BadLink::TooLarge);
        }
        let replay =
            self.run.as_ref().map_or_else(|| format_moves(&self.moves), ToString::to_string);
        Ok(format!("{}#{}", site.unwrap_or_default(), fragment::write(&file, &replay)?))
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
        Some(Ok(Self::new(level, Vec::new())))
    }

    fn of(Contents { name, text, moves }: Contents) -> Result<Self, BadLink> {
        // A stranger's link must not choose the folder that its level is saved in.
        let level = Reading::new(Path::new(&name).file_name().unwrap_or_default(), text.into());
        if level.kind() != Kind::Puzzle && !moves.is_empty() {
            let run = moves.parse().map_err(|_| BadLink::Damaged)?;
            return Ok(Self { level, moves: Vec::new(), run: Some(run) });
        }
        let moves = match level.puzzle() {
            Some(puzzle) => parse_moves(&moves, puzzle.start().snakes().len()),
            None => Ok(Vec::new()),
        };
        match moves {
            Ok(moves) if moves.len() > MOST_MOVES => Err(BadLink::TooLarge),
            Ok(moves) => Ok(Self::new(level, moves)),
            Err(_) => Err(BadLink::Damaged),
        }
    }
}
