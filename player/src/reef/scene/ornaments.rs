//! The models of what the shop sells. Each stands on y = 0, at its size in units.

use std::f32::consts::TAU;

use eframe::egui::Color32;
use gullet_engine::reef::Ornament;
use three_d::{Deg, Mat4, One, vec3};

use crate::gfx::{Model, Paint, at, hex, noise, stretch};

fn matte(colour: u32) -> Paint {
    Paint::matte(hex(colour))
}

fn turn(degrees: f32) -> Mat4 {
    Mat4::from_angle_z(Deg(degrees))
}

/// `count` numbers, evenly from -1 to 1, each with a steady random one from 0 to 1.
fn spread(count: u8) -> impl Iterator<Item = (f32, f32)> {
    (0..count).map(move |index| {
        (f32::from(index) / f32::from(count - 1) * 2.0 - 1.0, noise(index, count, 5))
    })
}

pub fn model(item: Ornament) -> Model {
    let (mut model, one) = (Model::default(), Mat4::one());
    match item {
        Ornament::Seagrass => spread(11).for_each(|(x, random)| {
            let (height, place) =
                (1.3 + 1.3 * random, at(x * 0.8, 0.0, random - 0.5) * turn(-x * 16.0));
            let blade = [
                [-0.1, 0.0],
                [0.1, 0.0],
                [0.14, height * 0.55],
                [x * 0.2, height],
                [-0.08, height * 0.5],
            ];
            model.blade(place, &blade, matte(0x18b84a).toward(hex(0xa6f03c), random));
        }),
        Ornament::Kelp => kelp(&mut model, one),
        Ornament::Staghorn => branch(&mut model, one, 4, [matte(0xff6428), matte(0xffc078)]),
        Ornament::Anemone => anemone(&mut model),
        Ornament::Fan => spread(9).for_each(|(x, random)| {
            let (place, reach) =
                (at(0.0, 0.1, random * 0.1) * turn(x * 56.0), 2.3 + 0.4 * random - x.abs() * 0.4);
            model.blade(
                place,
                &[[0.0, 0.0], [0.3, reach * 0.85], [0.0, reach], [-0.3, reach * 0.85]],
                matte(0x9a3df0).toward(hex(0xf07aff), random),
            );
            model.blade(
                place * at(0.0, 0.0, 0.12),
                &[[-0.05, 0.0], [0.05, 0.0], [0.0, reach * 0.9]],
                matte(0x5c1aa8),
            );
        }),
        Ornament::Sponge => spread(4).for_each(|(x, random)| {
            let height = 2.2 - x.abs() * 0.9 + 0.5 * random;
            let tube = [
                [0.0, 0.0, 0.2],
                [0.0, height * 0.6, 0.34],
                [0.0, height, 0.38],
                [0.0, height + 0.04, 0.27],
                [0.0, height + 0.05, 0.0],
            ];
            model.stalk(at(x * 0.55, 0.0, random * 0.6) * turn(-x * 14.0), &tube, 6, |part| {
                matte([0xf5a818, 0xffd428, 0xfff090, 0x8a4a10][part])
            });
        }),
        Ornament::Clam => clam(&mut model),
        Ornament::Amphora => amphora(&mut model),
        Ornament::Chest => chest(&mut model),
        Ornament::Starfish => (0..5_u8).for_each(|arm| {
            let place = at(0.0, 0.4, 0.0)
                * Mat4::from_angle_x(Deg(-50.0))
                * turn(f32::from(arm) * 72.0 + 10.0);
            for side in [1.0, -1.0] {
                model.fan(
                    place,
                    &[vec3(0.0, 0.0, 0.22), vec3(side * 0.2, 0.27, 0.0), vec3(0.0, 0.8, 0.0)],
                    matte(0xff4a3c).toward(hex(0xffa040), side * 0.5),
                );
            }
        }),
        Ornament::Crab => crab(&mut model),
        Ornament::Jellyfish => jellyfish(&mut model),
        Ornament::Turtle => turtle(&mut model),
    }
    model
}

pub fn kelp(model: &mut Model, place: Mat4) {
    let spine: [[f32; 3]; 10] =
        std::array::from_fn(|step| [(step as f32 * 1.1).sin() * 0.18, step as f32 * 0.95, 0.07]);
    model.stalk(place, &spine, 3, |_| matte(0x1c8038));
    for (step, [x, y, _]) in spine.into_iter().enumerate().skip(1) {
        for side in [1.0, -1.0] {
            let leaf = place
                * at(x, y - side * 0.2, 0.05 * side)
                * turn(side * (48.0 - step as f32 * 3.0));
            model.blade(
                leaf,
                &[[0.0, 0.0], [0.24, 0.55], [0.05, 1.35], [-0.2, 0.6]],
                matte(0x1fa845).toward(hex(0xa8e038), step as f32 / 11.0 + side * 0.1),
            );
        }
    }
}

/// Coral with this many levels of branches. The paints are for its wood and its tips.
pub fn branch(model: &mut Model, place: Mat4, forks: u8, paints: [Paint; 2]) {
    let tip = if forks == 1 { 0.05 } else { 0.15 };
    model.stalk(place, &[[0.0, -0.1, 0.21], [0.0, 1.0, tip]], 4, |_| {
        paints[usize::from(forks == 1)]
    });
    for (angle, size, height) in
        [(32.0, 0.78, 0.95), (-38.0, 0.74, 0.7)].into_iter().filter(|_| forks > 1)
    {
        let twist = Mat4::from_angle_y(Deg(if forks.is_multiple_of(2) { 160.0 } else { 20.0 }));
        branch(
            model,
            place * at(0.0, height, 0.0) * turn(angle) * twist * Mat4::from_scale(size),
            forks - 1,
            paints,
        );
    }
}

fn clam(model: &mut Model) {
    for (tilt, colour) in [(78.0, 0xb070e8), (-14.0, 0xffb8e0)] {
        let point = |ring: usize, rib: usize| {
            let ((across, up), out) = (
                ((rib as f32 / 10.0 - 0.5) * TAU * 0.42).sin_cos(),
                [0.0, 1.0, 1.6 + (rib % 2) as f32 * 0.14][ring],
            );
            vec3(
                across * out * 0.85,
                up * out,
                [0.0, 0.25, 0.0][ring] * f32::signum(tilt) + (rib % 2) as f32 * 0.08,
            )
        };
        model.flat_faces(
            at(0.0, 0.2, -0.6) * Mat4::from_angle_x(Deg(tilt)),
            [2, 10],
            point,
            |_, _| matte(colour),
        );
    }
    model.lump(at(0.0, 0.62, 0.3) * Mat4::from_scale(0.36), 0.0, |_| {
        Paint::matte(Color32::WHITE).glowing(0.5)
    });
}

fn chest(model: &mut Model) {
    let (place, wood, gold) =
        (Mat4::from_angle_y(Deg(-22.0)), matte(0x9a5228), matte(0xffcc28).glowing(0.25));
    for (part, height) in [
        (place, 1.0),
        (place * at(0.0, 1.0, -0.65) * Mat4::from_angle_x(Deg(-70.0)) * at(0.0, 0.0, 0.65), 0.45),
    ] {
        model.slab(part, [vec3(-1.1, 0.0, -0.65), vec3(1.1, height, 0.65)], 0.08, wood);
        for x in [-0.8, 0.8] {
            model.slab(
                part,
                [vec3(x - 0.1, -0.03, -0.7), vec3(x + 0.1, height + 0.04, 0.7)],
                0.03,
                gold,
            );
        }
    }
    model.lump(place * at(0.0, 1.0, 0.05) * stretch(0.95, 0.42, 0.55), 0.3, |_| gold);
    model.lump(at(0.9, 0.0, 1.2) * stretch(0.6, 0.22, 0.4), 0.3, |_| gold);
}

fn crab(model: &mut Model) {
    let shell = matte(0xf5482c);
    model.lump(at(0.0, 0.45, 0.0) * stretch(0.6, 0.32, 0.42), 0.05, |_| shell);
    for side in [stretch(1.0, 1.0, 1.0), stretch(-1.0, 1.0, 1.0)] {
        for (out, _) in spread(3) {
            model.stalk(
                side * at(0.0, 0.0, out * 0.2),
                &[[0.4, 0.4, 0.06], [0.8 + out * 0.12, 0.42, 0.05], [0.9 + out * 0.2, 0.0, 0.01]],
                3,
                |_| shell,
            );
        }
        model.stalk(
            side * at(0.0, 0.0, 0.3),
            &[[0.4, 0.5, 0.07], [0.72, 0.75, 0.07], [0.78, 0.95, 0.22], [0.62, 1.3, 0.0]],
            4,
            |_| shell.toward(Color32::WHITE, 0.15),
        );
        model.lump(side * at(0.18, 0.85, 0.25) * Mat4::from_scale(0.12), 0.0, |_| matte(0xffffff));
        model.lump(side * at(0.17, 0.87, 0.35) * Mat4::from_scale(0.06), 0.0, |_| matte(0x14122b));
    }
}

fn turtle(model: &mut Model) {
    let skin = matte(0x8fd86a);
    model.lump(stretch(1.35, 0.68, 1.0), 0.1, |band| {
        matte([0x9a6a2a, 0x5f8f30, 0x9a6a2a, 0xf0dc98, 0xf0dc98][band])
    });
    model.stalk(
        Mat4::one(),
        &[
            [1.0, -0.1, 0.24],
            [1.5, 0.05, 0.22],
            [1.85, 0.15, 0.33],
            [2.25, 0.1, 0.16],
            [2.3, 0.1, 0.0],
        ],
        6,
        |_| skin,
    );
    for side in [1.0, -1.0] {
        model.lump(at(1.95, 0.27, side * 0.26) * Mat4::from_scale(0.075), 0.0, |_| matte(0x14122b));
        for (x, size) in [(0.7, 1.0), (-0.9, 0.55)] {
            let flipper = [
                vec3(0.25, 0.0, 0.0),
                vec3(0.15, -0.55, 0.4),
                vec3(-0.9, -0.95, 0.7),
                vec3(-0.3, -0.05, 0.1),
            ];
            model.fan(at(x, -0.15, side * 0.8) * stretch(size, size, size * side), &flipper, skin);
        }
    }
}

fn anemone(model: &mut Model) {
    model.stalk(Mat4::one(), &[[0.0, 0.0, 0.6], [0.0, 0.4, 0.42], [0.0, 0.7, 0.6]], 6, |_| {
        matte(0xc42a7a)
    });
    for (x, random) in spread(13) {
        let arm = [
            [0.0, 0.0, 0.13],
            [x * 0.15, 0.6, 0.11],
            [-x * 0.1, 1.0 + 0.3 * random, 0.1],
            [-x * 0.1, 1.2 + 0.3 * random, 0.0],
        ];
        model.stalk(at(x * 0.45, 0.6, random * 0.7 - 0.3) * turn(-x * 62.0), &arm, 4, |part| {
            matte([0xff5fa8, 0xff8fc4, 0xffffff][part])
        });
    }
}

fn amphora(model: &mut Model) {
    let jar = [
        [0.0, 0.0, 0.25],
        [0.0, 0.7, 0.68],
        [0.0, 1.0, 0.74],
        [0.0, 1.25, 0.7],
        [0.0, 1.7, 0.28],
        [0.0, 2.1, 0.26],
        [0.0, 2.25, 0.42],
        [0.0, 2.26, 0.0],
    ];
    for place in [turn(8.0), at(0.7, 0.35, 1.0) * turn(-72.0) * Mat4::from_scale(0.7)] {
        model.stalk(place, &jar, 7, |part| {
            matte(if part == 2 || part == 6 { 0x3a2038 } else { 0xe0703a })
        });
        for side in [1.0, -1.0] {
            model.stalk(
                place,
                &[[side * 0.25, 2.0, 0.06], [side * 0.65, 1.9, 0.06], [side * 0.6, 1.35, 0.06]],
                3,
                |_| matte(0xe0703a),
            );
        }
    }
}

fn jellyfish(model: &mut Model) {
    let bell =
        [[0.0, -0.1, 0.75], [0.0, 0.1, 0.85], [0.0, 0.55, 0.68], [0.0, 0.85, 0.3], [0.0, 0.9, 0.0]];
    model.stalk(Mat4::one(), &bell, 8, |part| matte(if part == 0 { 0xffffff } else { 0xf2a0ff }));
    for (x, random) in spread(5) {
        let arm = [0.0, 1.0, 2.0, 3.0].map(|step: f32| {
            [
                x * 0.5 + (step * 2.0 + x * 5.0).sin() * 0.1,
                -step * (0.45 + 0.25 * random),
                0.07 - step * 0.018,
            ]
        });
        model.stalk(Mat4::one(), &arm, 3, |_| matte(0xffd0f8));
    }
}
