//! A window, a disk and threads.

mod socket;

use std::io;
use std::path::Path;
use std::time::Duration;

use eframe::egui::{Context, ViewportCommand};
use gullet_engine::puzzle::Game;
use gullet_solver::{Budget, Job, prospect};
pub use std::fs::{read, rename};

use super::Answer;
use crate::disk::write_atomically;
pub use socket::Socket;

/// A page cannot close itself or watch a file.
pub const IS_WEB: bool = false;

/// Writes a file whole or not at all.
pub fn write(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    write_atomically(path, text.as_bytes())
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

pub fn random() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0)
}

pub fn set_full_screen(context: &Context, is_on: bool) {
    context.send_viewport_cmd(ViewportCommand::Fullscreen(is_on));
}

/// Solves games one after another, without holding up a frame. Dropping it stops that.
pub struct Oracle(Job<Answer>);

impl Oracle {
    pub fn ask(games: Vec<(usize, Game)>, each: Duration) -> Self {
        Self(Job::start(move |monitor, send| {
            let mut budget = Budget::default();
            budget.time = Some(each);
            games
                .iter()
                .for_each(|(index, game)| send((*index, prospect(game, &budget, monitor).ok())));
        }))
    }

    pub fn poll(&mut self) -> Option<Answer> {
        self.0.poll()
    }
}
