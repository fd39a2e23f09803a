//! The command line of `gullet-player`.

mod failure;
mod render;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use eframe::egui::{Ui, ViewportCommand};

use gullet_engine::text::{printable, printable_lines};
use gullet_engine::trial::Trial;
use gullet_project::storage;

use crate::app::Player;
use crate::audio::Audio;

use crate::input::Gamepads;
use crate::level_set::LevelSet;
use crate::playtest::Playtest;

use crate::save::Store;
use crate::window::open_window;
use failure::Failure;
use render::{RenderArgs, render};

const EXAMPLES: &str = "\
Examples:
  gullet-player
  gullet-player my-levels/cave.json
  gullet-player my-levels/reef.json --replay 7
  gullet-player render my-levels/cave.json --out cave.png --camera iso --moves RRU";

/// Plays Gullet's games in 3D.
#[derive(Parser)]
#[command(name = "gullet-player", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Cli {
    /// A level or a folder of levels [default: the built-in ones]
    #[arg(value_name = "FILE|FOLDER")]
    path: Option<PathBuf>,
    /// Watch the bots' run of an arena or a reef that `gullet-solver balance` gives this seed
    #[arg(long, value_name = "SEED", requires = "path")]
    replay: Option<u64>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Draw a level into a PNG file, with no display
    Render(RenderArgs),
}

/// Ends the program if they are wrong. Control characters in the message are escaped, since it may
/// quote a file's name.
pub fn parse_arguments<T: Parser>() -> T {
    T::try_parse().unwrap_or_else(|error| {
        if !error.use_stderr() {
            error.exit();
        }
        eprint!("{}", printable_lines(&error));
        std::process::exit(error.exit_code())
    })
}

/// Runs the program.
pub fn main() -> ExitCode {
    let cli: Cli = parse_arguments();
    let result = match (cli.command, cli.path, cli.replay) {
        (Some(Command::Render(args)), ..) => render(&args),
        (None, Some(path), Some(seed)) => replay(&path, seed),
        (None, path, _) => play(path).map_err(Failure::UsageOrIo),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::BadLevel(snippets)) => {
            eprintln!("{snippets}");
            ExitCode::from(1)
        }
        Err(Failure::UsageOrIo(message)) => {
            eprintln!("error: {}", printable(message));
            ExitCode::from(2)
        }
    }
}

fn play(path: Option<PathBuf>) -> Result<(), String> {
    let level_set = path.map_or_else(|| Ok(LevelSet::bundled()), |path| LevelSet::open(&path))?;
    let store = || Store::open(storage::data_folder());
    open_window("Gullet", |_| Player::new(&level_set, store(), Audio::open(), Gamepads::open()))
}

fn replay(path: &Path, seed: u64) -> Result<(), Failure> {
    struct Window(Playtest);

    impl eframe::App for Window {
        fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
            if !self.0.show(ui) {
                ui.ctx().send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    let reading =
        gullet_project::read(path).map_err(|error| Failure::UsageOrIo(error.to_string()))?;
    let trial = Trial::new(&reading, seed).ok_or_else(|| match reading.has_errors() {
        true => Failure::of(&reading),
        false => Failure::UsageOrIo(format!(
            "--replay needs an arena or a reef, and {} is a puzzle",
            path.display()
        )),
    })?;
    open_window("Gullet", |_| Window(Playtest::replay(trial, seed))).map_err(Failure::UsageOrIo)
}
