//! The one place that lists the games, and pairs each with its part of the save.

use gullet_engine::level::Kind;

use super::save::Save;
use super::slot::Slot;
use crate::arena::ArenaGame;
use crate::game::Game;
use crate::language::tr;
use crate::shell::TitleCard;

use crate::level_set::LevelSet;
use crate::puzzle::PuzzleGame;
use crate::reef::ReefGame;

pub struct Games {
    pub puzzle: Slot<PuzzleGame>,
    pub arena: Slot<ArenaGame>,
    pub reef: Slot<ReefGame>,
}

impl Games {
    pub fn new(level_set: &LevelSet, save: &Save) -> Self {
        Self {
            puzzle: Slot::new(level_set.only(Kind::Puzzle), &save.puzzles),
            arena: Slot::new(level_set.only(Kind::Arena), &save.arena),
            reef: Slot::new(level_set.only(Kind::Reef), &save.reef),
        }
    }
}

/// Evaluates `body` with the player's [`Slot`] and progress for a kind of level. It is a macro
/// because each game has its own type of progress, so `Game` cannot be a trait object.
macro_rules! with_game {
    ($player:expr, $kind:expr, |$slot:pat_param, $progress:pat_param| $body:expr) => {{
        let (games, save) = (&mut $player.games, &mut $player.store.save);
        match $kind {
            Kind::Arena => {
                let ($slot, $progress) = (&mut games.arena, &mut save.arena);
                $body
            }
            Kind::Reef => {
                let ($slot, $progress) = (&mut games.reef, &mut save.reef);
                $body
            }
            _ => {
                let ($slot, $progress) = (&mut games.puzzle, &mut save.puzzles);
                $body
            }
        }
    }};
}
pub(super) use with_game;

/// A game's card on the title, as a new player sees it, for a preview.
pub fn plain_title_card(kind: Kind) -> TitleCard {
    let (name, about, buttons): (_, _, &[_]) = match kind {
        Kind::Arena => (ArenaGame::NAME, "arenas-about", &["play"]),
        Kind::Reef => (ReefGame::NAME, "reefs-about", &["dive"]),
        _ => (PuzzleGame::NAME, "puzzles-about", &["start", "map"]),
    };
    TitleCard {
        name: tr(name),
        summary: tr!(about),
        buttons: buttons.iter().map(|id| tr(id)).collect(),
    }
}
