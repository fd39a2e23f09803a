//! Soft discs of light.

use std::f32::consts::TAU;

use eframe::egui::Color32;
use three_d::{Mat4, vec3};

use crate::gfx::{Model, Paint};

/// A disc of light, given as rings of a radius and an opacity.
pub fn glow_disc(model: &mut Model, place: Mat4, colour: Color32, rings: &[(f32, f32)]) {
    const SIDES: usize = 14;
    model.sheet(place, [rings.len(), SIDES + 1], |ring, side| {
        let ((radius, opacity), (y, x)) =
            (rings[ring], (side as f32 / SIDES as f32 * TAU).sin_cos());
        (vec3(x, y, 0.0) * radius, vec3(0.0, 0.0, 1.0), Paint::light(colour).faded(opacity))
    });
}
