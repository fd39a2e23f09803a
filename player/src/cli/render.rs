//! `gullet-player render`: a picture of a level or a GIF of its moves, with no display.

use std::path::PathBuf;

use gullet_engine::level::{Level, Reading};
use gullet_engine::puzzle::{Game, Move, Puzzle, parse_moves};
use gullet_project::{look_of, storage};
use gullet_solver::{Budget, Monitor, check};
use indicatif::{ProgressBar, ProgressFinish};

use crate::export::animation::{gif_size, puzzle_gif};
use crate::export::cannot_write;
use crate::export::still::{Still, screen_of};
use crate::failure::{Failure, error_snippets};
use crate::gfx::CameraKind;
use crate::puzzle::Shot;

/// A day of play, which takes about a minute to simulate.
const MOST_SECONDS: f32 = 86_400.0;
const LARGEST_SIDE: u32 = 4096;
const PNG_SIZE: [u32; 2] = [1280, 720];

#[derive(clap::Args)]
pub struct RenderArgs {
    /// The level, or a link
    file: PathBuf,
    /// The picture to write, or for a puzzle the animation
    #[arg(long, value_name = "X.png|X.gif")]
    out: PathBuf,
    /// Where to look from
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    camera: CameraKind,
    /// Width and height in pixels [default: 1280x720, and for a GIF 480 wide]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<[u32; 2]>,
    /// For a puzzle, moves to play: U, D, L and R; a digit selects a snake [default: a link's, or for
    /// a GIF a solution]
    #[arg(long, value_name = "M", default_value = "", hide_default_value = true)]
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
    let is_gif = match args.out.extension().map(|it| it.to_string_lossy().to_lowercase()).as_deref()
    {
        None | Some("png") => false,
        Some("gif") => true,
        Some(other) => {
            return Err(Failure::io(format!("cannot render as .{other}: name a .png or a .gif")));
        }
    };
    let reading = gullet_project::read(&args.file).map_err(Failure::io)?;
    let level = reading.level().ok_or_else(|| match reading.has_errors() {
        true => Failure::BadLevel(reading.render_all()),
        false => Failure::io(format!("{} is a pack: name one of its levels", args.file.display())),
    })?;
    let (look, camera, moves) = (look_of(&reading), args.camera, moves(args, level)?);
    let bytes = match level {
        Level::Puzzle(puzzle) if is_gif => {
            let moves = if moves.is_empty() { solution(&reading, puzzle)? } else { moves };
            let screen = screen_of(args.size.unwrap_or(gif_size(puzzle)));
            // It is shown only in a terminal.
            let bar = ProgressBar::new(moves.len() as u64).with_finish(ProgressFinish::AndClear);
            let shot = Shot { puzzle, look, camera, screen };
            puzzle_gif(&shot, &moves, &Monitor::default(), |drawn| bar.set_position(drawn as u64))
        }
        _ if is_gif => {
            Err("a GIF is of a puzzle's moves: for an arena or a reef, name a .png".into())
        }
        _ => {
            let (size, seed, seconds) = (args.size.unwrap_or(PNG_SIZE), args.seed, args.seconds);
            Still { level, camera, size, look, moves: &moves, seed, seconds }.png()
        }
    };
    storage::write(&args.out, &bytes.map_err(Failure::UsageOrIo)?)
        .map_err(|error| cannot_write(&args.out, error))
}

fn moves(args: &RenderArgs, level: &Level) -> Result<Vec<Move>, Failure> {
    match level {
        _ if args.moves.is_empty() => {
            let link = gullet_project::link(&args.file).map_err(Failure::io)?;
            Ok(link.map(|link| link.moves).unwrap_or_default())
        }
        Level::Puzzle(puzzle) => {
            parse_moves(&args.moves, puzzle.start().snakes().len()).map_err(Failure::io)
        }
        _ => Err(Failure::io(
            "--moves is for puzzles; an arena or a reef takes --seed and --seconds",
        )),
    }
}

/// The locked solution if it wins, or else the one that `check` finds.
fn solution(reading: &Reading, puzzle: &Puzzle) -> Result<Vec<Move>, Failure> {
    if let Some(moves) = reading.locked_solution().and_then(|it| Game::winning_moves(puzzle, &it)) {
        return Ok(moves);
    }
    let budget = Budget::default().with_usual_time();
    let checked = check(reading, &budget, &Monitor::default());
    let found = checked.outcome.as_ref().and_then(|outcome| outcome.solution());
    found.map(<[_]>::to_vec).ok_or_else(|| {
        let why = error_snippets(reading, &checked.problems).join("\n\n");
        Failure::BadLevel(why + "\n\nthere is no solution to show: give --moves")
    })
}
