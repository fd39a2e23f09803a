//! Portals. They stand a little behind the plane of play, so that a snake passes in front.

use gullet_engine::puzzle::{BlockedJump, Cell};
use three_d::{Mat4, Rad, vec3};

use super::{centre, on};
use crate::gfx::{Model, Paint, at, stretch};
use crate::puzzle::palette::{self, hex};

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
