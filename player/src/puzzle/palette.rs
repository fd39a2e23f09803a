//! The puzzle's colours, which the 3D scene and the flat sketch share.

use eframe::egui::Color32;
use gullet_engine::puzzle::MAX_SNAKES;

pub use crate::fruit::{APPLE, LEAF, ORANGE, STEM};
pub use crate::gfx::hex;

pub const STEEL: Color32 = hex(0xdfe5ee);
pub const IRON: Color32 = hex(0x434a5e);
pub const DANGER: Color32 = hex(0xe8344a);
pub const GOLD: Color32 = hex(0xffc933);
pub const EXIT_DOOR: Color32 = hex(0x2f2a48);
pub const EXIT_GLOW: Color32 = hex(0x6dffb0);
pub const PORTAL: Color32 = hex(0x9b4dff);
pub const PORTAL_GLOW: Color32 = hex(0x7df3ff);
pub const WATER: Color32 = hex(0x1f8fe0);
pub const INK: Color32 = hex(0x1d1b33);

/// A snake's skin and its markings.
pub fn snake(index: usize) -> [Color32; 2] {
    const SKINS: [[u32; 2]; MAX_SNAKES] = [
        [0xff5c8a, 0xffe3a3],
        [0x2f6bff, 0xa8f0ff],
        [0xffc21f, 0x7a3f16],
        [0x16c2a3, 0xf4fff0],
        [0xa35cff, 0xffd1f2],
        [0xff7a29, 0x45224a],
        [0xf2f0e6, 0x2b2d42],
        [0x3a3547, 0xffe14d],
        [0x7ed321, 0x14501e],
    ];
    SKINS[index % SKINS.len()].map(hex)
}

pub fn block(index: usize) -> Color32 {
    const PAINTS: [u32; 6] = [0xf0b45a, 0x6fcfc0, 0xe8806a, 0xa9a0ea, 0xb9d46a, 0xf3e6cf];
    hex(PAINTS[index % PAINTS.len()])
}
