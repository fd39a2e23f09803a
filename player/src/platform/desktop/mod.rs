//! A window, a disk and threads.

mod socket;

use std::io;
use std::path::Path;
use std::time::Duration;

use eframe::egui::{Context, ViewportCommand};
use gullet_engine::puzzle::Game;
use gullet_solver::{Budget, Job, Prospect, prospect};
pub use std::fs::{read, rename};

use super::{Answer, NoAnswer};
pub use crate::disk::lock;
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
    // A window that believes itself to be full screen would ignore being asked for that.
    if is_on && !is_full_screen(context) {
        context.send_viewport_cmd(ViewportCommand::Fullscreen(false));
    }
    context.send_viewport_cmd(ViewportCommand::Fullscreen(is_on));
}

/// Under X11 a window knows only what it asked for, so its width is looked at too.
pub fn is_full_screen(context: &Context) -> bool {
    context.input(|input| {
        let (window, width) = (input.viewport(), input.viewport_rect().width());
        window.fullscreen == Some(true)
            && window.monitor_size.is_none_or(|monitor| (monitor.x - width).abs() < 2.0)
    })
}

/// Solves games one after another, without holding up a frame. Dropping it stops that.
pub struct Oracle {
    job: Job<Result<Prospect, NoAnswer>>,
    /// Those of the games that are still to be answered, the next one last.
    indices: Vec<usize>,
}

impl Oracle {
    pub fn ask(games: Vec<(usize, Game)>, each: Duration) -> Self {
        let indices = games.iter().rev().map(|(index, _)| *index).collect();
        let job = Job::start(move |monitor, send| {
            let mut budget = Budget::default();
            budget.time = Some(each);
            for (_, game) in &games {
                send(prospect(game, &budget, monitor).map_err(|_| NoAnswer::TooLarge));
            }
        });
        Self { job, indices }
    }

    pub fn poll(&mut self) -> Option<Answer> {
        let fault = self.job.fault().map(|cause| Err(NoAnswer::Fault(cause.to_owned())));
        let answer = self.job.poll().or(fault)?;
        Some((self.indices.pop()?, answer))
    }
}
