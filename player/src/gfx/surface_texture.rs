//! Procedural surfaces: a colour map, a normal map and a gloss map for each, in one texture.

use std::f32::consts::TAU;

use three_d::{CpuTexture, TextureData};

use super::{ease, noise};

/// Pixels along a side. A texture covers two cells each way, and tiles.
const SIDE: usize = 192;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SurfaceTexture {
    Matte,
    Glossy,
    Earth,
    Grass,
    Sandstone,
    Brick,
    Metal,
    /// Lines in the paint's colour, round tiles a third as bright.
    Tiles,
}

/// A point of a surface.
struct Sample {
    /// In cells.
    height: f32,
    /// Multiplies the paint's colour.
    brightness: f32,
    gloss: f32,
}

impl SurfaceTexture {
    const ALL: [Self; 8] = [
        Self::Matte,
        Self::Glossy,
        Self::Earth,
        Self::Grass,
        Self::Sandstone,
        Self::Brick,
        Self::Metal,
        Self::Tiles,
    ];

    /// One image for each variant: the slope in red and green, brightness in blue, gloss in alpha.
    pub(super) fn textures() -> Vec<CpuTexture> {
        Self::ALL.into_iter().map(Self::texture).collect()
    }

    fn texture(self) -> CpuTexture {
        let coordinate = |pixel: usize| (pixel as f32 + 0.5) / SIDE as f32;
        let samples: Vec<Sample> = (0..SIDE * SIDE)
            .map(|i| self.sample(coordinate(i % SIDE), coordinate(i / SIDE)))
            .collect();
        let height = |x: usize, y: usize| samples[y % SIDE * SIDE + x % SIDE].height;
        let pixel = |(index, sample): (usize, &Sample)| {
            let (x, y) = (index % SIDE + SIDE, index / SIDE + SIDE);
            let slope = |before: f32, after: f32| 0.5 + (before - after) * SIDE as f32 / 8.0;
            let (across, up) = (
                slope(height(x - 1, y), height(x + 1, y)),
                slope(height(x, y - 1), height(x, y + 1)),
            );
            [across, up, sample.brightness / 2.0, sample.gloss]
                .map(|value| (value * 255.0).round() as u8)
        };
        let data = TextureData::RgbaU8(samples.iter().enumerate().map(pixel).collect());
        CpuTexture { data, width: SIDE as u32, height: SIDE as u32, ..CpuTexture::default() }
    }

    fn sample(self, u: f32, v: f32) -> Sample {
        let cloud = |across, up, salt| smooth_noise([u, v], [across, up], salt) - 0.5;
        let (height, shade, gloss) = match self {
            Self::Matte => (0.0, 0.0, 0.12),
            Self::Glossy => (0.0, 0.0, 0.8),
            Self::Earth => {
                let (pebble, lumps) = (pebbles(u, v), cloud(6, 9, 1));
                (
                    pebble * 0.02 + lumps * 0.03,
                    pebble * 0.3 + lumps * 0.22 + cloud(24, 24, 2) * 0.08,
                    0.03,
                )
            }
            Self::Grass => {
                (cloud(20, 20, 3) * 0.012, cloud(5, 5, 4) * 0.25 + cloud(20, 20, 3) * 0.12, 0.06)
            }
            Self::Sandstone => {
                let strata = ((v + cloud(4, 3, 5) * 0.07) * TAU * 7.0).sin();
                (strata * 0.012, strata * 0.08 + cloud(3, 14, 6) * 0.2, 0.05)
            }
            Self::Brick => {
                let row = (v * 4.0).floor();
                let along = u * 2.0 + row * 0.5;
                let face = ease(edge(along) / 0.06).min(ease(edge(v * 4.0) / 0.12));
                let tint = noise(along as i32 % 2, row as i32, 7) - 0.5;
                (
                    face * 0.03 + cloud(12, 12, 8) * 0.015,
                    (face - 1.0) * 0.4 + tint * 0.3 + cloud(12, 12, 8) * 0.12,
                    0.1,
                )
            }
            Self::Metal => {
                let (x, y) = (edge(u * 2.0), edge(v * 2.0));
                let rivet = ease((0.065 - (x - 0.19).hypot(y - 0.19)) / 0.04);
                let panel = ease((x.min(y) - 0.29) / 0.04);
                (
                    rivet * 0.03 - panel * 0.02,
                    rivet * 0.3 - panel * 0.14 + cloud(3, 64, 9) * 0.1,
                    0.7,
                )
            }
            Self::Tiles => {
                let inside = edge(u).min(edge(v));
                let line = 1.0 - ease((inside - 0.008) / 0.014);
                (0.0, line * 0.9 + (1.0 - ease(inside * 4.0)) * 0.1 - 0.68, 0.0)
            }
        };
        Sample { height, brightness: 1.0 + shade, gloss }
    }
}

/// The distance to the nearest whole number.
fn edge(x: f32) -> f32 {
    (x - x.round()).abs()
}

/// Value noise from 0 to 1 that repeats at whole coordinates.
fn smooth_noise([u, v]: [f32; 2], [across, up]: [i32; 2], salt: u32) -> f32 {
    let (x, y) = (u * across as f32, v * up as f32);
    let corner = |dx, dy| noise((x as i32 + dx) % across, (y as i32 + dy) % up, salt);
    let mix = |a: f32, b: f32, t: f32| a + (b - a) * ease(t.fract());
    mix(mix(corner(0, 0), corner(1, 0), x), mix(corner(0, 1), corner(1, 1), x), y)
}

/// 1 on a pebble and 0 between them.
fn pebbles(u: f32, v: f32) -> f32 {
    let (x, y) = (u * 5.0, v * 5.0);
    let random = |salt| noise(x as i32, y as i32, salt);
    let radius = if random(11) < 0.45 { 0.13 + 0.14 * random(12) } else { 0.0 };
    let (dx, dy) = (x.fract() - 0.35 - 0.3 * random(13), y.fract() - 0.3 - 0.4 * random(14));
    ease((radius - (dx * 0.8).hypot(dy * 1.15)) / 0.08)
}
