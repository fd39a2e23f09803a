//! The models of food. Each fits a circle of radius 1, and stands upright on the screen.

use std::f32::consts::TAU;

use eframe::egui::Color32;
use gullet_engine::arena::Snack::{self, *};
use three_d::{Deg, Mat4, One, Vec3, vec3};

use crate::fruit::{self, LEAF};
use crate::gfx::{Model, Paint, at, hex, stretch};

/// In the order of `Snack`.
pub const ALL: [Snack; 11] =
    [Cherry, Apple, Orange, Pear, Sweet, Cookie, Chocolate, Donut, Sandwich, Pizza, Burger];

const BREAD: Color32 = hex(0xe8a653);
const CRUMB: Color32 = hex(0xffe9bd);
const COCOA: Color32 = hex(0x7a4526);
const CHEESE: Color32 = hex(0xffd23d);
const TOMATO: Color32 = hex(0xe8342e);
const LETTUCE: Color32 = hex(0x6fdc4a);
const ICING: Color32 = hex(0xff7ab8);
const WRAPPER: Color32 = hex(0x3db8ff);

/// A model that is not `fine` has fewer sides and no trimmings.
pub fn model(snack: Snack, fine: bool) -> Model {
    let mut model = Model::coarse(if fine { 0.18 } else { 0.0 });
    match snack {
        Cherry => cherries(&mut model),
        Apple | Orange | Pear => {
            fruit::draw(&mut model, Mat4::from_scale(2.1), snack as usize - Apple as usize);
        }
        Sweet => sweet(&mut model),
        Cookie => cookie(&mut model),
        Chocolate => chocolate(&mut model),
        Donut => donut(&mut model, fine),
        Sandwich => sandwich(&mut model),
        Pizza => pizza(&mut model),
        Burger => burger(&mut model, fine),
    }
    model
}

fn cherries(model: &mut Model) {
    for x in [-0.38, 0.38] {
        model.ball(
            at(x, -0.35 + x * 0.15, 0.0) * Mat4::from_scale(0.42),
            Paint::glossy(hex(0xf0234f)),
        );
        tile(model, &[[x - 0.06, -0.1], [x + 0.06, -0.1], [0.16, 0.8], [0.04, 0.8]], 0.1, LETTUCE);
    }
    tile(model, &[[0.1, 0.75], [0.45, 0.55], [0.75, 0.75], [0.4, 0.92]], 0.12, LEAF);
}

fn sweet(model: &mut Model) {
    let stripe =
        |point: Vec3| Paint::glossy(if point.y.abs() < 0.4 { Color32::WHITE } else { WRAPPER });
    model.painted_ball(stretch(0.58, 0.46, 0.4), stripe);
    for side in [-1.0, 1.0] {
        tile(model, &[[0.4 * side, 0.0], [side, -0.42], [side, 0.42]], 0.0, hex(0x8fd8ff));
    }
}

fn cookie(model: &mut Model) {
    let outline = [[0.85, -0.1], [0.8, 0.1], [0.0, 0.15]];
    model.lathe(Mat4::from_angle_x(Deg(90.0)), &outline, |_| Paint::matte(BREAD));
    for chip in [[-0.4, 0.3], [0.2, 0.45], [0.45, -0.1], [-0.05, 0.0], [-0.3, -0.42], [0.22, -0.5]]
    {
        dot(model, chip, 0.17, 0.13, hex(0x4a2616));
    }
}

fn chocolate(model: &mut Model) {
    let mut slab = |[x, y]: [f32; 2], [w, h]: [f32; 2], z, colour| {
        tile(model, &[[x - w, y - h], [x + w, y - h], [x + w, y + h], [x - w, y + h]], z, colour);
    };
    slab([0.0, 0.0], [0.55, 0.85], 0.0, COCOA);
    for square in [[-0.26, 0.6], [0.26, 0.6], [-0.26, 0.16], [0.26, 0.16]] {
        slab(square, [0.2, 0.17], 0.04, hex(0xa8683c));
    }
    slab([0.0, -0.48], [0.6, 0.42], 0.08, hex(0x9b4dff));
    slab([0.0, -0.1], [0.62, 0.08], 0.1, Color32::WHITE);
}

fn donut(model: &mut Model, fine: bool) {
    let ring = [[0.3, -0.1], [0.9, -0.1], [0.86, 0.14], [0.72, 0.28], [0.44, 0.28], [0.3, 0.1]];
    let paint = |height| Paint::glossy(if height > 0.2 { ICING } else { BREAD });
    model.lathe(Mat4::from_angle_x(Deg(90.0)), &ring, paint);
    for (sprinkle, colour) in
        (0..6_u8).zip([Color32::WHITE, CHEESE, WRAPPER].repeat(2)).filter(|_| fine)
    {
        let (y, x) = (f32::from(sprinkle) / 6.0 * TAU).sin_cos();
        dot(model, [x * 0.58, y * 0.58], 0.3, 0.08, colour);
    }
}

fn sandwich(model: &mut Model) {
    let layers = [(BREAD, 0.95), (LETTUCE, 1.05), (TOMATO, 0.95), (BREAD, 0.95), (CRUMB, 0.78)];
    for (layer, (colour, size)) in (0_u8..).zip(layers) {
        let rise = f32::from(layer.min(3)) * 0.17 - 0.3;
        let corners =
            [[-1.0, -0.4], [1.0, -0.4], [0.0, 0.7]].map(|[x, y]| [x * size, y * size + rise]);
        tile(model, &corners, f32::from(layer) * 0.05, colour);
    }
}

fn pizza(model: &mut Model) {
    tile(model, &[[0.0, -1.0], [0.68, 0.6], [-0.68, 0.6]], 0.0, CHEESE);
    model.rod(Mat4::one(), [-0.62, 0.62].map(|x| vec3(x, 0.66, 0.0)), 0.17, Paint::matte(BREAD));
    for slice in [[-0.25, 0.27], [0.25, 0.17], [-0.02, -0.3]] {
        dot(model, slice, 0.04, 0.18, TOMATO);
    }
}

fn burger(model: &mut Model, fine: bool) {
    let (stack, mut top) = (Mat4::from_angle_x(Deg(25.0)), 0.1);
    model.lathe(stack, &[[0.8, top], [0.72, 0.42], [0.42, 0.66], [0.0, 0.72]], |_| {
        Paint::glossy(BREAD)
    });
    for (radius, thickness, colour) in
        [(0.92, 0.14, LETTUCE), (0.86, 0.1, CHEESE), (0.84, 0.24, COCOA), (0.78, 0.22, BREAD)]
    {
        let outline = [[radius, top - thickness], [radius - 0.04, top], [0.0, top]];
        model.lathe(stack, &outline, |_| Paint::matte(colour));
        top -= thickness;
    }
    for seed in [[-0.3, 0.25], [0.05, 0.4], [0.35, 0.2]].into_iter().filter(|_| fine) {
        dot(model, seed, 0.85, 0.06, CRUMB);
    }
}

/// A flat convex shape that faces the viewer.
fn tile(model: &mut Model, corners: &[[f32; 2]], z: f32, colour: Color32) {
    model.sheet(Mat4::one(), [2, corners.len() - 1], |row, corner| {
        let [x, y] = corners[row * (corner + 1)];
        (vec3(x, y, z), Vec3::unit_z(), Paint::matte(colour).glowing(0.3))
    });
}

fn dot(model: &mut Model, [x, y]: [f32; 2], z: f32, radius: f32, colour: Color32) {
    let angles = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0].map(|sixth: f32| sixth / 6.0 * TAU);
    tile(
        model,
        &angles.map(|angle| [x + radius * angle.cos(), y + radius * angle.sin()]),
        z,
        colour,
    );
}
