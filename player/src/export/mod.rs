//! Writes games and pictures to files, for people who have no Gullet.
//!
//! `game` checks a pack and gathers it. `site` joins that to the web `runtime`, and `destination`
//! writes the result. `still` and `animation` draw levels.

pub mod animation;
mod destination;
mod game;
mod runtime;
mod site;
mod site_folder;
pub mod still;

use std::path::Path;

use gullet_solver::Monitor;

use crate::failure::Failure;
pub use animation::write_gif;
use destination::Destination;
use game::CheckedGame;
use runtime::Runtime;
pub use runtime::local_runtime;
use site::Site;
use still::Still;

/// Checks a pack, a folder or a level, and writes it as a web game: a zip, one HTML file or a folder,
/// as `out` is named. Returns lines to tell the designer.
pub fn export(
    path: &Path,
    out: &Path,
    runtime: Option<&Path>,
    monitor: &Monitor,
) -> Result<Vec<String>, Failure> {
    let destination = Destination::new(out).map_err(Failure::UsageOrIo)?;
    let mut game = CheckedGame::check(path, monitor)?;
    let runtime = Runtime::find(runtime).map_err(Failure::UsageOrIo)?;
    let preview = Still::preview_of(&game.cover.0, game.cover.1)
        .inspect_err(|why| {
            game.notes.push(format!("The page has no preview picture, since {why}."));
        })
        .ok();
    if monitor.is_cancelled() {
        return Err(Failure::io("the export was stopped"));
    }
    game.keep_id();
    let site = Site { runtime: &runtime, game: &game, preview };
    destination.write(&site).map_err(|error| cannot_write(out, error))?;
    Ok([vec![destination.advice(game.published.levels.len())], game.notes].concat())
}

pub fn cannot_write(out: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::UsageOrIo(format!("cannot write {}: {cause}", out.display()))
}
