//! What a level takes along from its game when it is shared as a link.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Look, LookFile, Music, Pack, PiecesFile, ShowPar};
use crate::format::Report;

/// The game that a level was shared from. Its look and its choices hold while no pack lists the level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct LinkedGame {
    /// The game's title.
    pub title: String,
    /// The look of the level's chapter.
    pub look: LookFile,
    /// The pack's snakes, fruit, blocks and exits.
    pub pieces: PiecesFile,
    /// As in a pack.
    pub show_par: ShowPar,
    /// As in a pack.
    pub solver_hints: bool,
    /// As in a pack.
    pub edit_button: bool,
}

impl Default for LinkedGame {
    fn default() -> Self {
        let (title, look, pieces, show_par) = Default::default();
        Self { title, look, pieces, show_par, solver_hints: true, edit_button: true }
    }
}

impl LinkedGame {
    /// How its levels are drawn.
    pub fn look(&self) -> Look {
        Look::new(self.look.clone(), &self.pieces)
    }

    /// A link holds no file, so in place of one this is the tune of the look that its own is like.
    pub fn music(&self) -> Music {
        let tune =
            |look: LookFile| Music::named(&look.music?).filter(|it| matches!(it, Music::Tune(_)));
        let like = self.look.like.unwrap_or_default().file();
        tune(self.look.clone()).or(tune(like)).unwrap_or_default()
    }

    pub(crate) fn check(&self, report: &mut Report) {
        self.look.check("/game/look", report);
        self.pieces.check("/game/pieces", report);
    }
}

impl Pack {
    /// What a link to a level with this look says of the pack.
    pub fn linked(&self, look: &str) -> LinkedGame {
        let mut look = self.look_file(look);
        look.music.take_if(|music| !matches!(Music::named(music), Some(Music::Tune(_))));
        LinkedGame {
            title: self.title().to_owned(),
            look,
            pieces: self.pieces.clone(),
            show_par: self.show_par,
            solver_hints: self.solver_hints,
            edit_button: self.edit_button,
        }
    }
}
