//! The chosen arena in the chosen theme, ready to be drawn.

use eframe::egui::Ui;
use gullet_engine::arena::Arena;

use super::scene::Scene;
use super::session::Session;
use super::themes::Theme;
use crate::audio::Audio;
use crate::clock::fresh_seed;
use crate::gfx;
use crate::shell::Shell;

pub struct ArenaSetup {
    pub theme: Theme,
    pub scene: Scene,
    /// The bots' game behind the lobby.
    pub bots: Session,
}

impl ArenaSetup {
    pub fn new(arena: &Arena, theme: Theme) -> Self {
        Self { theme, scene: Scene::new(arena, theme), bots: Session::new(arena, fresh_seed()) }
    }

    pub fn backdrop(&mut self, ui: &Ui, shell: &Shell) {
        let (screen, has_motion) = (ui.max_rect(), !shell.settings.reduced_motion);
        self.bots.advance(
            if has_motion { shell.seconds } else { 0.0 },
            None,
            has_motion,
            &mut Audio::default(),
        );
        gfx::paint(
            ui,
            screen,
            self.bots.picture(&self.scene, self.bots.viewpoint_beside_menu(screen), shell.quality),
        );
    }
}
