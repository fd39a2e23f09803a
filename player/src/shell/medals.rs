//! The badges of a goal's three medals.

use eframe::egui::{Color32, Painter, Pos2};
use gullet_engine::goal::Medal;

use super::{Icon, SUN, ink};

pub fn medal_colour(medal: Medal) -> Color32 {
    match medal {
        Medal::Bronze => Color32::from_rgb(0xe8, 0x9a, 0x5c),
        Medal::Silver => Color32::from_rgb(0xd5, 0xde, 0xea),
        Medal::Gold => SUN,
    }
}

/// Each has a sign of its own, so that they can be told apart without their colours.
pub fn paint_medal(painter: &Painter, medal: Medal, centre: Pos2, radius: f32) {
    let icon = match medal {
        Medal::Bronze => Icon::Tick,
        Medal::Silver => Icon::Gem,
        Medal::Gold => Icon::Star,
    };
    painter.circle(centre, radius, medal_colour(medal), (radius / 7.0, ink()));
    icon.paint(painter, centre, radius * 0.56, ink());
}
