//! Holds one game for the app, and lets a shared level take its place for a while.

use eframe::egui::Ui;

use crate::game::Game;
use crate::language::tr;
use crate::level_set::LevelSet;
use crate::shell::{Shell, TitleCard, take_click};

pub struct Slot<G> {
    pub game: G,
    /// While a shared level is being visited, the game with the player's own levels.
    displaced: Option<G>,
}

impl<G: Game> Slot<G> {
    pub fn new(level_set: LevelSet, progress: &G::Progress) -> Self {
        Self { game: G::new(level_set, progress), displaced: None }
    }

    pub fn title_card(&self, progress: &G::Progress) -> TitleCard {
        let buttons = self.game.buttons().iter().map(|id| tr(id)).collect();
        TitleCard { name: tr(G::NAME), summary: self.game.summary(progress), buttons }
    }

    /// Runs a frame, with the game's own sound for clicks. Returns false once the player has asked to leave.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, progress: &mut G::Progress) -> bool {
        let stays = self.game.show(ui, shell, progress);
        if take_click(ui.ctx()) {
            shell.audio.play(G::CLICK);
        }
        stays
    }

    pub fn visit(&mut self, level_set: LevelSet, progress: &G::Progress) {
        let previous = std::mem::replace(&mut self.game, G::new(level_set, progress));
        self.displaced.get_or_insert(previous);
    }

    /// Says whether there was a visit to end.
    pub fn end_visit(&mut self, progress: &mut G::Progress) -> bool {
        let Some(own) = self.displaced.take() else { return false };
        std::mem::replace(&mut self.game, own).credit_earnings(progress);
        true
    }
}
