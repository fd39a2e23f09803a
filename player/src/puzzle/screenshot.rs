//! Pictures of a puzzle on a stepped clock, so that equal runs give equal pictures.

use eframe::egui::Rect;
use gullet_engine::pack::Look;
use gullet_engine::puzzle::{Game, Move, Puzzle};

use super::animator::ViewOptions;
use super::presentation::Presentation;
use super::session::Session;
use crate::audio::Audio;
use crate::gfx::{Backdrop, CameraKind, CameraRig, Picture, Quality};

/// A puzzle, and how it is seen.
#[derive(Clone, Copy)]
pub struct Shot<'a> {
    pub puzzle: &'a Puzzle,
    pub look: Look,
    pub camera: CameraKind,
    pub screen: Rect,
}

impl Shot<'_> {
    /// The position that moves lead to, once all has come to rest.
    pub fn still(&self, moves: &[Move]) -> Picture {
        const FRAME: f32 = 1.0 / 30.0;
        const AFTERMATH_FRAMES: usize = 45;
        let (mut session, silence) = (self.session(), &mut Audio::default());
        moves.iter().for_each(|&played| _ = session.play(played));
        while !session.animator.timeline.is_idle() {
            session.advance(FRAME, true, silence);
        }
        (0..AFTERMATH_FRAMES).for_each(|_| session.advance(FRAME, true, silence));
        self.picture(&session)
    }

    /// The moves, in frames that are this many seconds apart, with a rest at each end. The clouds
    /// stand still, so that little changes from frame to frame.
    /// Each comes with the number of moves that have begun.
    pub fn frames(&self, moves: &[Move], seconds: f32) -> impl Iterator<Item = (usize, Picture)> {
        const RESTS: [f32; 3] = [0.6, 0.08, 1.4];
        let (mut session, mut rest) = (self.session(), RESTS[0]);
        let mut moves = Game::after(self.puzzle.clone(), moves).moves().into_iter();
        let total = moves.len();
        std::iter::from_fn(move || {
            if session.animator.timeline.is_idle() {
                rest -= seconds;
            }
            if rest < 0.0 {
                session.play(moves.next()?);
                rest = if moves.len() > 0 { RESTS[1] } else { RESTS[2] };
            }
            session.advance(seconds, true, &mut Audio::default());
            let mut picture = self.picture(&session);
            if let Backdrop::Sky(_, time) = &mut picture.backdrop {
                *time = 0.0;
            }
            Some((total - moves.len(), picture))
        })
    }

    fn session(&self) -> Session {
        let presentation = Presentation { look: self.look, ..Presentation::default() };
        Session::new(Game::new(self.puzzle.clone()), presentation)
    }

    fn picture(&self, session: &Session) -> Picture {
        let (rig, frame) = (CameraRig::new(self.camera), self.screen.scale_from_center(0.92));
        session.animator.picture(&ViewOptions {
            viewpoint: session.animator.viewpoint(&rig, self.screen, frame),
            key_light: 1.0,
            quality: Quality::default(),
            selected: Some(session.selected),
        })
    }
}
