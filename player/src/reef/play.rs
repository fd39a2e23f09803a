//! A run on the screen: gathers input, draws, and banks what is earned.

use eframe::egui::Ui;
use gullet_engine::reef::Reef;

use super::controls::{Controls, Layout};
use super::hud::{self, Choice};
use super::progress::Account;
use super::scene::{Scene, lift, stage};
use super::session::Session;
use crate::clock::fresh_seed;
use crate::gfx;
use crate::shell::{MOURNING, Shell, menu_pressed, pause_menu};

pub struct Play {
    pub session: Session,
    controls: Controls,
    /// The gems of this run that are already in the purse.
    banked: u64,
    best_before: u64,
    pub menu_open: bool,
    /// The seconds since the last player died.
    mourned: f32,
    /// The Game Over box is up.
    is_over: bool,
}

impl Play {
    pub fn new(reef: &Reef, account: &Account) -> Self {
        Self {
            session: Session::new(reef, fresh_seed(), &account.crew.setup(account.record.golem)),
            controls: Controls::default(),
            banked: 0,
            best_before: account.record.best_size,
            menu_open: false,
            mourned: 0.0,
            is_over: false,
        }
    }

    fn gems(&self) -> u64 {
        self.session.world.players().iter().map(|player| player.run.gems).sum()
    }

    /// Credits what has been earned since the last time.
    pub fn bank(&mut self, account: &mut Account) {
        *account.gems = account.gems.saturating_add(self.gems() - self.banked);
        self.banked = self.gems();
        account.record.best_size = account.record.best_size.max(self.session.world.score());
    }

    /// Holds the run until the player resumes it. Keys that are let go meanwhile must not stay down.
    pub fn interrupt(&mut self, account: &mut Account) {
        self.bank(account);
        (self.menu_open, self.controls) = (true, Controls::default());
    }

    /// Whether a box is up, which a pause would only cover.
    pub fn is_waiting_for_answer(&self) -> bool {
        self.is_over || self.menu_open
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        scene: &Scene,
        account: &mut Account,
    ) -> Option<Choice> {
        let (screen, asks_for_menu) = (ui.max_rect(), menu_pressed(ui));
        self.menu_open = !self.session.world.is_over() && self.menu_open != asks_for_menu;
        let seconds = if self.menu_open { 0.0 } else { shell.seconds };
        shell.pads_steer = !self.is_waiting_for_answer();

        let (lens, players) = (stage(self.session.view(), screen).1, self.session.world.players());
        let fish: Vec<_> =
            players.iter().map(|player| lens.project(lift(player.body.point, 0.0))).collect();
        let layout = Layout { screen, fish: &fish, buttons: hud::buttons_area(screen) };
        let inputs =
            ui.input(|input| self.controls.read(input, &shell.pads, account.crew, &layout));
        let feedback = self.session.advance(seconds, &inputs, !shell.settings.reduced_motion);
        feedback.sounds.into_iter().for_each(|sound| shell.audio.play(sound));
        shell.buzzes = feedback.buzzes;
        // Writing the save in mid-play would cost a frame.
        if seconds == 0.0 || self.session.world.is_over() {
            self.bank(account);
        }

        let (room, lens) = stage(self.session.view(), screen);
        let picture = self.session.picture(scene.shot(self.session.view(), screen), shell.quality);
        gfx::paint(ui, room, picture);
        hud::marks(&ui.painter_at(room), &self.session, &lens, account.crew);
        let gems = account.gems.saturating_add(self.gems() - self.banked);
        let pressed = hud::overlay(ui, &self.session, &self.controls, account, gems);

        self.mourned += if self.session.world.is_over() { seconds } else { 0.0 };
        // A dash key that is still held would press the first button.
        self.is_over |= self.mourned > MOURNING && inputs.iter().all(|input| !input.boost);
        self.menu_open |= pressed == Some(Choice::Pause);
        let answer = match (self.is_over, self.menu_open) {
            (true, _) => hud::game_over(ui, &self.session.world, self.best_before)
                .or(asks_for_menu.then_some(Choice::Leave)),
            (_, true) => {
                let help = hud::help(account.crew, self.controls.by_touch);
                pause_menu(ui, "Paused", &mut self.menu_open, &[&help, hud::RULES])
                    .then_some(Choice::Leave)
            }
            _ => None,
        };
        answer.or(pressed)
    }
}
