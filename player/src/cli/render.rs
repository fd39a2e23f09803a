//! `gullet-player render`: a picture of a level, with no display.

use std::error::Error;
use std::path::{Path, PathBuf};

use eframe::egui::{Pos2, Rect, vec2};
use gullet_engine::arena::TICKS_PER_SECOND;
use gullet_engine::level::Level;
use gullet_engine::puzzle::parse_moves;

use super::failure::Failure;
use crate::gfx::{CameraKind, render_offscreen};
use crate::{arena, puzzle, reef};

/// A day of play, which takes about a minute to simulate.
const MOST_SECONDS: f32 = 86_400.0;
const LARGEST_SIDE: u32 = 4096;

#[derive(clap::Args)]
pub struct RenderArgs {
    /// The level
    file: PathBuf,
    /// The PNG file to write
    #[arg(long, value_name = "X.png")]
    out: PathBuf,
    /// Where to look from
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    camera: CameraKind,
    /// Width and height in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    size: [u32; 2],
    /// For a puzzle, moves to play first: U, D, L and R; a digit selects a snake
    #[arg(long, value_name = "M", default_value = "")]
    moves: String,
    /// For an arena or a reef, which game its bots play
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// For an arena or a reef, how long they play first
    #[arg(long, value_name = "S", default_value_t = 10.0, value_parser = seconds)]
    seconds: f32,
}

fn seconds(text: &str) -> Result<f32, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=MOST_SECONDS).contains(seconds));
    seconds.ok_or_else(|| format!("expected a number of seconds from 0 to {MOST_SECONDS}"))
}

fn size(text: &str) -> Result<[u32; 2], String> {
    let side =
        |text: &str| text.trim().parse().ok().filter(|side| (1..=LARGEST_SIDE).contains(side));
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or_else(|| {
        format!("expected a width and a height from 1 to {LARGEST_SIDE}, such as 1280x720")
    })
}

pub fn render(args: &RenderArgs) -> Result<(), Failure> {
    let usage = |error: &dyn Error| Failure::UsageOrIo(error.to_string());
    let reading = gullet_project::read(&args.file).map_err(|error| usage(&error))?;
    let [width, height] = args.size;
    let screen = Rect::from_min_size(Pos2::ZERO, vec2(width as f32, height as f32));
    let ticks = (args.seconds * TICKS_PER_SECOND as f32).round() as u64;
    let picture = match reading.level().ok_or_else(|| Failure::of(&reading))? {
        Level::Puzzle(level) => {
            let moves = parse_moves(&args.moves, level.start().snakes().len())
                .map_err(|error| usage(&error))?;
            puzzle::screenshot(level, &moves, args.camera, screen)
        }

        _ if !args.moves.is_empty() => {
            return Err(Failure::UsageOrIo(
                "--moves is for puzzles; an arena or a reef takes --seed and --seconds".to_owned(),
            ));
        }
        Level::Arena(level) => arena::screenshot(level, args.seed, ticks, args.camera, screen),
        Level::Reef(level) => reef::screenshot(level, args.seed, ticks, args.camera, screen),
    };
    let pixels = render_offscreen(&picture, width, height).map_err(|error| {
        Failure::UsageOrIo(format!("rendering needs EGL with OpenGL 3.3: {error}"))
    })?;
    write_png(&args.out, args.size, &pixels).map_err(|error| {
        Failure::UsageOrIo(format!("cannot write {}: {error}", args.out.display()))
    })
}

fn write_png(path: &Path, [width, height]: [u32; 2], pixels: &[u8]) -> Result<(), Box<dyn Error>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(pixels)?;
    Ok(std::fs::write(path, bytes)?)
}
