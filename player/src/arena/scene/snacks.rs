//! The models of food. Each fits a circle of radius 1, and stands upright on the screen.

use eframe::egui::Color32;
use gullet_engine::arena::Snack::{self, *};
use three_d::{Deg, Mat4, One, Vec2, Vec3, vec2, vec3};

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

/// A model that is not `fine` has fewer sides and no trimmings.
pub fn model(snack: Snack, fine: bool) -> Model {
    let mut model = Model::coarse(if fine { 0.18 } else { 0.0 });
    let (plate, matte, glossy) = (&mut model, Paint::matte, Paint::glossy);
    let dots =
        |plate: &mut Model, points: &[[f32; 2]], z: f32, radius: f32, colours: &[Color32]| {
            for (&[x, y], &colour) in
                points.iter().zip(colours.iter().cycle()).filter(|_| fine || radius > 0.1)
            {
                let corner = |step: u8| {
                    vec2(x, y)
                        + radius * Vec2::from(<[f32; 2]>::from((f32::from(step) * 1.047).sin_cos()))
                };
                tile(plate, &[0, 5, 4, 3, 2, 1].map(corner), z, colour);
            }
        };
    match snack {
        Cherry => {
            for x in [-0.38, 0.38] {
                plate.ball(
                    at(x, -0.35 + x * 0.15, 0.0) * Mat4::from_scale(0.42),
                    glossy(hex(0xf0234f)),
                );
                tile(
                    plate,
                    &[vec2(x - 0.06, -0.1), vec2(x + 0.06, -0.1), vec2(0.16, 0.8), vec2(0.04, 0.8)],
                    0.1,
                    LETTUCE,
                );
            }
            tile(
                plate,
                &[vec2(0.1, 0.75), vec2(0.45, 0.55), vec2(0.75, 0.75), vec2(0.4, 0.92)],
                0.12,
                LEAF,
            );
        }
        Apple | Orange | Pear => {
            fruit::draw(plate, Mat4::from_scale(2.1), snack as usize - Apple as usize);
        }
        Sweet => {
            plate.painted_ball(stretch(0.58, 0.46, 0.4), |point| {
                glossy(if point.y.abs() < 0.4 { Color32::WHITE } else { hex(0x3db8ff) })
            });
            for side in [-1.0, 1.0] {
                tile(
                    plate,
                    &[vec2(0.4, 0.0) * side, vec2(1.0, -0.42) * side, vec2(1.0, 0.42) * side],
                    0.0,
                    hex(0x8fd8ff),
                );
            }
        }
        Cookie => {
            plate.lathe(
                Mat4::from_angle_x(Deg(90.0)),
                &[[0.85, -0.1], [0.8, 0.1], [0.0, 0.15]],
                |_| matte(BREAD),
            );
            dots(
                plate,
                &[
                    [-0.4, 0.3],
                    [0.2, 0.45],
                    [0.45, -0.1],
                    [-0.05, -0.02],
                    [-0.3, -0.42],
                    [0.22, -0.5],
                ],
                0.17,
                0.13,
                &[hex(0x4a2616)],
            );
        }
        Chocolate => {
            let square = |x: f32, y: f32, w: f32, h: f32| {
                [[-w, -h], [w, -h], [w, h], [-w, h]].map(|[dx, dy]| vec2(x + dx, y + dy))
            };
            tile(plate, &square(0.0, 0.0, 0.55, 0.85), 0.0, COCOA);
            for [x, y] in [[-0.26, 0.6], [0.26, 0.6], [-0.26, 0.16], [0.26, 0.16]] {
                tile(plate, &square(x, y, 0.2, 0.17), 0.04, hex(0xa8683c));
            }
            tile(plate, &square(0.0, -0.48, 0.6, 0.42), 0.08, hex(0x9b4dff));
            tile(plate, &square(0.0, -0.1, 0.62, 0.08), 0.1, Color32::WHITE);
        }
        Donut => {
            let ring =
                [[0.3, -0.1], [0.9, -0.1], [0.86, 0.14], [0.72, 0.28], [0.44, 0.28], [0.3, 0.1]];
            plate.lathe(Mat4::from_angle_x(Deg(90.0)), &ring, |height| {
                glossy(if height > 0.2 { ICING } else { BREAD })
            });
            dots(
                plate,
                &[
                    [0.58, 0.1],
                    [0.25, 0.52],
                    [-0.3, 0.5],
                    [-0.58, 0.0],
                    [-0.28, -0.5],
                    [0.32, -0.48],
                ],
                0.3,
                0.08,
                &[Color32::WHITE, CHEESE, hex(0x3db8ff)],
            );
        }
        Sandwich => {
            for (layer, (colour, size)) in (0_u8..).zip([
                (BREAD, 0.95),
                (LETTUCE, 1.05),
                (TOMATO, 0.95),
                (BREAD, 0.95),
                (CRUMB, 0.78),
            ]) {
                let rise = f32::from(layer.min(3)) * 0.17 - 0.3;
                let corners = [[-1.0, -0.4], [1.0, -0.4], [0.0, 0.7]]
                    .map(|[x, y]| vec2(x, y) * size + vec2(0.0, rise));
                tile(plate, &corners, f32::from(layer) * 0.05, colour);
            }
        }
        Pizza => {
            tile(plate, &[vec2(0.0, -1.0), vec2(0.68, 0.6), vec2(-0.68, 0.6)], 0.0, CHEESE);
            plate.rod(
                Mat4::one(),
                [vec3(-0.62, 0.66, 0.0), vec3(0.62, 0.66, 0.0)],
                0.17,
                matte(BREAD),
            );
            dots(plate, &[[-0.25, 0.27], [0.25, 0.17], [-0.02, -0.3]], 0.04, 0.18, &[TOMATO]);
        }
        Burger => {
            let stack = Mat4::from_angle_x(Deg(25.0));
            plate.lathe(stack, &[[0.8, 0.1], [0.72, 0.42], [0.42, 0.66], [0.0, 0.72]], |_| {
                glossy(BREAD)
            });
            for (radius, top, bottom, colour) in [
                (0.92, 0.1, -0.04, LETTUCE),
                (0.86, -0.04, -0.14, CHEESE),
                (0.84, -0.14, -0.38, COCOA),
                (0.78, -0.38, -0.6, BREAD),
            ] {
                plate.lathe(stack, &[[radius, bottom], [radius - 0.04, top], [0.0, top]], |_| {
                    matte(colour)
                });
            }
            dots(plate, &[[-0.3, 0.25], [0.05, 0.4], [0.35, 0.2]], 0.85, 0.06, &[CRUMB]);
        }
    }
    model
}

/// A flat convex shape that faces the viewer.
fn tile(model: &mut Model, corners: &[Vec2], z: f32, colour: Color32) {
    model.sheet(Mat4::one(), [2, corners.len() - 1], |row, corner| {
        (corners[row * (corner + 1)].extend(z), Vec3::unit_z(), Paint::matte(colour).glowing(0.3))
    });
}
