//! What each power-up is called, and how it looks.

use eframe::egui::Color32;
use gullet_engine::arena::{PowerUp, Snake};

use crate::gfx::hex;
use crate::language::tr;
use crate::shell::Icon;

pub struct PowerUpStyle {
    pub news: &'static str,
    pub icon: Icon,
    pub colour: Color32,
}

pub fn style(effect: PowerUp) -> PowerUpStyle {
    let (news, icon, colour) = match effect {
        PowerUp::Magnet => (tr("arena-magnet"), Icon::Magnet, 0xff6a8a),
        PowerUp::DoubleScore => (tr("arena-double"), Icon::Double, 0xffd23d),
        PowerUp::Speed => (tr("arena-speed"), Icon::Bolt, 0x6dff7a),
        PowerUp::WideView => (tr("arena-wide-view"), Icon::Eye, 0x6fd0ff),
    };
    PowerUpStyle { news, icon, colour: hex(colour) }
}

/// Those that a snake has, with the seconds that are left of each.
pub fn active(snake: &Snake) -> impl Iterator<Item = (PowerUp, f32)> {
    PowerUp::ALL.iter().filter_map(|&effect| Some((effect, snake.power_up(effect)?)))
}
