//! What is seen behind the title and the settings.

use std::sync::Arc;

use eframe::egui::{Rect, Ui};
use gullet_engine::level::Level;

use crate::gfx::{self, CameraKind, Picture};
use crate::level_set::LevelSet;
use crate::puzzle::TitleScene;
use crate::shell::Shell;
use crate::{arena, reef};

/// How far the bots have played in the picture of an arena or a reef.
const TICKS: u64 = 180;

pub enum TitleBackdrop {
    Puzzle(Box<TitleScene>),
    /// An arena or a reef, and its picture for the screen that it was last drawn on.
    Still(Level, Option<(Rect, Arc<Picture>)>),
}

impl TitleBackdrop {
    pub fn new(level_set: &LevelSet) -> Self {
        match level_set.title_level().and_then(|it| it.level()) {
            Some(Level::Puzzle(_)) | None => Self::Puzzle(Box::new(TitleScene::new(level_set))),
            Some(level) => Self::Still(level.clone(), None),
        }
    }

    /// It fills `ui`, with a puzzle inside `frame`.
    pub fn paint(&mut self, ui: &Ui, shell: &Shell, frame: Rect) {
        let screen = ui.max_rect();
        match self {
            Self::Puzzle(scene) => gfx::paint(ui, screen, scene.picture(shell, screen, frame)),
            Self::Still(level, drawn) => {
                if drawn.as_ref().is_none_or(|it| it.0 != screen) {
                    let picture = match level {
                        Level::Arena(arena) => {
                            arena::screenshot(arena, 1, TICKS, CameraKind::Front, screen)
                        }
                        Level::Reef(reef) => {
                            reef::screenshot(reef, 1, TICKS, CameraKind::Front, screen)
                        }
                        Level::Puzzle(_) => return,
                    };
                    *drawn = Some((screen, picture.into()));
                }
                drawn.iter().for_each(|(_, picture)| gfx::paint(ui, screen, Arc::clone(picture)));
            }
        }
    }
}
