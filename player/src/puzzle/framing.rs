//! Fits a level into the room that the HUD leaves, and glides when that room changes.

use eframe::egui::{Rangef, Rect};
use gullet_engine::puzzle::{Game, Tile};

use super::scene;
use super::zoom::Zoom;
use crate::gfx::{Bounds, CameraRig, Viewpoint, approach};
use crate::shell::is_upright;

/// How fast the level makes way for a card or a snake, and how fast it takes the room back.
const MAKING_WAY: f32 = 16.0;
const TAKING_BACK: f32 = 3.0;

#[derive(Clone, Copy)]
pub struct Framing {
    screen: Rect,
    frame: Rect,
    /// What is shown of the scene, from left to right.
    across: Rangef,
}

impl Framing {
    /// An upright screen is short of width, so it leaves out the empty columns at each side.
    pub fn new(game: &Game, screen: Rect, frame: Rect) -> Self {
        let (board, state) = (game.puzzle().board(), game.state());
        let tiles = board
            .tiles()
            .filter(|&(_, tile)| !is_upright(screen) || !matches!(tile, Tile::AIR | Tile::WATER));
        let bodies = state.bodies().flat_map(|body| state.cells(body)).copied();
        let columns = tiles.map(|(cell, _)| cell).chain(bodies).map(|cell| f32::from(cell.x));
        let widen = |all: Rangef, x: f32| Rangef::new(all.min.min(x), all.max.max(x));
        Self { screen, frame, across: columns.fold(Rangef::NOTHING, widen).expand(0.5) }
    }

    /// A window that has changed its size gets `wanted` at once.
    pub fn toward(self, wanted: Self, seconds: f32) -> Self {
        if self.screen != wanted.screen {
            return wanted;
        }
        // `away` is the way in which the value goes when the level makes way.
        let glide = |from: f32, to: f32, away: f32| {
            let rate = if (to - from) * away > 0.0 { MAKING_WAY } else { TAKING_BACK };
            from + (to - from) * approach(rate, seconds)
        };
        let frame = wanted.frame.with_min_y(glide(self.frame.top(), wanted.frame.top(), 1.0));
        let left = glide(self.across.min, wanted.across.min, -1.0);
        let right = glide(self.across.max, wanted.across.max, 1.0);
        Self { frame, across: Rangef::new(left, right), ..self }
    }

    /// All that is shown of a level with no zoom.
    pub fn bounds(&self, game: &Game) -> Bounds {
        let mut bounds = scene::bounds(game.puzzle().board());
        (bounds.low.x, bounds.high.x) = (self.across.min, self.across.max);
        bounds
    }

    /// The room's width over its height.
    pub fn shape(&self) -> f32 {
        self.frame.width().max(1.0) / self.frame.height().max(1.0)
    }

    pub fn viewpoint(&self, game: &Game, rig: &CameraRig, zoom: &Zoom) -> Viewpoint {
        rig.viewpoint(zoom.bounds(self.bounds(game), self.shape()), self.screen, self.frame)
    }
}
