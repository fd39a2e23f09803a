//! All that the player remembers between runs.

use std::collections::BTreeSet;

use gullet_engine::level::Kind;
use serde::{Deserialize, Serialize};

use crate::input::Bindings;
use crate::level_set::LevelSet;
use crate::save::{SaveData, is_default, merge};
use crate::shell::Settings;
use crate::{arena, puzzle, reef};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    version: u32,
    #[serde(default)]
    pub settings: Settings,
    #[serde(default, skip_serializing_if = "is_default")]
    pub bindings: Bindings,
    /// The code of the language that the player has chosen.
    #[serde(default, skip_serializing_if = "is_default")]
    pub language: Option<String>,
    /// The ids of the packs whose prologue has been shown.
    #[serde(default, skip_serializing_if = "is_default")]
    pub prologues: BTreeSet<String>,
    #[serde(default)]
    pub arena: arena::Progress,
    #[serde(default)]
    pub reef: reef::Progress,
    #[serde(default)]
    pub puzzles: puzzle::Progress,
}

impl Default for Save {
    fn default() -> Self {
        let (settings, bindings, language, prologues, arena, reef, puzzles) = Default::default();
        Self {
            version: Self::VERSION,
            settings,
            bindings,
            language,
            prologues,
            arena,
            reef,
            puzzles,
        }
    }
}

impl Save {
    /// Carries over the progress that a game's levels had before it had an id.
    pub fn adopt_records(&mut self, level_set: &LevelSet) {
        self.puzzles.adopt_records(&level_set.only(Kind::Puzzle));
        self.reef.adopt_records(&level_set.only(Kind::Reef));
        self.arena.adopt_records(&level_set.only(Kind::Arena));
    }

    /// Older saves have the reef's keys among its own settings.
    pub fn adopt_reef_keys(&mut self) {
        self.reef.player_setup.move_keys_to(&mut self.bindings);
    }

    /// Adds the progress in a player's file, and takes none away. Doing that twice changes nothing.
    pub fn restore(&mut self, theirs: &Self) {
        self.arena.restore(&theirs.arena);
        self.reef.restore(&theirs.reef);
        self.puzzles.merge(&theirs.puzzles);
        self.prologues.extend(theirs.prologues.iter().cloned());
    }
}

impl SaveData for Save {
    const VERSION: u32 = 1;

    fn merge(&mut self, base: &Self, theirs: &Self) {
        self.settings.merge(&base.settings, &theirs.settings);
        merge::choice(&mut self.bindings, &base.bindings, &theirs.bindings);
        merge::choice(&mut self.language, &base.language, &theirs.language);
        self.arena.merge(&base.arena, &theirs.arena);
        self.reef.merge(&base.reef, &theirs.reef);
        self.puzzles.merge(&theirs.puzzles);
        self.prologues.extend(theirs.prologues.iter().cloned());
    }
}
