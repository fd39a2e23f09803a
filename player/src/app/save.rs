//! All that the player remembers between runs.

use serde::{Deserialize, Serialize};

use crate::save::SaveData;
use crate::shell::Settings;
use crate::{arena, puzzle, reef};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    version: u32,
    #[serde(default)]
    pub settings: Settings,
    #[serde(default)]
    pub arena: arena::Progress,
    #[serde(default)]
    pub reef: reef::Progress,
    #[serde(default)]
    pub puzzles: puzzle::Progress,
}

impl Default for Save {
    fn default() -> Self {
        let (settings, arena, reef, puzzles) = Default::default();
        Self { version: Self::VERSION, settings, arena, reef, puzzles }
    }
}

impl SaveData for Save {
    const VERSION: u32 = 1;

    fn merge(&mut self, base: &Self, theirs: &Self) {
        self.settings.merge(&base.settings, &theirs.settings);
        self.arena.merge(&base.arena, &theirs.arena);
        self.reef.merge(&base.reef, &theirs.reef);
        self.puzzles.merge(&theirs.puzzles);
    }
}
