//! What the player remembers between runs, for every game.

pub mod merge;
mod store;

use serde::{Deserialize, Serialize};

use crate::gfx::Quality;
use crate::level_set::{RecordKey, Records};
use crate::{arena, reef};

pub use store::{SYNC_SECONDS, Store};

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
    /// By pack, then by [level](RecordKey). A pack is `built-in` or the full path of a folder.
    #[serde(default)]
    puzzles: Records<Record>,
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
            puzzles: Records::new(),
        }
    }
}

impl Save {
    /// The fewest moves in which a puzzle has been won.
    pub fn best_moves(&self, key: &RecordKey) -> Option<usize> {
        Some(key.find(&self.puzzles)?.best_moves)
    }

    pub fn record_win(&mut self, key: &RecordKey, moves: usize) {
        key.entry(&mut self.puzzles, Record { best_moves: moves }).improve(moves);
    }

    /// Takes in what another window has stored, since this save was as `base`.
    fn merge(&mut self, base: &Self, theirs: &Self) {
        self.settings.merge(&base.settings, &theirs.settings);
        self.arena.merge(&base.arena, &theirs.arena);
        self.reef.merge(&base.reef, &theirs.reef);
        merge::records(&mut self.puzzles, &theirs.puzzles, |ours, theirs, _| {
            ours.improve(theirs.best_moves);
        });
    }
}

impl Record {
    fn improve(&mut self, moves: usize) {
        self.best_moves = self.best_moves.min(moves);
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
    /// Whether a desktop's window is to start so. The window itself knows whether it is.
    pub full_screen: bool,
}

impl Settings {
    fn merge(&mut self, base: &Self, theirs: &Self) {
        let Self { music, effects, quality, reduced_motion, ui_scale, full_screen } = self;
        merge::choice(music, &base.music, &theirs.music);
        merge::choice(effects, &base.effects, &theirs.effects);
        merge::choice(quality, &base.quality, &theirs.quality);
        merge::choice(reduced_motion, &base.reduced_motion, &theirs.reduced_motion);
        merge::choice(ui_scale, &base.ui_scale, &theirs.ui_scale);
        merge::choice(full_screen, &base.full_screen, &theirs.full_screen);
    }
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
