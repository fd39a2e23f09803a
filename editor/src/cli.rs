//! The command line of `gullet-editor`.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use gullet_engine::text::printable_lines;
use gullet_player::{parse_arguments, report_error};
use gullet_project::storage::data_folder;

use crate::app::Editor;
use crate::workspace::Workspace;

const EXAMPLES: &str = "\
Examples:
  gullet-editor levels
  gullet-editor my-levels/cave.json
  gullet-editor snakebird-level.txt";

/// Edits Gullet levels, and solves them as you draw.
#[derive(Parser)]
#[command(name = "gullet-editor", version, after_help = EXAMPLES)]
struct Cli {
    /// A level, a folder of levels, or a link in quotes [default: the built-in levels]
    #[arg(value_name = "FILE|FOLDER|LINK")]
    path: Option<PathBuf>,
    /// The web build for File > Export, or the address of any Gullet site [default: `web` beside this program, or a checkout's dist/web]
    #[arg(long, value_name = "FOLDER|URL")]
    runtime: Option<PathBuf>,
}

/// Runs the program.
pub fn main() -> ExitCode {
    let Cli { path, runtime } = parse_arguments();
    let run = |mut workspace: Workspace| {
        workspace.runtime = runtime;
        let size = workspace.preferences.window_size.map(|size| size.map(f32::from));
        gullet_player::open_window("Gullet Editor", size, |context| Editor::new(context, workspace))
    };
    match Workspace::open(path.as_deref(), data_folder().as_deref()).and_then(run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            report_error(&format!("error: {}", printable_lines(message)));
            ExitCode::from(2)
        }
    }
}
