//! A snake: a chain of spheres, with eyes.

use std::f32::consts::TAU;

use eframe::egui::Color32;
use gullet_engine::arena::{Snake, Vec2};
use three_d::{Mat4, One, vec3};

use super::{FrameBuilder, lift};
use crate::arena::cosmetics::Skin;
use crate::gfx::{Instance, Model, Paint, hex};

/// The segments over which the tail narrows.
const TAPER: f32 = 6.0;
/// Between two spheres, in radii. A wide snake's segments are closer, and would look wrinkled.
const LEAST_GAP: f32 = 0.8;

/// A sphere of radius 1, less the underside that neither the camera nor the light can see.
pub(super) fn sphere(sides: usize, rings: usize) -> Model {
    let mut model = Model::default();
    model.sheet(Mat4::one(), [rings + 1, sides + 1], |ring, side| {
        let (out, up) = (ring as f32 / rings as f32 * 128_f32.to_radians()).sin_cos();
        let (y, x) = (side as f32 / sides as f32 * TAU).sin_cos();
        let point = vec3(x * out, y * out, up);
        (point, point, Paint::glossy(Color32::WHITE))
    });
    model
}

/// All that decides how a snake is drawn, apart from where its segments are.
pub struct Figure {
    pub skin: Skin,
    pub radius: f32,
    pub direction: Vec2,
    pub is_boosting: bool,
    pub is_safe: bool,
}

impl FrameBuilder<'_> {
    /// Draws a snake as it was `ago` ticks ago.
    pub fn snake(&mut self, snake: &Snake, skin: Skin, ago: f32) {
        let (radius, direction) = (snake.radius(), snake.direction());
        let figure = Figure {
            skin,
            radius,
            direction,
            is_boosting: snake.is_boosting(),
            is_safe: snake.is_safe(),
        };
        self.figure(&figure, snake.spine(ago, radius * LEAST_GAP));
    }

    pub fn figure(&mut self, figure: &Figure, segments: impl ExactSizeIterator<Item = Vec2>) {
        let count = segments.len();
        for (index, point) in segments.enumerate() {
            let Some(detail) = self.sphere_detail(point, figure.radius) else { continue };
            let taper = 0.62 + 0.38 * ((count - 1 - index) as f32 / TAPER).min(1.0).sqrt();
            let radius = figure.radius * if index == 0 { 1.14 } else { taper };
            let wave = 0.5 + 0.5 * (index as f32 * 0.5 - self.time * 18.0).sin();
            let colour = figure.skin.colour(index);
            let (shine, glow) = match (figure.is_safe, figure.is_boosting) {
                (true, _) => (0.3 + 0.15 * (self.time * 12.0).sin(), 0.6),
                (_, true) => (0.35 * wave, 0.35 + 0.4 * wave),
                _ => (0.0, 0.22),
            };
            // Nearer the head lies higher, so that a snake passes over its own tail.
            let height = figure.radius * (1.35 - 0.5 * index as f32 / count as f32);
            let sphere = Instance::new(
                lift(point, height),
                radius,
                colour.lerp_to_gamma(Color32::WHITE, shine),
            );
            self.spheres[detail].add(&Instance { glow, ..sphere });
            if index % 2 == 0 {
                let (reach, opacity) = if figure.is_boosting { (3.6, 0.7) } else { (2.6, 0.16) };
                self.glow(
                    point,
                    radius * reach,
                    if figure.is_safe { Color32::WHITE } else { figure.skin.colour(0) },
                    opacity,
                );
            }
            if index == 0 {
                self.eyes(point, figure.direction, radius, height, detail);
            }
        }
    }

    fn eyes(&mut self, head: Vec2, forward: Vec2, radius: f32, height: f32, detail: usize) {
        // How far forward, how high and how large each part is, in the head's radii.
        let parts = [(0.3, 0.68, 0.43, Color32::WHITE), (0.4, 0.96, 0.24, hex(0x14121f))];
        for (side, (ahead, up, size, colour)) in
            [-0.46, 0.46].into_iter().flat_map(|side| parts.map(|part| (side, part)))
        {
            let point = lift(
                head + (forward * ahead + forward.perp() * side) * radius,
                height + up * radius,
            );
            self.spheres[detail]
                .add(&Instance { glow: 0.6, ..Instance::new(point, size * radius, colour) });
        }
    }
}
