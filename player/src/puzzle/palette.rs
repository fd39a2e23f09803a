//! The puzzle's colours, which the 3D scene and the flat sketch share.

use eframe::egui::Color32;
use gullet_engine::pack::{Colour, ExitShape, FruitShape, Look, blend};
use gullet_engine::puzzle::{MAX_SNAKES, Material};

pub use crate::fruit::{APPLE, LEAF, ORANGE, STEM};
pub use crate::gfx::hex;

pub const STEEL: Color32 = hex(0xdfe5ee);
pub const IRON: Color32 = hex(0x434a5e);
pub const DANGER: Color32 = hex(0xe8344a);
pub const GOLD: Color32 = hex(0xffc933);
pub const EXIT_DOOR: Color32 = hex(0x2f2a48);
pub const EXIT_GLOW: Color32 = hex(0x6dffb0);
pub const DOOR: Color32 = hex(0x2f8f7a);
pub const PORTAL: Color32 = hex(0x9b4dff);
pub const PORTAL_GLOW: Color32 = hex(0x7df3ff);
pub const WATER: Color32 = hex(0x1f8fe0);
pub const INK: Color32 = hex(0x1d1b33);

pub fn rgb([red, green, blue]: Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// The top and the bottom of the sky in a flat picture.
pub fn flat_sky(&Look { sky: [top, middle, horizon], .. }: &Look) -> [Color32; 2] {
    [blend(top, middle, 0.45), blend(middle, horizon, 0.55)].map(rgb)
}

pub fn wall(look: &Look, material: Material) -> Color32 {
    match material {
        Material::Wall => rgb(look.ground),
        Material::WallAlt => hex(0xdfb274),
        Material::Stone => hex(0x9a9daa),
        Material::Metal => hex(0x6f88a6),
    }
}

/// The main colour of each.
pub fn fruit(shape: FruitShape) -> Color32 {
    match shape {
        FruitShape::Fruit => APPLE,
        FruitShape::Cheese => hex(0xffcf3f),
        FruitShape::Cake => hex(0xff8fc0),
        FruitShape::Battery => hex(0x5cf06a),
        FruitShape::Star => hex(0xffe23d),
    }
}

/// The light of an open exit.
pub fn exit_glow(shape: ExitShape) -> Color32 {
    match shape {
        ExitShape::Tunnel => EXIT_GLOW,
        ExitShape::Door | ExitShape::Tent => hex(0xffeaa0),
        ExitShape::Beam => hex(0x5cd6ff),
    }
}

/// A snake's skin and its markings. A pack's dark snakes get light markings, and its light ones dark.
pub fn snake(look: &Look, index: usize) -> [Color32; 2] {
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
    let Some(skin) = look.snake_colours.map(|colours| rgb(colours[index % MAX_SNAKES])) else {
        return SKINS[index % MAX_SNAKES].map(hex);
    };
    [
        skin,
        if skin.intensity() > 0.6 {
            skin.lerp_to_gamma(INK, 0.55)
        } else {
            skin.lerp_to_gamma(Color32::WHITE, 0.7)
        },
    ]
}

pub fn block(index: usize) -> Color32 {
    const PAINTS: [u32; 6] = [0xf0b45a, 0x6fcfc0, 0xe8806a, 0xa9a0ea, 0xb9d46a, 0xf3e6cf];
    hex(PAINTS[index % PAINTS.len()])
}
