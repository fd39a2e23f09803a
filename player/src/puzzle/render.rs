//! `gullet-player render`: a picture of a level, with no display.

use std::error::Error;
use std::path::{Path, PathBuf};

use eframe::egui::{Pos2, Rect, vec2};
use gullet_engine::puzzle::{Move, parse_moves};
use gullet_solver::files;

use super::command::Action;
use super::session::Session;
use super::stage::Viewing;
use crate::audio::Audio;
use crate::cli::Failure;
use crate::gfx::{CameraKind, Quality, Rig, photograph};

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
    /// Moves to play first: U, D, L and R; a digit selects a snake
    #[arg(long, value_name = "M", default_value = "")]
    moves: String,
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
    let reading = files::read(&args.file).map_err(|error| usage(&error))?;
    let snippets = || {
        reading.problems().iter().map(|problem| reading.render(problem, false)).collect::<Vec<_>>()
    };
    let puzzle = reading.puzzle().ok_or_else(|| Failure::BadLevel(snippets().join("\n\n")))?;
    let moves =
        parse_moves(&args.moves, puzzle.start().snakes().len()).map_err(|error| usage(&error))?;

    let mut session = Session::new(puzzle);
    play(&mut session, &moves);
    let [width, height] = args.size;
    let screen = Rect::from_min_size(Pos2::ZERO, vec2(width as f32, height as f32));
    let lens = session.stage.lens(&Rig::new(args.camera), screen, screen.scale_from_center(0.92));
    let viewing = Viewing {
        lens,
        key_light: 1.0,
        quality: Quality::default(),
        selected: Some(session.selected),
    };
    let pixels = photograph(&session.stage.picture(&viewing), width, height).map_err(|error| {
        Failure::UsageOrIo(format!("rendering needs EGL with OpenGL 3.3: {error}"))
    })?;
    write_png(&args.out, args.size, &pixels).map_err(|error| {
        Failure::UsageOrIo(format!("cannot write {}: {error}", args.out.display()))
    })
}

/// Plays on a stepped clock until all has come to rest, so that equal runs give equal pictures.
fn play(session: &mut Session, moves: &[Move]) {
    const FRAME: f32 = 1.0 / 30.0;
    const AFTERMATH_FRAMES: usize = 45;
    let silence = &mut Audio::default();
    for played in moves {
        session.act(Action::Select(played.snake), silence);
        if session.selected == played.snake {
            session.act(Action::Move(played.direction), silence);
        }
    }
    while !session.stage.timeline.is_idle() {
        session.advance(FRAME, true, silence);
    }
    (0..AFTERMATH_FRAMES).for_each(|_| session.advance(FRAME, true, silence));
}

fn write_png(path: &Path, [width, height]: [u32; 2], pixels: &[u8]) -> Result<(), Box<dyn Error>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(pixels)?;
    Ok(std::fs::write(path, bytes)?)
}
