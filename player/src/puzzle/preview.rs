//! A small view of a level in 3D, for the editor to show beside its canvas.

use std::sync::Arc;

use eframe::egui::{Rect, Sense, Ui, Vec2};
use gullet_engine::pack::Look;
use gullet_engine::puzzle::{Game, Move, Puzzle};

use super::animator::{Animator, ViewOptions};
use crate::gfx::{self, CameraKind, CameraRig, Picture, Quality};

/// How long it goes on moving after a change, in seconds.
const SETTLING: f32 = 0.8;

/// A level as the game draws it. A drag turns it. While nothing changes, it is not drawn again.
pub struct Preview {
    animator: Animator,
    game: Game,
    rig: CameraRig,
    moves_for: f32,
    picture: Option<(Rect, Arc<Picture>)>,
}

impl Preview {
    /// Starts on a level.
    pub fn new(puzzle: &Puzzle) -> Self {
        let (animator, game) = (Animator::new(puzzle, Look::default()), Game::new(puzzle.clone()));
        Self {
            animator,
            game,
            rig: CameraRig::new(CameraKind::Orbit),
            moves_for: 0.0,
            picture: None,
        }
    }

    /// Changes the sky, the light and the ground.
    pub fn set_look(&mut self, look: Look) {
        if look != self.animator.look {
            (self.animator, self.picture) = (Animator::new(self.game.puzzle(), look), None);
            self.animator.cut_to(&self.game);
            self.moves_for = SETTLING;
        }
    }

    /// Goes to the position that moves lead to in a level. One further move is acted out.
    pub fn go_to(&mut self, puzzle: &Puzzle, moves: &[Move]) {
        if puzzle != self.game.puzzle() {
            self.animator = Animator::new(puzzle, self.animator.look);
            self.game = Game::new(puzzle.clone());
            self.picture = None;
        }
        match moves.strip_prefix(self.game.moves().as_slice()) {
            Some([]) => return,
            Some(&[played]) => {
                let (before, mut frames) = (self.game.state().clone(), Vec::new());
                self.game.play(played, &mut frames);
                self.animator.timeline.push_move(&before, frames, false);
            }
            _ => {
                self.game = Game::after(puzzle.clone(), moves);
                self.animator.cut_to(&self.game);
            }
        }
        self.animator.blocked_jump = self.game.blocked_jump();
        self.moves_for = SETTLING;
    }

    /// Takes up this much of `ui`, inside a window from [`open_window`](crate::open_window).
    pub fn show(&mut self, ui: &mut Ui, size: Vec2) {
        let (rect, response) = ui.allocate_exact_size(size, Sense::DRAG);
        if response.dragged() {
            self.rig.orbit(response.drag_delta() * 2.0, 1.0);
            self.moves_for = SETTLING;
        }
        if self.moves_for > 0.0 || !self.animator.timeline.is_idle() {
            let seconds = ui.input(|input| input.stable_dt).min(0.1);
            self.animator.advance(seconds, None, false);
            self.rig.advance(seconds);
            (self.moves_for, self.picture) = (self.moves_for - seconds, None);
            ui.ctx().request_repaint();
        }
        self.picture.take_if(|(drawn_for, _)| *drawn_for != rect);
        let (_, picture) = self.picture.get_or_insert_with(|| {
            let (viewpoint, quality) = (
                self.animator.viewpoint(&self.rig, rect, rect.scale_from_center(1.15)),
                Quality::default(),
            );
            (
                rect,
                self.animator
                    .picture(&ViewOptions { viewpoint, key_light: 1.0, quality, selected: None })
                    .into(),
            )
        });
        gfx::paint(ui, rect, Arc::clone(picture));
    }
}
