//! The islands that turn behind the title and the endings.

use eframe::egui::{Rect, vec2};
use gullet_engine::level::Reading;
use gullet_engine::pack::Look;

use super::animator::{Animator, ViewOptions};
use crate::gfx::{CameraKind, CameraRig, Picture};
use crate::level_set::LevelSet;
use crate::shell::Shell;

pub struct TitleScene {
    animator: Animator,
    rig: CameraRig,
    time: f32,
}

impl TitleScene {
    pub fn new(level_set: &LevelSet) -> Self {
        Self::of(level_set, include_str!("title_scene.json"), level_set.title_look())
    }

    /// In the built-in game it has fed snakes, under an open exit.
    pub fn for_ending(level_set: &LevelSet, look: Look) -> Self {
        Self::of(level_set, include_str!("ending_scene.json"), look)
    }

    /// The game's own title level, or else the built-in one with this text.
    fn of(level_set: &LevelSet, built_in: &str, look: Look) -> Self {
        let built_in = Reading::new("scene.json", built_in.into());
        let puzzle = level_set.title_level().and_then(Reading::puzzle).or(built_in.puzzle());
        let animator = Animator::new(puzzle.expect("a scene is a valid level"), look);
        Self { animator, rig: CameraRig::new(CameraKind::Orbit), time: 0.0 }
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
