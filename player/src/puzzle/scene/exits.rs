//! Exits. They stand a little behind the plane of play, so that a snake passes in front.

use eframe::egui::Color32;
use gullet_engine::pack::ExitShape;
use gullet_engine::puzzle::Cell;
use three_d::{Deg, Mat4, vec3};

use super::{centre, on};
use crate::gfx::{Model, Paint, at, ease, stretch};
use crate::puzzle::palette::{self, hex};

/// It is padlocked, and opens and glows as `open` goes from 0 to 1.
pub fn draw_exit(
    solid: &mut Model,
    glass: &mut Model,
    (cell, shape): (Cell, ExitShape),
    open: f32,
    time: f32,
) {
    let swell = 1.0 + (open * std::f32::consts::PI).sin() * 0.25;
    let place = on(centre(cell)) * at(0.0, 0.0, -0.3) * Mat4::from_scale(swell);
    match shape {
        ExitShape::Tunnel => tunnel(solid, place, open, time),
        ExitShape::Door => door(solid, place, open),
        ExitShape::Beam => beam(solid, glass, place, open, time),
        ExitShape::Tent => tent(solid, place, open),
    }
    padlock(solid, place * at(0.0, -0.05, 0.08) * Mat4::from_scale(1.0 - ease(open * 2.0)));
    let halo = |distance: f32, _| {
        Paint::light(palette::exit_glow(shape)).faded(open * 0.9 * (1.0 - distance).powf(1.3))
    };
    glass.disc(place * at(0.0, 0.0, -0.05) * Mat4::from_scale(0.95), 4, halo);
}

fn tunnel(model: &mut Model, place: Mat4, open: f32, time: f32) {
    let frame = Paint::glossy(hex(0x8d93ab)).toward(palette::GOLD, open).glowing(open * 0.35);
    model.ring(place, 0.41, 0.075, frame);
    model.disc(place * Mat4::from_scale(0.4), 10, |distance, _| {
        let ripple = (distance * 13.0 + time * 5.0).sin() * 0.5 + 0.5;
        let tunnel = Paint::light(hex(0x0b7a4b))
            .toward(palette::EXIT_GLOW, ripple * 0.8)
            .toward(Color32::WHITE, 1.3 - distance * 2.8);
        tunnel.toward(palette::EXIT_DOOR, 1.0 - open)
    });
    flag(model, place * at(0.0, 0.44, 0.0) * Mat4::from_scale(open), time);
}

fn door(model: &mut Model, place: Mat4, open: f32) {
    let (frame, wood) = (Paint::matte(hex(0xf4ead8)), Paint::matte(palette::DOOR));
    for [left, bottom, right] in [[-0.46, -0.5, -0.36], [0.36, -0.5, 0.46], [-0.5, 0.42, 0.5]] {
        model.slab(place, [vec3(left, bottom, -0.08), vec3(right, 0.54, 0.08)], 0.02, frame);
    }
    let light = Paint::light(palette::exit_glow(ExitShape::Door));
    model.slab(place, [vec3(-0.38, -0.5, -0.04), vec3(0.38, 0.44, -0.02)], 0.005, light);
    let leaf = place
        * at(-0.36, 0.0, 0.02)
        * Mat4::from_angle_y(Deg(-78.0 * open))
        * stretch(1.0 - 0.4 * open, 1.0, 1.0);
    model.slab(leaf, [vec3(0.0, -0.5, -0.03), vec3(0.72, 0.42, 0.03)], 0.01, wood);
    for bottom in [-0.4, 0.0] {
        model.slab(
            leaf,
            [vec3(0.12, bottom, -0.04), vec3(0.56, bottom + 0.32, 0.04)],
            0.01,
            wood.toward(palette::INK, 0.25),
        );
    }
    model
        .ball(leaf * at(0.64, -0.05, 0.05) * Mat4::from_scale(0.045), Paint::glossy(palette::GOLD));
}

fn beam(solid: &mut Model, glass: &mut Model, place: Mat4, open: f32, time: f32) {
    let glow = palette::exit_glow(ExitShape::Beam);
    for end in [-0.46, 0.46] {
        solid.ball(
            place * at(0.0, end, 0.0) * stretch(0.46, 0.09, 0.3),
            Paint::glossy(palette::STEEL),
        );
    }
    let column =
        Paint::light(glow).toward(palette::EXIT_DOOR, 0.7 * (1.0 - open)).faded(0.5 + 0.2 * open);
    glass.lathe(place * stretch(1.0, 1.0, 0.2), &[[0.34, -0.42], [0.34, 0.42]], |_| column);
    for ring in 0..3_u8 {
        let height = (time * 0.5 + f32::from(ring) / 3.0).fract() * 0.8 - 0.4;
        let place = place
            * at(0.0, height, 0.0)
            * Mat4::from_angle_x(Deg(78.0))
            * stretch(open, open * 0.6, open);
        solid.ring(place, 0.36, 0.025, Paint::light(Color32::WHITE));
    }
}

fn tent(model: &mut Model, place: Mat4, open: f32) {
    let cloth =
        |stripe: u8| Paint::matte([palette::DANGER, Color32::WHITE][usize::from(stripe % 2)]);
    for stripe in 0..7_u8 {
        let x = (f32::from(stripe) - 3.0) * 0.13;
        model.slab(
            place,
            [vec3(x - 0.07, -0.5, -0.2), vec3(x + 0.07, 0.15, 0.0)],
            0.02,
            cloth(stripe),
        );
        model.rod(
            place,
            [vec3(x * 1.15, 0.16, 0.0), vec3(x * 0.1, 0.52, -0.08)],
            0.075,
            cloth(stripe),
        );
    }
    model.ball(place * at(0.0, 0.62, -0.08) * Mat4::from_scale(0.07), Paint::glossy(palette::GOLD));
    let inside =
        Paint::light(palette::exit_glow(ExitShape::Tent)).toward(palette::EXIT_DOOR, 1.0 - open);
    model.slab(place, [vec3(-0.24, -0.5, -0.1), vec3(0.24, 0.08, 0.02)], 0.05, inside);
}

fn flag(model: &mut Model, foot: Mat4, time: f32) {
    const SQUARE: f32 = 0.1;
    model.rod(
        foot,
        [vec3(0.0, 0.0, 0.0), vec3(0.0, 0.44, 0.0)],
        0.022,
        Paint::glossy(palette::GOLD),
    );
    for (x, y) in (0..4).flat_map(|x| (0..3).map(move |y| (x, y))) {
        let paint = Paint::matte([palette::INK, Color32::WHITE][(x + y) % 2]).glowing(0.6);
        for facing in [1.0, -1.0] {
            model.sheet(foot, [2, 2], |up, along| {
                let [out, height] = [x + along, y + up].map(|steps| steps as f32 * SQUARE);
                let wave = (out * 11.0 - time * 6.0).sin() * out * 0.09;
                (vec3(out, 0.14 + height + wave, wave), vec3(0.0, 0.0, facing), paint)
            });
        }
    }
}

fn padlock(model: &mut Model, place: Mat4) {
    model.ring(place * at(0.0, 0.13, 0.0), 0.1, 0.028, Paint::glossy(palette::STEEL));
    model.slab(
        place,
        [vec3(-0.17, -0.14, -0.09), vec3(0.17, 0.11, 0.07)],
        0.04,
        Paint::glossy(palette::GOLD),
    );
    let ink = Paint::matte(palette::INK);
    model.ball(place * at(0.0, 0.015, 0.07) * stretch(0.04, 0.04, 0.01), ink);
    model.ball(place * at(0.0, -0.04, 0.07) * stretch(0.02, 0.055, 0.01), ink);
}
