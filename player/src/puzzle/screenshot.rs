//! One picture of a puzzle, for `gullet-player render`.

use eframe::egui::Rect;
use gullet_engine::puzzle::{Move, Puzzle};

use super::animator::ViewOptions;
use super::command::Action;
use super::session::Session;
use crate::audio::Audio;
use crate::gfx::{CameraKind, CameraRig, Picture, Quality};

pub fn screenshot(puzzle: &Puzzle, moves: &[Move], camera: CameraKind, screen: Rect) -> Picture {
    let mut session = Session::new(puzzle);
    play(&mut session, moves);
    let viewpoint =
        session.animator.viewpoint(&CameraRig::new(camera), screen, screen.scale_from_center(0.92));
    let selected = Some(session.selected);
    session.animator.picture(&ViewOptions {
        viewpoint,
        key_light: 1.0,
        quality: Quality::default(),
        selected,
    })
}

/// Plays on a stepped clock until all has come to rest, so that equal runs give equal pictures.
fn play(session: &mut Session, moves: &[Move]) {
    const FRAME: f32 = 1.0 / 30.0;
    const AFTERMATH_FRAMES: usize = 45;
    let silence = &mut Audio::default();
    for played in moves {
        session.act(Action::Select(played.snake), silence);
        if session.selected == played.snake {
            session.act(Action::Move(played.direction), silence);
        }
    }
    while !session.animator.timeline.is_idle() {
        session.advance(FRAME, true, silence);
    }
    (0..AFTERMATH_FRAMES).for_each(|_| session.advance(FRAME, true, silence));
}
