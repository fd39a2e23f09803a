//! What surrounds every game: the title, the settings, pausing, and the look of the menus.

mod icons;
mod logo;
mod overlays;
mod settings;
mod title;
mod widgets;

use eframe::egui::{Context, ViewportCommand};

use crate::audio::Audio;
use crate::save::Settings;

pub use icons::Icon;
pub use overlays::{Pause, notice};
pub use settings::settings_screen;
pub use title::Title;
pub use widgets::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    Title,
    Settings,
    LevelSelect,
    Puzzle,
}

/// What every screen may use.
pub struct Shell {
    pub audio: Audio,
    pub settings: Settings,
    /// How far to move things on in this frame.
    pub seconds: f32,
    /// The scale and full screen setting that the window was last given.
    applied: (u8, bool),
}

impl Shell {
    pub fn new(audio: Audio, settings: Settings) -> Self {
        Self { audio, settings, seconds: 0.0, applied: (100, false) }
    }

    /// Reads the clock, and puts the settings into effect.
    pub fn begin_frame(&mut self, context: &Context, paused: bool) {
        /// After a stall, things carry on from where they were and do not leap.
        const LONGEST_FRAME: f32 = 0.25;
        self.seconds =
            if paused { 0.0 } else { context.input(|input| input.unstable_dt).min(LONGEST_FRAME) };
        let Settings { music, effects, ui_scale, full_screen, .. } = self.settings;
        self.audio.set_volumes(if paused { 0 } else { music }, effects);
        if self.applied.0 != ui_scale {
            context.set_zoom_factor(f32::from(ui_scale.clamp(50, 200)) / 100.0);
        }
        if self.applied.1 != full_screen {
            context.send_viewport_cmd(ViewportCommand::Fullscreen(full_screen));
        }
        self.applied = (ui_scale, full_screen);
    }
}
