//! What holds a run up: the pause menu, the question before the run is ended, the countdown before
//! it goes on, or Game Over.

use eframe::egui::{Align2, Key, Pos2, Ui, vec2};

use super::{
    ALARM, BOX_WIDTH, MissionList, PAPER, SUN, Shell, dialog, dialog_heading, focus_by_default,
    ink, muted, note, outlined_label, two_part_dialog, wide_button,
};
use crate::language::tr;

/// Seconds after a death before the Game Over box appears, so that the end is seen.
const GAME_OVER_DELAY: f32 = 0.9;
/// The countdown starts at 3, and each number lasts this many seconds.
const BEAT: f32 = 0.55;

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
    /// The player has ended the run, and is shown its figures as after a death.
    pub is_given_up: bool,
    /// What the player is being asked to confirm. The run is paused meanwhile.
    asked: Option<RunEnd>,
    /// The seconds since the run ended.
    seconds_since_end: f32,
    /// The seconds until a run that was paused goes on.
    countdown: f32,
    /// Escape, M, a gamepad's Start or Select, or a browser's Back was pressed in this frame.
    asks_for_menu: bool,
}

impl RunDialogs {
    /// For a run that waits to be started.
    pub fn paused() -> Self {
        Self { is_paused: true, ..Self::counting_down() }
    }

    /// For one that starts after the countdown.
    pub fn counting_down() -> Self {
        Self { countdown: 3.0 * BEAT, ..Self::default() }
    }

    pub fn is_any_open(&self) -> bool {
        self.is_over || self.is_paused
    }

    /// Starts a frame, and returns the seconds by which a run that can be paused goes on.
    pub fn begin_frame(&mut self, ui: &Ui, shell: &Shell, has_ended: bool) -> f32 {
        let was_pressed = |key| ui.input(|input| input.key_pressed(key));
        let goes_back = was_pressed(Key::BrowserBack);
        self.asks_for_menu = goes_back || was_pressed(Key::Escape) || was_pressed(Key::M);
        let is_running = !has_ended && !self.is_given_up;
        self.is_paused = is_running && self.is_paused != self.asks_for_menu;
        self.asked = self.asked.or(goes_back.then_some(RunEnd::Leave)).filter(|_| self.is_paused);
        // Online a run can end while the window is paused.
        self.seconds_since_end += if has_ended { shell.real_seconds } else { 0.0 };
        self.is_over |= self.seconds_since_end > GAME_OVER_DELAY;
        self.countdown = match is_running {
            true if self.is_paused || shell.is_paused => 3.0 * BEAT,
            true => (self.countdown - shell.seconds).max(0.0),
            false => 0.0,
        };
        if self.countdown > 0.0 || self.is_given_up { 0.0 } else { shell.game_seconds() }
    }

    pub fn ask_before(&mut self, end: RunEnd) {
        (self.is_paused, self.asked) = (true, Some(end));
    }

    /// Rings each of the players' pieces, and counts down where it hides none of them.
    pub fn show_countdown(&self, ui: &Ui, shell: &Shell, pieces: &[Pos2]) {
        if self.countdown == 0.0 || self.is_paused || shell.is_paused {
            return;
        }
        let (screen, beats) = (ui.max_rect(), self.countdown / BEAT);
        let radius = 30.0 + if shell.settings.reduced_motion { 0.0 } else { 26.0 * beats.fract() };
        for &piece in pieces {
            ui.painter().circle_stroke(piece, radius - 1.0, (5.0, ink()));
            ui.painter().circle_stroke(piece, radius, (3.0, SUN));
        }
        let clearance =
            |place: &Pos2| pieces.iter().map(|it| it.distance(*place)).fold(130.0, f32::min);
        let places =
            [[0.7, 0.5], [0.3, 0.5], [0.5, 0.7], [0.5, 0.3]].map(|it| screen.lerp_inside(it));
        let place = places.into_iter().max_by(|a, b| clearance(a).total_cmp(&clearance(b)));
        let room = Align2::CENTER_CENTER.anchor_size(place.unwrap_or_default(), vec2(90.0, 90.0));
        outlined_label(ui, room, &beats.ceil().to_string(), 72.0, PAPER);
    }

    /// The first line of the box at a run's end.
    pub fn end_heading(&self, ui: &mut Ui) {
        match self.is_given_up {
            true => dialog_heading(ui, tr("run-ended"), PAPER),
            false => dialog_heading(ui, tr("game-over"), ALARM),
        }
    }

    /// Shows the pause menu or the question, if one is up. `more` adds to the menu, below its buttons.
    /// Says whether the player restarts from there, or leaves Game Over by a key.
    pub fn show(
        &mut self,
        ui: &Ui,
        heading: &str,
        missions: &MissionList,
        help: &str,
        more: impl FnOnce(&mut Ui),
    ) -> Option<RunEnd> {
        if self.is_over || !self.is_paused {
            return (self.is_over && self.asks_for_menu).then_some(RunEnd::Leave);
        }
        if let Some(end) = self.asked {
            let is_confirmed = confirm_end(ui, end)?;
            (self.is_paused, self.asked) = (false, None);
            self.is_given_up = is_confirmed && end == RunEnd::Leave;
            self.is_over = self.is_given_up;
            return (is_confirmed && end == RunEnd::Restart).then_some(end);
        }
        let summary = |ui: &mut Ui| {
            dialog_heading(ui, heading, PAPER);
            note(ui, help, muted());
        };
        two_part_dialog(ui, "pause menu", summary, |ui| {
            missions.show(ui);
            let resume = wide_button(ui, tr("resume"), true);
            focus_by_default(&resume);
            self.is_paused &= !resume.clicked();
            self.asked =
                wide_button(ui, tr("end-the-run"), false).clicked().then_some(RunEnd::Leave);
            more(ui);
        });
        None
    }
}

/// Asks whether a run in progress is really to end. `None` until there is an answer.
pub fn confirm_end(ui: &Ui, end: RunEnd) -> Option<bool> {
    let (question, yes) = match end {
        RunEnd::Leave => (tr("ask-end"), tr("yes-end")),
        RunEnd::Restart => (tr("ask-restart"), tr("yes-restart")),
    };
    dialog(ui, question, BOX_WIDTH, |ui| {
        dialog_heading(ui, question, PAPER);
        note(ui, tr("you-keep"), muted());
        // The harmless answer is the lower one, where the button that led here was.
        let (yes, no) = (wide_button(ui, yes, false), wide_button(ui, tr("keep-playing"), true));
        focus_by_default(&no);
        yes.clicked().then_some(true).or(no.clicked().then_some(false))
    })
}
