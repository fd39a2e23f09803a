//! Fruit that bobs and sways.

use eframe::egui::Color32;
use gullet_engine::pack::FruitShape;
use gullet_engine::puzzle::Cell;
use three_d::{Deg, Mat4, vec3};

use super::{centre, on};
use crate::gfx::{Model, Paint, at, noise, stretch};
use crate::puzzle::palette::{self, hex};

/// `index` picks the kind of real fruit, and `size` is 1 until it is eaten.
pub fn draw_fruit(
    model: &mut Model,
    cell: Cell,
    (shape, index): (FruitShape, usize),
    size: f32,
    time: f32,
) {
    let phase = time * 2.2 + noise(cell.x, cell.y, 0) * 6.0;
    let sway = Mat4::from_angle_z(Deg((phase * 0.6).cos() * 7.0)) * Mat4::from_angle_x(Deg(12.0));
    let place =
        on(centre(cell)) * at(0.0, phase.sin() * 0.045, 0.0) * sway * Mat4::from_scale(size * 1.05);
    let paint = Paint::glossy(palette::fruit(shape)).glowing(0.25);
    match shape {
        FruitShape::Fruit => crate::fruit::draw(model, place, index),
        FruitShape::Cheese => cheese(model, place * Mat4::from_angle_x(Deg(22.0)), paint),
        FruitShape::Cake => cake(model, place, paint),
        FruitShape::Battery => battery(model, place, paint.glowing(0.7)),
        FruitShape::Star => star(model, place, paint.glowing(0.7)),
    }
}

fn cheese(model: &mut Model, place: Mat4, paint: Paint) {
    let outline =
        [[0.0, -0.18], [0.33, -0.18], [0.38, -0.12], [0.38, 0.12], [0.33, 0.18], [0.0, 0.18]];
    model.lathe(place, &outline, |_| paint);
    let hole = Paint::matte(hex(0xb9791a));
    for [turn, y, size] in [
        [-42.0, 0.04, 0.06],
        [-8.0, -0.05, 0.075],
        [30.0, 0.05, 0.05],
        [58.0, -0.04, 0.05],
        [170.0, 0.0, 0.07],
    ] {
        model.ball(
            place * Mat4::from_angle_y(Deg(turn)) * at(0.0, y, 0.37) * stretch(size, size, 0.02),
            hole,
        );
    }
    for [x, z] in [[-0.13, 0.08], [0.14, -0.06]] {
        model.ball(place * at(x, 0.18, z) * stretch(0.07, 0.012, 0.07), hole);
    }
}

fn cake(model: &mut Model, place: Mat4, icing: Paint) {
    model.lathe(place, &[[0.0, -0.36], [0.2, -0.36], [0.29, -0.04]], |_| {
        Paint::matte(hex(0xa8642e))
    });
    for [y, radius] in [[0.0, 0.33], [0.12, 0.24], [0.22, 0.14]] {
        model.ball(place * at(0.0, y, 0.0) * stretch(radius, 0.11, radius), icing);
    }
    model.ball(place * at(0.0, 0.35, 0.0) * Mat4::from_scale(0.075), Paint::glossy(palette::APPLE));
}

fn battery(model: &mut Model, place: Mat4, charge: Paint) {
    let mut part = |[bottom, top]: [f32; 2], radius: f32, paint: Paint| {
        let outline = [
            [0.0, bottom],
            [radius - 0.01, bottom],
            [radius, bottom + 0.01],
            [radius, top - 0.01],
            [radius - 0.01, top],
            [0.0, top],
        ];
        model.lathe(place, &outline, |_| paint);
    };
    part([-0.37, -0.25], 0.23, Paint::glossy(palette::STEEL));
    part([-0.25, 0.18], 0.21, charge);
    part([0.18, 0.3], 0.23, Paint::glossy(palette::STEEL));
    part([0.3, 0.39], 0.09, Paint::glossy(palette::STEEL));
    for [x, y] in [[0.11, 0.0], [0.0, 0.11]] {
        model.rod(
            place,
            [vec3(-x, -0.03 - y, 0.21), vec3(x, -0.03 + y, 0.21)],
            0.03,
            Paint::light(Color32::WHITE),
        );
    }
}

fn star(model: &mut Model, place: Mat4, paint: Paint) {
    for point in 0..5_u8 {
        let turned =
            place * Mat4::from_angle_z(Deg(f32::from(point) * 72.0)) * stretch(1.0, 1.0, 0.6);
        model.lathe(
            turned,
            &[[0.0, -0.1], [0.17, 0.0], [0.16, 0.12], [0.03, 0.4], [0.0, 0.42]],
            |_| paint,
        );
    }
}
