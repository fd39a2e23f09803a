//! Follows one bot through a world, and changes nothing in it.

use eframe::egui::Ui;
use gullet_engine::arena::{SnakeId, World};

use super::scene::Scene;
use super::session::Session;
use super::themes::Theme;
use crate::gfx;
use crate::shell::Shell;

pub struct Spectator {
    pub session: Session,
    scene: Scene,
}

impl Spectator {
    pub fn new(world: World, subject: SnakeId, seed: u64) -> Self {
        let scene = Scene::new(world.arena(), Theme::of_floor(world.arena().config().world.floor));
        let mut session = Session::of(world, seed);
        session.treat_as_player(subject);
        Self { session, scene }
    }

    /// Returns the tick, and how the bot is doing.
    pub fn show(&mut self, ui: &Ui, shell: &mut Shell) -> (u64, String) {
        let (session, screen) = (&mut self.session, ui.max_rect());
        session.advance(shell.seconds, None, !shell.settings.reduced_motion, &mut shell.audio);
        gfx::paint(
            ui,
            screen,
            session.picture(&self.scene, session.viewpoint(screen), shell.quality),
        );
        let standing =
            session.my_snake().filter(|me| me.is_alive()).map(|me| format!("score {}", me.score()));
        (session.world.tick(), standing.unwrap_or("dead".to_owned()))
    }
}
