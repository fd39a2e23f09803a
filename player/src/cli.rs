//! The command line of `gullet-player`.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::app::Player;
use crate::audio::Audio;
use crate::input::Gamepads;
use crate::render::{RenderArgs, render};
use crate::save::Store;
use crate::shelf::Shelf;
use crate::window::open_window;

const EXAMPLES: &str = "\
Examples:
  gullet-player
  gullet-player my-levels/cave.json
  gullet-player render my-levels/cave.json --out cave.png --camera iso --moves RRU";

/// Plays Gullet's games in 3D.
#[derive(Parser)]
#[command(name = "gullet-player", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Cli {
    /// A level or a folder of levels [default: the built-in ones]
    #[arg(value_name = "FILE|FOLDER")]
    path: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Draw a level into a PNG file, with no display
    Render(RenderArgs),
}

/// Why the program gives up.
pub enum Failure {
    /// The level has errors, shown as snippets.
    BadLevel(String),
    UsageOrIo(String),
}

/// Runs the program.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let result = match cli.command {
        Some(Command::Render(args)) => render(&args),
        None => play(cli.path).map_err(Failure::UsageOrIo),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::BadLevel(snippets)) => {
            eprintln!("{snippets}");
            ExitCode::from(1)
        }
        Err(Failure::UsageOrIo(message)) => {
            eprintln!("error: {message}");
            ExitCode::from(2)
        }
    }
}

fn play(path: Option<PathBuf>) -> Result<(), String> {
    let shelf = path.map_or_else(|| Ok(Shelf::bundled()), |path| Shelf::open(&path))?;
    let store = || Store::open(dirs::data_dir().map(|folder| folder.join("gullet")));
    open_window("Gullet", |_| Player::new(&shelf, store(), Audio::open(), Gamepads::open()))
}
