//! The parts of each look.

use std::f32::consts::TAU;

use eframe::egui::Color32;
use gullet_engine::puzzle::{Direction, TileLook, TileRow};

use super::{FRONT, Parts, TilePose, toward};
use crate::puzzle::palette::{EXIT_GLOW, GOLD, IRON, hex};

/// From the back of a solid tile to its front.
const DEEP: [f32; 2] = [-0.6, 0.6];
const WHOLE: [f32; 2] = [-0.5, 0.5];
/// Behind any body.
const BACK: f32 = -0.3;

pub(super) fn draw(art: &mut Parts, look: TileLook, row: &TileRow, pose: TilePose) {
    match look {
        TileLook::Bricks => bricks(art),
        TileLook::Platform => platform(art, &row.definition.going),
        TileLook::Bridge => bridge(art),
        TileLook::Dirt => dirt(art),
        TileLook::Cloud => cloud(art),
        TileLook::Rubble => rubble(art),
        TileLook::Gate => gate(art),
        TileLook::Door => door(art, pose.open),
        TileLook::Plate => plate(art, pose.pressed),
        TileLook::Goal => goal(art, pose.pressed),
        TileLook::Key => key(art),
        TileLook::Vine => vine(art),
        TileLook::Net => net(art),
        TileLook::Mushroom => mushroom(art),
        TileLook::Fire => fire(art),
        TileLook::Ring => ring(art),
    }
}

fn bricks(art: &mut Parts) {
    art.slab([-0.48, 0.48], [-0.48, 0.48], [-0.56, 0.56], art.shade(-0.55));
    let courses: [&[f32]; 3] = [&[-0.5, 0.0, 0.5], &[-0.5, -0.25, 0.25, 0.5], &[-0.5, 0.0, 0.5]];
    for (course, joints) in (0_u8..).zip(courses) {
        let y = f32::from(course) / 3.0 - 0.5;
        for (brick, [left, right]) in (course..).zip(joints.array_windows()) {
            let colour = art.shade(f32::from(brick % 2) * 0.12);
            art.slab([left + 0.015, right - 0.015], [y + 0.015, y + 0.32], DEEP, colour);
        }
    }
}

fn platform(art: &mut Parts, going: &[Direction]) {
    for &way in if going.is_empty() { &[Direction::Down] } else { going } {
        let mut bar = |ahead: [f32; 2], aside: [f32; 2], shade: f32| {
            let [a, b] = [0, 1].map(|end| toward(way, ahead[end], aside[end]));
            let [x, y] = [0, 1].map(|axis| [a[axis].min(b[axis]), a[axis].max(b[axis])]);
            art.slab(x, y, [-0.6 + shade * 0.2, 0.6 - shade * 0.2], art.shade(shade));
        };
        bar([-0.4, -0.24], [-0.46, -0.35], 0.35);
        bar([-0.4, -0.24], [0.35, 0.46], 0.35);
        bar([-0.5, -0.34], WHOLE, 0.0);
    }
}

fn bridge(art: &mut Parts) {
    for ends in [
        [[-0.46, 0.26], [0.0, -0.36]],
        [[0.46, 0.26], [0.0, -0.36]],
        [[-0.47, -0.36], [0.47, -0.36]],
    ] {
        art.rod(ends, BACK, 0.05, art.shade(0.35));
    }
    for board in 0..3_u8 {
        let x = f32::from(board) / 3.0 - 0.5;
        art.slab([x + 0.008, x + 0.325], [0.28, 0.5], DEEP, art.shade(f32::from(board % 2) * 0.15));
    }
}

fn dirt(art: &mut Parts) {
    art.slab([-0.47, 0.47], [-0.49, 0.47], WHOLE, art.colour);
    let lumps = [
        [-0.24, 0.24, 0.13, -0.25],
        [0.22, 0.14, 0.1, 0.3],
        [-0.08, -0.1, 0.07, 0.4],
        [0.22, -0.27, 0.12, -0.2],
        [-0.29, -0.29, 0.08, 0.3],
    ];
    for [x, y, size, shade] in lumps {
        art.ball([x, y, 0.5], [size, size * 0.8, 0.06], art.shade(shade));
    }
}

fn cloud(art: &mut Parts) {
    let puffs = [
        [-0.24, -0.14, 0.26, 0.12],
        [0.24, -0.16, 0.26, 0.12],
        [-0.2, 0.2, 0.28, 0.0],
        [0.2, 0.22, 0.28, 0.0],
        [0.0, -0.02, 0.3, 0.0],
    ];
    for [x, y, size, shade] in puffs {
        art.ball([x, y, -shade], [size, size, size * 1.5], art.shade(shade)).glow = 0.35;
    }
}

fn rubble(art: &mut Parts) {
    art.slab([-0.43, 0.43], [-0.4, 0.44], [-0.48, 0.48], art.shade(0.7));
    let pieces = [
        ([-0.49, -0.12], [0.1, 0.5], 0.0),
        ([-0.07, 0.49], [0.2, 0.5], 0.1),
        ([-0.07, 0.2], [-0.16, 0.15], -0.15),
        ([0.25, 0.48], [-0.2, 0.15], 0.2),
        ([-0.47, -0.12], [-0.44, 0.05], 0.2),
        ([-0.07, 0.44], [-0.47, -0.24], 0.05),
    ];
    for (x, y, shade) in pieces {
        art.slab(x, y, [-0.58 + shade * 0.2, 0.58 - shade * 0.2], art.shade(shade));
    }
}

/// Two posts and a beam.
fn frame(art: &mut Parts) {
    for z in [[-0.6, -0.46], [0.46, 0.6]] {
        art.slab([-0.5, -0.39], WHOLE, z, art.shade(0.3));
        art.slab([0.39, 0.5], WHOLE, z, art.shade(0.3));
        art.slab(WHOLE, [0.33, 0.5], [z[0] - 0.01, z[1] + 0.01], art.colour);
    }
}

fn gate(art: &mut Parts) {
    for x in [-0.24, 0.0, 0.24] {
        art.drop([x, 0.3, 0.53], 0.07, -0.24, IRON);
    }
    frame(art);
}

/// The panel rolls up into the beam.
fn door(art: &mut Parts, open: f32) {
    let slat = 0.29 * (1.0 - open);
    for top in (0..3_u8).map(|it| 0.37 - f32::from(it) * slat).filter(|_| slat > 0.02) {
        art.slab([-0.42, 0.42], [top - slat * 0.97, top], [-0.52, 0.52], art.shade(0.08));
    }
    if open < 0.5 {
        for x in [-0.2, 0.2] {
            art.rod([[x, 0.33], [x, 0.42 - 2.9 * slat]], 0.53, 0.035, art.shade(0.45));
        }
    }
    frame(art);
}

fn plate(art: &mut Parts, pressed: f32) {
    let top = -0.22 - 0.14 * pressed;
    art.slab([-0.37, 0.37], [-0.5, top], [-0.52, 0.56], art.shade(-0.35 * pressed)).glow =
        0.2 + 0.7 * pressed;
    art.slab([-0.48, 0.48], [-0.52, -0.39], DEEP, IRON.lerp_to_gamma(art.colour, pressed)).glow =
        0.6 * pressed;
}

/// Its corners close up into a green frame once it has what it waits for.
fn goal(art: &mut Parts, pressed: f32) {
    let (colour, arm) = (art.colour.lerp_to_gamma(EXIT_GLOW, pressed), 0.21 * (1.0 - pressed));
    art.ring([0.0, 0.0, BACK], 0.16, 0.04, colour).glow = 0.6;
    for (way, side) in Direction::ALL.into_iter().flat_map(|way| [(way, -1.0), (way, 1.0)]) {
        let ends = [0.43, arm].map(|aside| toward(way, 0.43, aside * side));
        art.rod(ends, FRONT - 0.1, 0.05, colour).glow = 0.6;
    }
}

fn key(art: &mut Parts) {
    for ends in
        [[[-0.08, 0.05], [0.36, 0.05]], [[0.34, 0.05], [0.34, -0.15]], [[0.17, 0.05], [0.17, -0.1]]]
    {
        art.rod(ends, 0.0, 0.06, art.colour).glow = 0.4;
    }
    art.ring([-0.23, 0.05, 0.0], 0.16, 0.065, art.colour).glow = 0.4;
}

fn vine(art: &mut Parts) {
    let stem = [[0.0, 0.5], [0.08, 0.25], [-0.08, -0.25], [0.0, -0.5]];
    for &ends in stem.array_windows() {
        art.rod(ends, BACK, 0.055, art.shade(0.3));
    }
    for [x, y, shade] in
        [[0.27, 0.33, 0.0], [-0.2, 0.13, -0.2], [0.2, -0.11, -0.2], [-0.27, -0.33, 0.0]]
    {
        art.ball([x, y, BACK + 0.05], [0.19, 0.1, 0.05], art.shade(shade)).glow = 0.2;
    }
}

fn net(art: &mut Parts) {
    for (offset, flip) in [-0.5_f32, 0.0, 0.5].into_iter().flat_map(|it| [(it, 1.0), (it, -1.0)]) {
        let [left, right] = [(-0.48 - offset).max(-0.48), (0.48 - offset).min(0.48)];
        let ends = [left, right].map(|x| [x * flip, x + offset]);
        art.rod(ends, 0.5, 0.024, art.colour).glow = 0.3;
    }
    for y in [-0.47, 0.47] {
        art.slab(WHOLE, [y - 0.035, y + 0.035], DEEP, art.shade(0.4));
    }
}

fn mushroom(art: &mut Parts) {
    let cream = hex(0xf7ecd4);
    art.ball([0.0, -0.16, 0.0], [0.14, 0.24, 0.14], cream);
    art.ball([0.0, 0.13, 0.0], [0.38, 0.24, 0.34], art.colour).glow = 0.2;
    for [x, y, z, size] in
        [[-0.19, 0.14, 0.28, 0.06], [0.02, 0.24, 0.29, 0.07], [0.2, 0.1, 0.28, 0.05]]
    {
        art.ball([x, y, z], [size, size, 0.04], cream);
    }
}

fn fire(art: &mut Parts) {
    for [x, z, radius, height] in
        [[-0.29, 0.0, 0.18, 0.55], [0.29, 0.0, 0.18, 0.62], [0.0, 0.15, 0.22, 0.8]]
    {
        art.drop([x, radius - 0.46, z], radius, height, art.colour).glow = 0.9;
        let core = art.colour.lerp_to_gamma(GOLD, 0.85);
        art.drop([x, radius - 0.48, z + radius * 0.7], radius * 0.55, height * 0.5, core).glow =
            1.0;
    }
    art.slab(WHOLE, [-0.5, -0.4], DEEP, IRON);
}

fn ring(art: &mut Parts) {
    art.ball([0.0, 0.0, BACK], [0.38, 0.38, 0.02], art.shade(0.8)).glow = 1.0;
    art.ring([0.0, 0.0, BACK], 0.4, 0.06, art.colour).glow = 0.7;
    art.ring([0.0, 0.0, BACK], 0.19, 0.03, art.shade(-0.4)).glow = 1.0;
    for (y, x) in (0..6_u8).map(|mote| (f32::from(mote) * TAU / 6.0).sin_cos()) {
        art.ball([x * 0.4, y * 0.4, BACK + 0.05], [0.06; 3], Color32::WHITE).glow = 1.0;
    }
}
