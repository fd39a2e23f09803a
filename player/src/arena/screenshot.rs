//! One picture of an arena, for `gullet-player render`.

use eframe::egui::Rect;
use gullet_engine::arena::{Arena, Vec2};

use super::scene::{Scene, lift};
use super::session::Session;
use super::themes::Theme;
use crate::gfx::{CameraKind, Picture, Quality, Viewpoint};

/// A game between bots: from behind the leader as in play, from low down, or of the
/// whole arena.
pub fn screenshot(
    arena: &Arena,
    seed: u64,
    ticks: u64,
    camera: CameraKind,
    screen: Rect,
) -> Picture {
    let mut session = Session::new(arena, seed);
    for _ in 0..ticks {
        session.world.step();
    }
    session.settle();
    let (half, aspect) = (arena.config().world.half_size(), screen.aspect_ratio().sqrt());
    let viewpoint = match camera {
        CameraKind::Front => session.viewpoint(screen),
        CameraKind::Orbit => session.tilted_viewpoint(52.0, 0.8, screen),
        CameraKind::Isometric => Viewpoint::overhead(
            lift(Vec2::ZERO, 0.0),
            1.15 * (half.x / aspect).max(half.y * aspect * 0.9),
            35.0,
            screen,
        ),
    };
    let theme = Theme::of_floor(arena.config().world.floor);
    session.picture(&Scene::new(arena, theme), viewpoint, Quality::default())
}
