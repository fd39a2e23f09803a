//! The command line of `gullet-player`.

mod render;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use eframe::egui::{Ui, ViewportCommand};

use gullet_engine::text::{printable, printable_lines};
use gullet_engine::trial::Trial;
use gullet_project::storage;
use gullet_solver::Monitor;

use crate::app::Player;
use crate::audio::Audio;
use crate::export::export;
use crate::failure::Failure;
use crate::input::Gamepads;
use crate::level_set::LevelSet;
use crate::playtest::Playtest;

use crate::save::Store;
use crate::window::open_window;
use render::{RenderArgs, render};

const EXAMPLES: &str = "\
Examples:
  gullet-player
  gullet-player my-levels/cave.json
  gullet-player my-levels/reef.json --replay 7
  gullet-player render my-levels/cave.json --out cave.png --camera iso --moves RRU
  gullet-player render my-levels/cave.json --out cave.gif
  gullet-player export my-levels --out my-game.zip";

/// Plays Gullet's games in 3D.
#[derive(Parser)]
#[command(name = "gullet-player", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Cli {
    /// A level, a folder of levels, or a link in quotes [default: the built-in levels]
    #[arg(value_name = "FILE|FOLDER|LINK")]
    path: Option<PathBuf>,
    /// Watch the bots' run of an arena or a reef that `gullet-solver balance` gives this seed
    #[arg(long, value_name = "SEED", requires = "path")]
    replay: Option<u64>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Draw a level as a PNG, or its moves as a GIF, with no display
    Render(RenderArgs),
    /// Check a game, and write it for the web
    Export {
        /// A pack, a folder of levels or a level
        path: PathBuf,
        /// A zip for itch.io, one page that needs no server, or a folder for a static host
        #[arg(long, value_name = "X.zip|X.html|FOLDER")]
        out: PathBuf,
        /// The web build, or the address of any Gullet site [default: `web` beside this program, or a checkout's dist/web]
        #[arg(long, value_name = "FOLDER|URL")]
        runtime: Option<PathBuf>,
    },
}

/// Ends the program if they are wrong. Control characters in the message are escaped, since it may
/// quote a file's name.
pub fn parse_arguments<T: Parser>() -> T {
    #[cfg(windows)]
    crate::platform::console::attach();
    T::try_parse().unwrap_or_else(|error| {
        if !error.use_stderr() {
            error.exit();
        }
        eprint!("{}", printable_lines(&error));
        std::process::exit(error.exit_code())
    })
}

/// Tells why the program ends.
pub fn report_error(text: &str) {
    eprintln!("{text}");
    #[cfg(windows)]
    crate::platform::console::alert(text);
}

/// Runs the program.
pub fn main() -> ExitCode {
    let cli: Cli = parse_arguments();
    let result = match (cli.command, cli.path, cli.replay) {
        (Some(Command::Render(args)), ..) => render(&args),
        (Some(Command::Export { path, out, runtime }), ..) => {
            export(&path, &out, runtime.as_deref(), &Monitor::default())
                .map(|lines| lines.iter().for_each(|line| println!("{}", printable(line))))
        }
        (None, Some(path), Some(seed)) => replay(&path, seed),
        (None, path, _) => play(path.as_deref()),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::BadLevel(snippets)) => {
            report_error(&snippets);
            ExitCode::from(1)
        }
        Err(Failure::UsageOrIo(message)) => {
            report_error(&format!("error: {}", printable(message)));
            ExitCode::from(2)
        }
    }
}

fn play(path: Option<&Path>) -> Result<(), Failure> {
    let link = path.map_or(Ok(None), gullet_project::link).map_err(Failure::io)?;
    let level_set = path
        .filter(|_| link.is_none())
        .map_or_else(|| Ok(LevelSet::of_program(None)), LevelSet::open)?;
    let start = |_: &_| {
        let store = Store::open(storage::data_folder());
        let mut player = Player::new(&level_set, store, Audio::open(), Gamepads::open());
        link.into_iter().for_each(|link| player.visit(link));
        player
    };
    open_window(&printable(&level_set.title), None, start).map_err(Failure::UsageOrIo)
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

    let reading = gullet_project::read(path).map_err(Failure::io)?;
    let trial = reading.level().and_then(|level| Trial::new(level, seed)).ok_or_else(|| {
        match reading.has_errors() {
            true => Failure::BadLevel(reading.render_all()),
            false => Failure::UsageOrIo(format!(
                "--replay needs an arena or a reef, and {} is a {}",
                reading.path().display(),
                reading.kind().keyword()
            )),
        }
    })?;
    open_window("Gullet", None, |_| Window(Playtest::replay(trial, seed)))
        .map_err(Failure::UsageOrIo)
}
