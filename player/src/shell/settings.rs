//! The settings that every game shares. They are saved.

use serde::{Deserialize, Serialize};

use crate::gfx::{CameraKind, Quality};
use crate::save::merge;

/// Volumes, the scale, the speed and the sensitivity are in percent.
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
    /// Of an arena or a reef that is played offline.
    pub speed: u8,
    pub sensitivity: u8,
    pub vibration: bool,
    /// Those of a puzzle.
    pub camera: CameraKind,
    pub key_light: bool,
}

impl Settings {
    /// Takes in what another window has stored, since these were as `base`.
    pub fn merge(&mut self, base: &Self, theirs: &Self) {
        let Self {
            music,
            effects,
            quality,
            reduced_motion,
            ui_scale,
            full_screen,
            speed,
            sensitivity,
            vibration,
            camera,
            key_light,
        } = self;
        merge::choice(music, &base.music, &theirs.music);
        merge::choice(effects, &base.effects, &theirs.effects);
        merge::choice(quality, &base.quality, &theirs.quality);
        merge::choice(reduced_motion, &base.reduced_motion, &theirs.reduced_motion);
        merge::choice(ui_scale, &base.ui_scale, &theirs.ui_scale);
        merge::choice(full_screen, &base.full_screen, &theirs.full_screen);
        merge::choice(speed, &base.speed, &theirs.speed);
        merge::choice(sensitivity, &base.sensitivity, &theirs.sensitivity);
        merge::choice(vibration, &base.vibration, &theirs.vibration);
        merge::choice(camera, &base.camera, &theirs.camera);
        merge::choice(key_light, &base.key_light, &theirs.key_light);
    }

    /// What the distance is multiplied by that a finger, a mouse or a stick must go to steer.
    pub fn slack(&self) -> f32 {
        100.0 / f32::from(self.sensitivity.clamp(50, 200))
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
            speed: 100,
            sensitivity: 100,
            vibration: true,
            camera: CameraKind::default(),
            key_light: true,
        }
    }
}
