//! The island on the title screen.

use eframe::egui::{Rect, vec2};
use gullet_engine::level::Reading;

use super::stage::{Stage, Viewing};
use crate::gfx::{CameraKind, Picture, Rig};
use crate::shell::Shell;

pub struct Diorama {
    stage: Stage,
    rig: Rig,
    time: f32,
}

impl Diorama {
    pub fn new() -> Self {
        let reading = Reading::new("diorama.json", include_str!("diorama.json").into());
        let stage = Stage::new(reading.puzzle().expect("the diorama is a valid level"));
        Self { stage, rig: Rig::new(CameraKind::Orbit), time: 0.0 }
    }

    pub fn picture(&mut self, shell: &Shell, screen: Rect, frame: Rect) -> Picture {
        let lively = !shell.settings.reduced_motion;
        if lively {
            self.time += shell.seconds;
            self.rig.orbit(vec2(-(self.time * 0.25).sin() * 14.0 * shell.seconds, 0.0), 1.0);
            self.rig.advance(shell.seconds);
        }
        self.stage.advance(shell.seconds, None, lively);
        let lens = self.stage.lens(&self.rig, screen, frame);
        self.stage.picture(&Viewing {
            lens,
            key_light: 1.0,
            quality: shell.quality,
            selected: None,
        })
    }
}
