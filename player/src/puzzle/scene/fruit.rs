//! Apples, oranges and pears.

use gullet_engine::puzzle::Cell;
use three_d::{Deg, Mat4, vec3};

use super::{centre, on};
use crate::gfx::{Model, Paint, at, noise, stretch};
use crate::puzzle::palette;

/// Outlines, as `[radius, height]` from the bottom up.
#[rustfmt::skip]
const APPLE: &[[f32; 2]] = &[
    [0.0, -0.28], [0.1, -0.33], [0.2, -0.3], [0.3, -0.18], [0.36, -0.02], [0.36, 0.1], [0.31, 0.22],
    [0.22, 0.29], [0.12, 0.29], [0.0, 0.21],
];
#[rustfmt::skip]
const ORANGE: &[[f32; 2]] = &[
    [0.0, -0.34], [0.13, -0.315], [0.25, -0.24], [0.32, -0.13], [0.35, -0.01], [0.32, 0.11],
    [0.25, 0.22], [0.13, 0.29], [0.0, 0.3],
];
#[rustfmt::skip]
const PEAR: &[[f32; 2]] = &[
    [0.0, -0.36], [0.14, -0.36], [0.26, -0.28], [0.31, -0.15], [0.28, -0.02], [0.2, 0.1],
    [0.16, 0.21], [0.12, 0.3], [0.06, 0.345], [0.0, 0.35],
];

/// `index` picks the kind of fruit, and `size` is 1 until it is eaten.
pub fn draw_fruit(model: &mut Model, cell: Cell, index: usize, size: f32, time: f32) {
    let (outline, skin) =
        [(APPLE, palette::APPLE), (ORANGE, palette::ORANGE), (PEAR, palette::PEAR)][index % 3];
    let phase = time * 2.2 + noise(cell.x, cell.y, 0) * 6.0;
    let sway = Mat4::from_angle_z(Deg((phase * 0.6).cos() * 7.0)) * Mat4::from_angle_x(Deg(12.0));
    let place =
        on(centre(cell)) * at(0.0, phase.sin() * 0.045, 0.0) * sway * Mat4::from_scale(size * 1.05);
    model.lathe(place, outline, |height| {
        Paint::glossy(skin).toward(palette::GOLD, height * 0.5).glowing(0.15)
    });

    let top = place * at(0.0, outline[outline.len() - 1][1], 0.0);
    model.rod(
        top,
        [vec3(0.0, -0.02, 0.0), vec3(-0.03, 0.16, 0.0)],
        0.024,
        Paint::matte(palette::STEM),
    );
    let leaf =
        top * at(0.13, 0.14, 0.03) * Mat4::from_angle_z(Deg(24.0)) * stretch(0.15, 0.07, 0.03);
    model.ball(leaf, Paint::glossy(palette::LEAF));
}
