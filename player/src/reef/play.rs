//! A run on the screen: gathers input, draws, and credits what is earned.

use eframe::egui::Ui;
use gullet_engine::reef::Reef;

use super::controls::{Controls, Layout};
use super::hud::{self, Choice};
use super::progress::Account;
use super::scene::{Scene, lift, viewport};
use super::session::Session;
use crate::clock::fresh_seed;
use crate::gfx;
use crate::shell::{RunDialogs, RunEnd, Shell};

pub struct Play {
    pub session: Session,
    controls: Controls,
    /// The gems of this run that have already been credited.
    credited: u64,
    best_before: u64,
    boxes: RunDialogs,
}

impl Play {
    pub fn new(reef: &Reef, account: &Account) -> Self {
        Self {
            session: Session::new(
                reef,
                fresh_seed(),
                &account.player_setup.setup(account.record.golem),
            ),
            controls: Controls::default(),
            credited: 0,
            best_before: account.record.best_size,
            boxes: RunDialogs::default(),
        }
    }

    fn gems(&self) -> u64 {
        self.session.world.players().iter().map(|player| player.run.gems).sum()
    }

    /// Credits what has been earned since the last time.
    pub fn credit_earnings(&mut self, account: &mut Account) {
        *account.gems = account.gems.saturating_add(self.gems() - self.credited);
        self.credited = self.gems();
        account.record.best_size = account.record.best_size.max(self.session.world.score());
    }

    /// Holds the run until the player resumes it. Keys that are let go meanwhile must not stay down.
    pub fn interrupt(&mut self, account: &mut Account) {
        self.credit_earnings(account);
        (self.boxes.is_paused, self.controls) = (true, Controls::default());
    }

    /// Whether a dialog is open.
    pub fn is_waiting_for_answer(&self) -> bool {
        self.boxes.is_any_open()
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        scene: &Scene,
        account: &mut Account,
    ) -> Option<Choice> {
        let screen = ui.max_rect();
        self.boxes.read_keys(ui, self.session.world.is_over());
        let seconds = if self.boxes.is_paused { 0.0 } else { shell.seconds };
        shell.pads_steer = !self.is_waiting_for_answer();

        let (viewpoint, players) =
            (viewport(self.session.view(), screen).1, self.session.world.players());
        let fish: Vec<_> =
            players.iter().map(|player| viewpoint.project(lift(player.body.point, 0.0))).collect();
        let layout = Layout { screen, fish: &fish, buttons: hud::buttons_area(screen) };
        let inputs =
            ui.input(|input| self.controls.read(input, &shell.pads, account.player_setup, &layout));
        let feedback = self.session.advance(seconds, &inputs, !shell.settings.reduced_motion);
        feedback.sounds.into_iter().for_each(|sound| shell.audio.play(sound));
        shell.rumbles = feedback.rumbles;
        // Writing the save in mid-play would cost a frame.
        if seconds == 0.0 || self.session.world.is_over() {
            self.credit_earnings(account);
        }

        let (room, viewpoint) = viewport(self.session.view(), screen);
        let picture =
            self.session.picture(scene.begin_frame(self.session.view(), screen), shell.quality);
        gfx::paint(ui, room, picture);
        hud::marks(&ui.painter_at(room), &self.session, &viewpoint, account.player_setup);
        let gems = account.gems.saturating_add(self.gems() - self.credited);
        let pressed = hud::overlay(ui, &self.session, &self.controls, account, gems);

        let world = &self.session.world;
        self.boxes.update_game_over(
            world.is_over(),
            seconds,
            inputs.iter().any(|input| input.boost),
        );
        self.boxes.is_paused |= pressed == Some(Choice::Pause);
        let answer = self.boxes.is_over.then(|| hud::game_over(ui, world, self.best_before));
        let help = hud::help(account.player_setup, self.controls.by_touch);
        let end = self.boxes.show(ui, "Paused", &[&help, hud::RULES]).map(|end| match end {
            RunEnd::Leave => Choice::Leave,
            RunEnd::Restart => Choice::Start,
        });
        if pressed == Some(Choice::Start) {
            self.boxes.ask_before(RunEnd::Restart);
        }
        answer.flatten().or(end).or(pressed.filter(|&choice| choice == Choice::Shop))
    }
}
