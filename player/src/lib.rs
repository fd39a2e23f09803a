//! Plays Gullet's games in 3D.
//!
//! The library is what the `gullet-player` program is made of, and what the editor borrows:
//! [`Playtest`] to play a level, [`Preview`] to show one in 3D, [`Sketch`] to draw one flat, and
//! [`open_window`].

mod app;
mod arena;
mod audio;
mod cli;
mod clock;
mod fruit;
mod gfx;
mod input;
mod playtest;
mod puzzle;
mod reef;
mod render;
mod replay;
mod save;
mod shelf;
mod shell;
#[cfg(test)]
mod tests;
mod window;

#[doc(hidden)]
pub use cli::main;
pub use playtest::Playtest;
pub use puzzle::{Preview, Sketch};
pub use window::open_window;
