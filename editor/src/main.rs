//! `gullet-editor`: draws levels, and solves them as they change.
//!
//! `tools` turn gestures on the `canvas` into edits of a `document`, whose text is the only copy of
//! the level. `solving` follows that text in the background. `app` is a thin switch between them,
//! the `panels`, and the `workspace`, which opens and saves.

mod app;
mod canvas;
mod command;
mod document;
mod overlay;
mod panels;
mod solving;
#[cfg(test)]
mod tests;
mod tools;
mod workspace;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use app::Editor;
use workspace::Workspace;

const EXAMPLES: &str = "\
Examples:
  gullet-editor levels
  gullet-editor my-levels/cave.json
  gullet-editor snakebird-level.txt";

/// Edits Gullet levels, and solves them as you draw.
#[derive(Parser)]
#[command(name = "gullet-editor", version, after_help = EXAMPLES)]
struct Cli {
    /// A level or a folder of levels [default: the built-in ones]
    #[arg(value_name = "FILE|FOLDER")]
    path: Option<PathBuf>,
}

fn main() -> ExitCode {
    let run = |workspace| {
        gullet_player::open_window("Gullet Editor", |context| Editor::new(context, workspace))
    };
    match Workspace::open(Cli::parse().path.as_deref()).and_then(run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("error: {message}");
            ExitCode::from(2)
        }
    }
}
