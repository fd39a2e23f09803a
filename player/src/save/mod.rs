//! What the player remembers between runs, for every game.

mod store;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::gfx::Quality;
use crate::{arena, reef};

pub use store::Store;

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    version: u32,
    #[serde(default)]
    pub settings: Settings,
    #[serde(default)]
    pub arena: arena::Progress,
    #[serde(default)]
    pub reef: reef::Progress,
    /// By pack, then by level id. A pack is `built-in` or the full path of a folder.
    #[serde(default)]
    puzzles: BTreeMap<String, BTreeMap<String, Record>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Record {
    best_moves: usize,
}

impl Default for Save {
    fn default() -> Self {
        Self {
            version: VERSION,
            settings: Settings::default(),
            arena: arena::Progress::default(),
            reef: reef::Progress::default(),
            puzzles: BTreeMap::new(),
        }
    }
}

impl Save {
    /// The fewest moves in which a puzzle has been won.
    pub fn best_moves(&self, pack: &str, level: &str) -> Option<usize> {
        Some(self.puzzles.get(pack)?.get(level)?.best_moves)
    }

    pub fn record_win(&mut self, pack: &str, level: &str, moves: usize) {
        let best_moves = self.best_moves(pack, level).map_or(moves, |best| best.min(moves));
        self.puzzles
            .entry(pack.to_owned())
            .or_default()
            .insert(level.to_owned(), Record { best_moves });
    }
}

/// Volumes and the scale are in percent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub music: u8,
    pub effects: u8,
    pub quality: Quality,
    pub reduced_motion: bool,
    pub ui_scale: u8,
    pub full_screen: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: 70,
            effects: 90,
            quality: Quality::default(),
            reduced_motion: false,
            ui_scale: 100,
            full_screen: false,
        }
    }
}
