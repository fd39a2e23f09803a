//! A designer's game, as an export writes it into a page.

use std::path::{Path, PathBuf};

use gullet_engine::level::Reading;
use gullet_engine::pack::PACK_FILE;
use serde::{Deserialize, Serialize};

use super::{LevelSet, Origin};

#[derive(Serialize, Deserialize)]
pub struct PublishedGame {
    pub title: String,
    /// The text of its pack's file.
    pub pack: Option<String>,
    /// In the order of play, and never empty.
    pub levels: Vec<PublishedLevel>,
}

#[derive(Serialize, Deserialize)]
pub struct PublishedLevel {
    /// From the game's folder, with forward slashes.
    pub path: String,
    pub text: String,
    pub par: Option<usize>,
}

impl LevelSet {
    /// `page` is the path of the game's address.
    #[cfg_attr(not(any(test, target_family = "wasm")), expect(dead_code))]
    pub fn published(page: String, PublishedGame { title, pack, levels }: PublishedGame) -> Self {
        let par = |level: &PublishedLevel| Some((PathBuf::from(&level.path), level.par?));
        let pars = Some(levels.iter().filter_map(par).collect());
        let levels = levels.into_iter().map(|level| Reading::new(level.path, level.text.into()));
        let pack = pack.map(|text| Reading::new(PACK_FILE, text.into()));
        Self { title, pars, ..Self::new(page, levels.collect(), Origin::Published) }
            .in_folder(Path::new(""), pack.as_ref().and_then(Reading::pack))
    }
}
