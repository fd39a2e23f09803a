//! Exits and portals. Both stand a little behind the plane of play, so that a snake passes in front.

use eframe::egui::Color32;
use gullet_engine::puzzle::{BlockedJump, Cell};
use three_d::{Mat4, Rad, vec3};

use super::{centre, on};
use crate::gfx::{Model, Paint, at, ease, stretch};
use crate::puzzle::palette::{self, hex};

/// A padlocked hatch that turns into a green tunnel, with a flag, as `open` goes from 0 to 1.
pub fn draw_exit(solid: &mut Model, glass: &mut Model, cell: Cell, open: f32, time: f32) {
    let swell = 1.0 + (open * std::f32::consts::PI).sin() * 0.25;
    let place = on(centre(cell)) * at(0.0, 0.0, -0.3) * Mat4::from_scale(swell);
    let frame = Paint::glossy(hex(0x8d93ab)).toward(palette::GOLD, open).glowing(open * 0.35);
    solid.ring(place, 0.41, 0.075, frame);
    solid.disc(place * Mat4::from_scale(0.4), 10, |distance, _| {
        let ripple = (distance * 13.0 + time * 5.0).sin() * 0.5 + 0.5;
        let tunnel = Paint::light(hex(0x0b7a4b))
            .toward(palette::EXIT_GLOW, ripple * 0.8)
            .toward(Color32::WHITE, 1.3 - distance * 2.8);
        tunnel.toward(palette::EXIT_DOOR, 1.0 - open)
    });
    padlock(solid, place * at(0.0, -0.05, 0.03) * Mat4::from_scale(1.0 - ease(open * 2.0)));
    flag(solid, place * at(0.0, 0.44, 0.0) * Mat4::from_scale(open), time);
    let halo = |distance: f32, _| {
        Paint::light(palette::EXIT_GLOW).faded(open * 0.9 * (1.0 - distance).powf(1.3))
    };
    glass.disc(place * at(0.0, 0.0, -0.05) * Mat4::from_scale(0.95), 4, halo);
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

/// A ghost of the body where it would have come out, and a cross in front of what was in its way.
pub fn draw_blocked_jump(solid: &mut Model, glass: &mut Model, jump: &BlockedJump) {
    for &cell in &jump.landing {
        let ghost = Paint::light(palette::PORTAL_GLOW).faded(0.4);
        glass.ball(on(centre(cell)) * Mat4::from_scale(0.36), ghost);
    }
    for &cell in &jump.obstacles {
        for slope in [0.26, -0.26] {
            let ends = [vec3(-0.26, -slope, 0.7), vec3(0.26, slope, 0.7)];
            solid.rod(on(centre(cell)), ends, 0.07, Paint::light(palette::DANGER));
        }
    }
}
