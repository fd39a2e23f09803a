//! Follows a bot through a world, and changes nothing in it.

use eframe::egui::Ui;
use gullet_engine::reef::World;

use super::hud;
use super::player_setup::PlayerSetup;
use super::progress::Record;
use super::scene::{Scene, viewport};
use super::session::Session;
use crate::gfx;
use crate::shell::{Shell, ink};

pub struct Spectator {
    pub session: Session,
    scene: Scene,
}

impl Spectator {
    pub fn new(world: World) -> Self {
        Self {
            scene: Scene::new(world.reef(), &Record::default(), &PlayerSetup::default()),
            session: Session::of(world),
        }
    }

    /// Returns the tick, and how the bot is doing.
    pub fn show(&mut self, ui: &Ui, shell: &mut Shell) -> (u64, String) {
        let (session, screen, player_setup) =
            (&mut self.session, ui.max_rect(), PlayerSetup::default());
        self.scene.advance(shell, &Record::default(), &player_setup);
        let feedback = session.advance(shell.seconds, &[], !shell.settings.reduced_motion);
        feedback.sounds.into_iter().for_each(|sound| shell.audio.play(sound));
        let (room, viewpoint) = viewport(session.view(), screen);
        ui.painter().rect_filled(screen, 0, ink());
        gfx::paint(
            ui,
            room,
            session.picture(self.scene.begin_frame(session.view(), screen), shell.quality),
        );
        hud::marks(&ui.painter_at(room), session, &viewpoint, &player_setup);
        let standing = if session.world.is_over() {
            "dead".to_owned()
        } else {
            format!("size {}", session.world.score())
        };
        (session.world.tick(), standing)
    }
}
