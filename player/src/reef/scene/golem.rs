//! The Head of the Stone Golem, one unit high.

use three_d::{Deg, Mat4, One, vec3};

use super::glow::glow_disc;
use crate::gfx::{Model, Paint, at, hex, stretch};

const EYES: [f32; 2] = [-0.15, 0.15];
const EYE_HEIGHT: f32 = 0.585;
const FACE: f32 = 0.24;

pub fn head() -> Model {
    let (mut model, one) = (Model::default(), Mat4::one());
    let (stone, dark, moss) =
        (Paint::matte(hex(0xc2b49a)), Paint::matte(hex(0x2c2a3e)), Paint::matte(hex(0x4cc452)));
    let mut block = |place, [x, y, z]: [f32; 3], [width, height, depth]: [f32; 3], paint| {
        let corners =
            [vec3(x - width, y - height, z - depth), vec3(x + width, y + height, z + depth)];
        model.slab(place, corners, width.min(height).min(depth) * 0.4, paint);
    };
    block(one, [0.0, 0.5, 0.0], [0.32, 0.4, FACE], stone);
    block(one, [0.0, 0.14, 0.03], [0.36, 0.15, FACE + 0.03], stone.toward(hex(0x8a8070), 0.4));
    block(one, [0.0, 0.32, FACE], [0.19, 0.012, 0.035], dark);
    block(one, [0.0, 0.355, FACE], [0.21, 0.026, 0.055], stone);
    for (x, side) in EYES.into_iter().zip([-1.0, 1.0]) {
        block(one, [x, EYE_HEIGHT, FACE - 0.015], [0.085, 0.05, 0.025], dark);
        block(
            at(x, 0.69, FACE) * Mat4::from_angle_z(Deg(-5.0 * side)),
            [0.0; 3],
            [0.165, 0.045, 0.07],
            stone.toward(hex(0xffffff), 0.15),
        );
        block(one, [side * 0.36, 0.52, 0.0], [0.055, 0.14, 0.08], stone);
        block(one, [side * 0.21, 0.92, 0.05], [0.075, 0.06, 0.16], stone);
    }
    block(one, [0.0, 0.94, 0.06], [0.085, 0.085, 0.17], stone);
    let (bridge, tip) = (vec3(0.0, 0.68, FACE + 0.04), vec3(0.0, 0.45, FACE + 0.15));
    for side in [-1.0, 1.0] {
        model.fan(
            one,
            &[bridge, tip, vec3(side * 0.09, 0.42, FACE), vec3(side * 0.03, 0.68, FACE)],
            stone,
        );
    }
    model.fan(
        one,
        &[tip, vec3(-0.09, 0.42, FACE), vec3(0.09, 0.42, FACE)],
        stone.toward(dark.colour, 0.5),
    );
    let crack = [[0.2, 0.88], [0.17, 0.81], [0.22, 0.75], [0.19, 0.81]];
    model.blade(at(0.0, 0.0, FACE + 0.004), &crack, dark);
    for (x, y, size) in [
        (-0.25, 0.87, 0.12),
        (-0.31, 0.78, 0.07),
        (0.3, 0.27, 0.1),
        (-0.3, 0.05, 0.13),
        (0.12, 0.02, 0.09),
    ] {
        model.lump(at(x, y, 0.2) * stretch(size, size * 0.6, size), 0.4, |_| moss);
    }
    model
}

/// The light in its eyes, which is placed as the head is.
pub fn gaze() -> Model {
    let mut model = Model::default();
    for x in EYES {
        let place = at(x, EYE_HEIGHT, FACE + 0.02);
        glow_disc(
            &mut model,
            place * stretch(0.075, 0.042, 1.0),
            hex(0xeaffff),
            &[(0.0, 1.0), (1.0, 1.0)],
        );
        glow_disc(
            &mut model,
            place * at(0.0, 0.045, 0.16) * stretch(0.22, 0.17, 1.0),
            hex(0x3cfff0),
            &[(0.0, 0.7), (0.4, 0.35), (1.0, 0.0)],
        );
    }
    model
}
