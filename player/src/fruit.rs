//! Apples, oranges and pears, which every game's snakes eat.

use eframe::egui::Color32;
use three_d::{Deg, Mat4, vec3};

use crate::gfx::{Model, Paint, at, hex, stretch};

pub const LEAF: Color32 = hex(0x3f9e3a);
pub const STEM: Color32 = hex(0x6b4226);
pub const APPLE: Color32 = hex(0xee3b3b);
pub const ORANGE: Color32 = hex(0xff9626);
const PEAR: Color32 = hex(0xf2d93b);
const SUNNY_SIDE: Color32 = hex(0xffc933);

/// Outlines, as `[radius, height]` from the bottom up.
#[rustfmt::skip]
const APPLE_SHAPE: &[[f32; 2]] = &[
    [0.0, -0.28], [0.1, -0.33], [0.2, -0.3], [0.3, -0.18], [0.36, -0.02], [0.36, 0.1], [0.31, 0.22],
    [0.22, 0.29], [0.12, 0.29], [0.0, 0.21],
];
#[rustfmt::skip]
const ORANGE_SHAPE: &[[f32; 2]] = &[
    [0.0, -0.34], [0.13, -0.315], [0.25, -0.24], [0.32, -0.13], [0.35, -0.01], [0.32, 0.11],
    [0.25, 0.22], [0.13, 0.29], [0.0, 0.3],
];
#[rustfmt::skip]
const PEAR_SHAPE: &[[f32; 2]] = &[
    [0.0, -0.36], [0.14, -0.36], [0.26, -0.28], [0.31, -0.15], [0.28, -0.02], [0.2, 0.1],
    [0.16, 0.21], [0.12, 0.3], [0.06, 0.345], [0.0, 0.35],
];

/// An apple, an orange or a pear, by `index`. It is about 0.7 across.
pub fn draw(model: &mut Model, place: Mat4, index: usize) {
    let (outline, skin) =
        [(APPLE_SHAPE, APPLE), (ORANGE_SHAPE, ORANGE), (PEAR_SHAPE, PEAR)][index % 3];
    model.lathe(place, outline, |height| {
        Paint::glossy(skin).toward(SUNNY_SIDE, height * 0.5).glowing(0.15)
    });

    let top = place * at(0.0, outline[outline.len() - 1][1], 0.0);
    model.rod(top, [vec3(0.0, -0.02, 0.0), vec3(-0.03, 0.16, 0.0)], 0.024, Paint::matte(STEM));
    let leaf =
        top * at(0.13, 0.14, 0.03) * Mat4::from_angle_z(Deg(24.0)) * stretch(0.15, 0.07, 0.03);
    model.ball(leaf, Paint::glossy(LEAF));
}
