//! One picture of a reef, for `gullet-player render`.

use eframe::egui::Rect;
use gullet_engine::arena::Vec2;
use gullet_engine::reef::{Reef, Setup, View};

use super::player_setup::PlayerSetup;
use super::progress::{Record, stock};
use super::scene::Scene;
use super::session::Session;
use crate::gfx::{CameraKind, Picture, Quality};

/// A bot's game: as a new player sees it, the same once the reef is restored, or of the
/// whole reef.
pub fn screenshot(reef: &Reef, seed: u64, ticks: u64, camera: CameraKind, screen: Rect) -> Picture {
    let mut session = Session::new(reef, seed, &Setup::bot(1.0));
    for _ in 0..ticks {
        session.world.step();
        if session.world.is_over() {
            session.world.restart();
        }
    }
    session.settle();
    let (config, mut view) = (reef.config(), session.view());
    if camera == CameraKind::Isometric {
        let height = (config.world.height * 1.2)
            .max(config.world.width * 1.05 / screen.aspect_ratio().max(16.0 / 9.0));
        view = View { centre: Vec2::Y * (height * 0.4 - config.world.height / 2.0), height };
    }
    let record = if camera == CameraKind::Front {
        Record::default()
    } else {
        Record::complete(&stock(config))
    };
    let scene = Scene::new(reef, &record, &PlayerSetup::default());
    session.picture(scene.begin_frame(view, screen), Quality::default())
}
