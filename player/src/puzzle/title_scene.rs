//! The islands that turn behind the title and the endings.

use eframe::egui::{Rect, vec2};
use gullet_engine::level::Reading;
use gullet_engine::pack::Look;

use super::animator::{Animator, ViewOptions};
use crate::gfx::{CameraKind, CameraRig, Picture};
use crate::shell::Shell;

pub struct TitleScene {
    animator: Animator,
    rig: CameraRig,
    time: f32,
}

impl TitleScene {
    pub fn new(look: Look) -> Self {
        Self::of(include_str!("title_scene.json"), look)
    }

    /// Fed snakes, under an open exit.
    pub fn for_ending(look: Look) -> Self {
        Self::of(include_str!("ending_scene.json"), look)
    }

    fn of(level: &str, look: Look) -> Self {
        let reading = Reading::new("scene.json", level.into());
        let animator = Animator::new(reading.puzzle().expect("a scene is a valid level"), look);
        Self { animator, rig: CameraRig::new(CameraKind::Orbit), time: 0.0 }
    }

    pub fn look(&self) -> Look {
        self.animator.look
    }

    pub fn picture(&mut self, shell: &Shell, screen: Rect, frame: Rect) -> Picture {
        let has_motion = !shell.settings.reduced_motion;
        if has_motion {
            self.time += shell.seconds;
            self.rig.orbit(vec2(-(self.time * 0.25).sin() * 14.0 * shell.seconds, 0.0), 1.0);
            self.rig.advance(shell.seconds);
        }
        self.animator.advance(shell.seconds, None, has_motion);
        let viewpoint = self.animator.viewpoint(&self.rig, screen, frame);
        self.animator.picture(&ViewOptions {
            viewpoint,
            key_light: 1.0,
            quality: shell.quality,
            selected: None,
        })
    }
}
