//! The pause of a window that has lost the keyboard.

use eframe::egui::{Align2, Area, Event, Id, Order, Sense, TouchPhase, Ui, vec2};

use super::{PAPER, card, ink, label, muted};
use crate::language::tr;

/// Pauses when the window loses the keyboard, and resumes when it is next touched.
#[derive(Default)]
pub struct Pause {
    paused: bool,
    /// A window may be told that it lacks the focus before it has ever had it.
    had_focus: bool,
    /// Coming back into view is not enough to resume: the player may not be ready.
    awaits_press: bool,
    /// Until when the game is covered, in the window's seconds.
    covered_until: f64,
}

impl Pause {
    pub fn hold(&mut self) {
        (self.paused, self.awaits_press) = (true, true);
    }

    /// Says whether the game is paused.
    pub fn update(&mut self, ui: &Ui) -> bool {
        ui.input_mut(|input| {
            let is_covered = input.time < self.covered_until;
            let is_focus = |event: &Event| matches!(event, Event::WindowFocused(true));
            let needs_press =
                self.paused && (self.awaits_press || !input.events.iter().any(is_focus));
            for event in &input.events {
                match event {
                    Event::WindowFocused(_) if self.awaits_press => {}
                    Event::WindowFocused(false) => self.paused = self.had_focus,
                    Event::WindowFocused(true)
                    | Event::Key { pressed: true, .. }
                    | Event::PointerButton { .. } => {
                        (self.paused, self.had_focus, self.awaits_press) = (false, true, false);
                    }
                    _ => {}
                }
            }
            // The press that carries on is no swipe, no boost and no move.
            if is_covered {
                input.events.retain(|event| {
                    !matches!(
                        event,
                        Event::PointerButton { pressed: true, .. }
                            | Event::Touch { phase: TouchPhase::Start, .. }
                    )
                });
            }
            if needs_press {
                input.events.retain(|event| !matches!(event, Event::Key { pressed: true, .. }));
            }
            // The release of a key that is held now will go to another window.
            if self.paused {
                input.keys_down.clear();
            }
        });
        self.paused
    }

    /// Covers a game, so that the click that resumes it presses none of its buttons.
    pub fn show(&mut self, ui: &Ui) {
        /// A desktop gives the focus back a moment before it passes on the click.
        const LINGERING_SECONDS: f64 = 0.25;
        let (screen, now) = (ui.max_rect(), ui.input(|input| input.time));
        if self.paused || now < self.covered_until {
            let cover =
                Area::new(Id::unique("pause cover")).fixed_pos(screen.min).order(Order::Foreground);
            cover.show(ui.ctx(), |ui| {
                ui.allocate_exact_size(screen.size(), Sense::CLICK | Sense::DRAG)
            });
        }
        if !self.paused {
            self.covered_until = self.covered_until.min(now + LINGERING_SECONDS);
            return;
        }
        self.covered_until = f64::INFINITY;
        ui.painter().rect_filled(ui.max_rect(), 0, ink().gamma_multiply(0.35));
        Area::new(Id::unique("pause"))
            .anchor(Align2::CENTER_CENTER, vec2(0.0, 0.0))
            .fade_in(false)
            .show(ui.ctx(), |ui| {
                card().show(ui, |ui| {
                    label(ui, tr("paused"), 28.0, PAPER);
                    label(ui, tr("tap-to-carry-on"), 15.0, muted());
                });
            });
    }
}
