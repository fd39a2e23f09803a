//! Exits and portals. Both stand a little behind the plane of play, so that a snake passes in front.

use eframe::egui::Color32;
use gullet_engine::puzzle::Cell;
use three_d::{Deg, Mat4, Rad, vec3};

use super::{centre, on};
use crate::gfx::{Model, Paint, at, ease, stretch};
use crate::puzzle::palette::{self, hex};

/// A padlocked door that turns into a shining whirl as `open` goes from 0 to 1.
pub fn draw_exit(solid: &mut Model, glass: &mut Model, cell: Cell, open: f32, time: f32) {
    let swell = 1.0 + (open * std::f32::consts::PI).sin() * 0.25;
    let place = on(centre(cell)) * at(0.0, 0.0, -0.3) * Mat4::from_scale(swell);
    let frame = Paint::glossy(hex(0x8d93ab)).toward(palette::GOLD, open).glowing(open * 0.35);
    solid.ring(place, 0.41, 0.075, frame);
    solid.disc(place * Mat4::from_scale(0.4), 7, |distance, angle| {
        let whirl = (angle * 3.0 + distance * 7.0 + time * 5.0).sin() * 0.5 + 0.5;
        let bright = Paint::light(hex(0xff7a1f))
            .toward(hex(0xffe36b), whirl)
            .toward(Color32::WHITE, 1.15 - distance * 1.9);
        bright.toward(palette::EXIT_DOOR, 1.0 - open)
    });
    padlock(solid, place * at(0.0, -0.05, 0.03) * Mat4::from_scale(1.0 - ease(open * 2.0)));

    for ray in 0..10_u8 {
        let turn = Mat4::from_angle_z(Deg(f32::from(ray) * 36.0 + time * 20.0));
        let length = open * (1.0 + 0.2 * (time * 4.0 + f32::from(ray % 2) * 3.1).sin());
        let ray = place * turn * at(0.0, 0.47, 0.0) * stretch(open, length, open);
        solid.lathe(ray, &[[0.07, 0.0], [0.0, 0.19]], |_| Paint::matte(palette::GOLD).glowing(0.8));
    }
    let halo =
        |distance: f32, _| Paint::light(hex(0xfff2b8)).faded(open * (1.0 - distance).powf(1.5));
    glass.disc(place * at(0.0, 0.0, -0.05) * Mat4::from_scale(1.25), 4, halo);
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

pub fn draw_portal(solid: &mut Model, glass: &mut Model, cell: Cell, time: f32) {
    let place = on(centre(cell)) * at(0.0, 0.0, -0.25);
    glass.disc(place * Mat4::from_scale(0.52), 7, |distance, angle| {
        let whirl = (angle * 2.0 - distance * 9.0 - time * 4.0).sin() * 0.5 + 0.5;
        let paint =
            Paint::light(palette::PORTAL).toward(palette::PORTAL_GLOW, whirl * whirl * distance);
        paint.toward(hex(0x1c0b45), 1.0 - distance * 1.7).faded(((1.0 - distance) * 7.0).min(0.95))
    });
    for mote in 0..6_u8 {
        let turn =
            Mat4::from_angle_z(Rad(f32::from(mote) * std::f32::consts::TAU / 6.0 - time * 1.6));
        let colour = [palette::PORTAL_GLOW, palette::PORTAL][usize::from(mote % 2)];
        solid.ball(
            place * turn * at(0.0, 0.47, 0.03) * stretch(0.13, 0.045, 0.045),
            Paint::glossy(colour).glowing(0.6),
        );
    }
}
