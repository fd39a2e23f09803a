//! Plays Gullet's games in 3D.
//!
//! The library is what the `gullet-player` program is made of, and what the editor borrows:
//! [`Playtest`] to play a level, [`Preview`] to show one in 3D, [`Sketch`] to draw one flat,
//! [`PackPreview`] to show a title or a story, and
//! [`open_window`], or in a browser `open_canvas`.

mod app;
mod arena;
mod audio;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod clock;
mod export;
mod failure;
mod fruit;
mod game;
mod gfx;
mod goal;
mod input;
mod language;
mod language_choice;
mod level_set;
mod pack_preview;
mod pending_file;
mod platform;
mod playtest;
mod puzzle;
mod reef;
mod replay;
mod run_replay;
mod run_view;
mod save;
mod shell;
#[cfg(test)]
mod tests;
#[cfg(target_family = "wasm")]
mod web;
#[cfg(not(target_family = "wasm"))]
mod window;

pub use pack_preview::PackPreview;
pub use playtest::Playtest;
pub use puzzle::{Preview, Sketch, describe_blocked_jump, describe_tile, hard_to_see};
#[cfg(not(target_family = "wasm"))]
pub use window::open_window;

#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use cli::{main, parse_arguments, report_error};
#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub use web::{open_canvas, serve};
#[doc(hidden)]
pub use {
    export::{export, local_runtime, write_gif},
    failure::Failure,
    platform::{CAN_QUIT, copy_text, deliver, pick_file, random},
};
