//! A level of any kind as a PNG.

use eframe::egui::{Pos2, Rect, vec2};
use gullet_engine::arena::TICKS_PER_SECOND;
use gullet_engine::level::{Level, Reading};
use gullet_engine::pack::Look;
use gullet_engine::puzzle::Move;

use crate::gfx::{CameraKind, render_offscreen};
use crate::puzzle::Shot;
use crate::{arena, reef};

/// What a picture shows.
pub struct Still<'a> {
    pub level: &'a Level,
    pub camera: CameraKind,
    pub size: [u32; 2],
    /// For a puzzle.
    pub look: Look,
    pub moves: &'a [Move],
    /// For an arena or a reef: which game its bots play, and for how long.
    pub seed: u64,
    pub seconds: f32,
}

pub fn screen_of([width, height]: [u32; 2]) -> Rect {
    Rect::from_min_size(Pos2::ZERO, vec2(width as f32, height as f32))
}

impl Still<'_> {
    /// In the size that programs which preview links ask for.
    pub(super) fn preview_of(level: &Reading, look: Look) -> Result<Vec<u8>, String> {
        let (level, camera) = (level.level().ok_or("the level has errors")?, CameraKind::Front);
        Still { level, camera, size: [1200, 630], look, moves: &[], seed: 1, seconds: 10.0 }.png()
    }

    pub fn png(&self) -> Result<Vec<u8>, String> {
        let Self { level, camera, size, look, moves, seed, seconds } = *self;
        let (screen, ticks) = (screen_of(size), (seconds * TICKS_PER_SECOND as f32).round() as u64);
        let picture = match level {
            Level::Puzzle(puzzle) => Shot { puzzle, look, camera, screen }.still(moves),
            Level::Arena(level) => arena::screenshot(level, seed, ticks, camera, screen),
            Level::Reef(level) => reef::screenshot(level, seed, ticks, camera, screen),
        };
        encode(size, &render_offscreen(&picture, size)?).map_err(|error| error.to_string())
    }
}

fn encode([width, height]: [u32; 2], pixels: &[u8]) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(pixels)?;
    Ok(bytes)
}
