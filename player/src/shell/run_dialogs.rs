//! Which dialog is open over a run: the pause menu, the question before the run is ended, or
//! Game Over.

use eframe::egui::{Key, Ui, vec2};

use super::{BOX_WIDTH, BUTTON, MUTED, PAPER, button, dialog, focus_by_default, is_low, label};

/// Seconds after a death before the Game Over box appears, so that the end is seen.
const GAME_OVER_DELAY: f32 = 0.9;

/// How a player ends a run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RunEnd {
    Leave,
    Restart,
}

#[derive(Default)]
pub struct RunDialogs {
    pub is_paused: bool,
    pub is_over: bool,
    /// What the player is being asked to confirm. The run is paused meanwhile.
    asked: Option<RunEnd>,
    /// The seconds since the run ended.
    seconds_since_end: f32,
    /// Escape, M, a gamepad's Start or Select, or a browser's Back was pressed in this frame.
    asks_for_menu: bool,
}

impl RunDialogs {
    pub fn is_any_open(&self) -> bool {
        self.is_over || self.is_paused
    }

    /// Starts a frame.
    pub fn read_keys(&mut self, ui: &Ui, has_ended: bool) {
        let was_pressed = |key| ui.input(|input| input.key_pressed(key));
        let goes_back = was_pressed(Key::BrowserBack);
        self.asks_for_menu = goes_back || was_pressed(Key::Escape) || was_pressed(Key::M);
        self.is_paused = !has_ended && self.is_paused != self.asks_for_menu;
        self.asked = self.asked.or(goes_back.then_some(RunEnd::Leave)).filter(|_| self.is_paused);
    }

    pub fn ask_before(&mut self, end: RunEnd) {
        (self.is_paused, self.asked) = (true, Some(end));
    }

    /// Opens Game Over after its delay, but not while a game key is held, which would press its
    /// first button.
    pub fn update_game_over(&mut self, has_ended: bool, seconds: f32, is_key_held: bool) {
        self.seconds_since_end = if has_ended { self.seconds_since_end + seconds } else { 0.0 };
        self.is_over |= self.seconds_since_end > GAME_OVER_DELAY && !is_key_held;
    }

    /// Shows the pause menu or the question, if one is up. Says whether the player ends the run from
    /// there, or leaves Game Over by a key.
    pub fn show(&mut self, ui: &Ui, heading: &str, help: &[&str]) -> Option<RunEnd> {
        if self.is_over || !self.is_paused {
            return (self.is_over && self.asks_for_menu).then_some(RunEnd::Leave);
        }
        if let Some(end) = self.asked {
            let is_confirmed = confirm_end(ui, end)?;
            (self.is_paused, self.asked) = (false, None);
            return is_confirmed.then_some(end);
        }
        let tell = |ui: &mut Ui| {
            label(ui, heading, 28.0, PAPER);
            help.iter().for_each(|line| label(ui, line, 15.0, MUTED));
        };
        run_dialog(ui, "pause menu", tell, |ui| {
            let size = vec2(ui.available_width(), BUTTON);
            let resume = button(ui, "Resume", size, true);
            focus_by_default(&resume);
            self.is_paused &= !resume.clicked();
            self.asked = button(ui, "End the run", size, false).clicked().then_some(RunEnd::Leave);
        });
        None
    }
}

/// Asks whether a run in progress is really to end. `None` until there is an answer.
pub fn confirm_end(ui: &Ui, end: RunEnd) -> Option<bool> {
    let (question, yes) = match end {
        RunEnd::Leave => ("End this run?", "Yes, end it"),
        RunEnd::Restart => ("Start again?", "Yes, restart"),
    };
    dialog(ui, question, BOX_WIDTH, |ui| {
        label(ui, question, 28.0, PAPER);
        label(ui, "You keep what you have earned, but not your size.", 15.0, MUTED);
        let size = vec2(ui.available_width(), BUTTON);
        // The harmless answer is the lower one, where the button that led here was.
        let (yes, no) = (button(ui, yes, size, false), button(ui, "Keep playing", size, true));
        focus_by_default(&no);
        yes.clicked().then_some(true).or(no.clicked().then_some(false))
    })
}

/// A dialog with text and buttons. The buttons go below the text, or beside it in a low window.
pub fn run_dialog<T>(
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
