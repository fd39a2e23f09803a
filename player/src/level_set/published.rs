//! A designer's game, as an export has written it into the page.

use std::path::{Path, PathBuf};

use gullet_project::published::{PublishedGame, PublishedLevel};

use super::{LevelSet, Origin};

impl LevelSet {
    /// The game that the program starts with: one that was exported with it, or else the built-in one.
    pub fn of_program(exported: Option<(String, PublishedGame)>) -> Self {
        exported.map_or_else(Self::bundled, |(page, game)| Self::published(page, game))
    }

    /// `page` is the path of the game's address.
    pub fn published(page: String, game: PublishedGame) -> Self {
        let par = |level: &PublishedLevel| Some((PathBuf::from(&level.path), level.par?));
        let pars = Some(game.levels.iter().filter_map(par).collect());
        let (pack, levels) = game.read(Path::new(""));
        Self { title: game.title, id: game.id, pars, ..Self::new(page, levels, Origin::Published) }
            .in_folder(Path::new(""), pack.as_ref())
    }
}
