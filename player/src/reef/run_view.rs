//! A reef that is played for a goal, or whose run is being watched. It is in full colour.

use eframe::egui::{Pos2, Rect, Ui};
use gullet_engine::arena::{Input, Vec2};
use gullet_engine::goal::RunWorld;
use gullet_engine::reef::{Reef, Setup};
use gullet_engine::trial::Trial;

use super::controls::{Controls, Layout};
use super::hud;
use super::lessons::{self, InputDevice};
use super::player_setup::PlayerSetup;
use super::progress::{Record, stock};
use super::scene::{Scene, lift, viewport};
use super::session::Session;
use crate::gfx;
use crate::run_view::RunView;
use crate::shell::{ALARM, Shell, banner, ink};

pub struct ReefRunView {
    session: Session,
    scene: Scene,
    controls: Controls,
    record: Record,
    player_setup: PlayerSetup,
}

impl ReefRunView {
    pub fn new(reef: &Reef) -> Self {
        // The Golem would suggest that the shark keeps away.
        let mut record = Record::complete(&stock(reef.config()));
        record.golem = false;
        let mut player_setup = PlayerSetup::default();
        player_setup.choose(0, Setup::default().players[0]);
        Self {
            session: Session::new(reef, 0, &Setup::default()),
            scene: Scene::new(reef, &record, &player_setup),
            controls: Controls::default(),
            record,
            player_setup,
        }
    }
}

impl RunView for ReefRunView {
    fn set_world(&mut self, game: Trial, _: u32) {
        if let Trial::Reef(world) = game {
            self.player_setup.players = world.players().len();
            world
                .players()
                .iter()
                .enumerate()
                .for_each(|(seat, it)| self.player_setup.choose(seat, it.character));
            (self.session, self.controls) = (Session::of(*world), Controls::default());
        }
    }

    fn read_input(&mut self, ui: &Ui, shell: &Shell, buttons: Rect) -> Input {
        let screen = ui.max_rect();
        let layout = Layout { screen, fish: &[self.project(self.head(), screen)], buttons };
        ui.input(|input| self.controls.read(input, shell, &self.player_setup, &layout))[0]
    }

    fn advance(
        &mut self,
        seconds: f32,
        shell: &mut Shell,
        play: &mut dyn FnMut(&mut dyn RunWorld) -> bool,
    ) {
        let feedback =
            self.session.advance_with(seconds, !shell.settings.reduced_motion, |world| play(world));
        feedback.sounds.into_iter().for_each(|sound| shell.audio.play(sound));
        shell.rumbles = feedback.rumbles;
    }

    fn paint(&mut self, ui: &Ui, shell: &Shell) {
        self.scene.advance(shell, &self.record, &self.player_setup);
        let (screen, view) = (ui.max_rect(), self.session.view());
        let (room, viewpoint) = viewport(view, screen);
        ui.painter().rect_filled(screen, 0, ink());
        gfx::paint(
            ui,
            room,
            self.session.picture(self.scene.begin_frame(view, screen), shell.quality),
        );
        hud::marks(&ui.painter_at(room), &self.session, &viewpoint, &self.player_setup);
    }

    fn paint_controls(&self, ui: &Ui) {
        if self.controls.by_touch {
            hud::touch_zones(ui.painter(), ui.max_rect(), &self.controls, &self.player_setup);
        }
        if let Some(warning) = hud::shark_warning(&self.session.world) {
            banner(ui, ui.max_rect().shrink(20.0), warning, ALARM);
        }
    }

    fn score(&self) -> u64 {
        self.session.world.score()
    }

    fn head(&self) -> Vec2 {
        self.session.world.players()[0].body.place(self.session.ago())
    }

    fn project(&self, point: Vec2, screen: Rect) -> Pos2 {
        viewport(self.session.view(), screen).1.project(lift(point, 0.0))
    }

    fn help(&self, shell: &Shell) -> String {
        lessons::help(
            &self.player_setup,
            InputDevice { device: shell.device, bindings: &shell.bindings },
        )
    }
}
