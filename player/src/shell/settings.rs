//! The settings that every game shares. They are saved.

use serde::{Deserialize, Serialize};

use crate::gfx::Quality;
use crate::save::merge;

/// Volumes and the scale are in percent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub music: u8,
    pub effects: u8,
    pub quality: Quality,
    pub reduced_motion: bool,
    pub ui_scale: u8,
    /// Whether a desktop's window starts in full screen. For its current state, ask `platform`.
    pub full_screen: bool,
}

impl Settings {
    /// Takes in what another window has stored, since these were as `base`.
    pub fn merge(&mut self, base: &Self, theirs: &Self) {
        let Self { music, effects, quality, reduced_motion, ui_scale, full_screen } = self;
        merge::choice(music, &base.music, &theirs.music);
        merge::choice(effects, &base.effects, &theirs.effects);
        merge::choice(quality, &base.quality, &theirs.quality);
        merge::choice(reduced_motion, &base.reduced_motion, &theirs.reduced_motion);
        merge::choice(ui_scale, &base.ui_scale, &theirs.ui_scale);
        merge::choice(full_screen, &base.full_screen, &theirs.full_screen);
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: 70,
            effects: 90,
            quality: Quality::default(),
            reduced_motion: false,
            ui_scale: 100,
            full_screen: false,
        }
    }
}
