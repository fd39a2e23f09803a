//! When the pause menu or the Game Over box is up over a run, in the arena and the reef alike.

use eframe::egui::{Key, Ui, vec2};

use super::{BOX_WIDTH, BUTTON, MUTED, PAPER, button, dialog, focus_by_default, is_low, label};

/// Seconds after a death before the Game Over box appears, so that the end is seen.
const MOURNING: f32 = 0.9;

#[derive(Default)]
pub struct RunBoxes {
    pub is_paused: bool,
    pub is_over: bool,
    /// The seconds since the run ended.
    mourned: f32,
    /// Escape, M or a gamepad's Start or Select was pressed in this frame.
    asks_for_menu: bool,
}

impl RunBoxes {
    pub fn is_any_up(&self) -> bool {
        self.is_over || self.is_paused
    }

    /// Starts a frame.
    pub fn read_keys(&mut self, ui: &Ui, has_ended: bool) {
        self.asks_for_menu =
            ui.input(|input| input.key_pressed(Key::Escape) || input.key_pressed(Key::M));
        self.is_paused = !has_ended && self.is_paused != self.asks_for_menu;
    }

    /// Brings up Game Over in time, but not while a key of play is held, which would press its
    /// first button.
    pub fn mourn(&mut self, has_ended: bool, seconds: f32, is_key_held: bool) {
        self.mourned = if has_ended { self.mourned + seconds } else { 0.0 };
        self.is_over |= self.mourned > MOURNING && !is_key_held;
    }

    /// Shows the pause menu if it is up, and says whether the player leaves, from it or by a key
    /// from Game Over.
    pub fn leaves(&mut self, ui: &Ui, heading: &str, help: &[&str]) -> bool {
        if self.is_over || !self.is_paused {
            return self.is_over && self.asks_for_menu;
        }
        let tell = |ui: &mut Ui| {
            label(ui, heading, 28.0, PAPER);
            help.iter().for_each(|line| label(ui, line, 15.0, MUTED));
        };
        run_box(ui, "pause menu", tell, |ui| {
            let size = vec2(ui.available_width(), BUTTON);
            let resume = button(ui, "Resume", size, true);
            focus_by_default(&resume);
            self.is_paused &= !resume.clicked();
            button(ui, "End the run", size, false).clicked()
        })
    }
}

/// A box that tells something and then offers buttons: under it, or in a low window beside it.
pub fn run_box<T>(
    ui: &Ui,
    name: &str,
    tell: impl FnOnce(&mut Ui),
    offer: impl FnOnce(&mut Ui) -> T,
) -> T {
    if !is_low(ui.max_rect()) {
        return dialog(ui, name, BOX_WIDTH, |ui| {
            tell(ui);
            offer(ui)
        });
    }
    dialog(ui, name, 1.75 * BOX_WIDTH, |ui| {
        ui.columns_const(|[left, right]| {
            left.vertical(tell);
            right.vertical(offer).inner
        })
    })
}
