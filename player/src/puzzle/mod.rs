//! The puzzle game.
//!
//! Input becomes a `command`, which the `session` gives to the engine. The events that come back
//! are queued on a `timeline`, which the `stage` acts out with the models in `scene`. A `screen`
//! joins those to a camera and the `hud`, and the `game` takes it through a `campaign`.

mod campaign;
mod character;
mod command;
mod diorama;
mod effects;
mod game;
mod hint;
mod hud;
mod level_select;
mod palette;
mod pose;
mod preview;
mod scene;
mod screen;
mod session;
mod sketch;
mod stage;
mod still;
mod timeline;

pub use command::Leave;
pub use diorama::Diorama;
pub use game::PuzzleGame;
pub use hud::Caption;
pub use preview::Preview;
pub use screen::PuzzleScreen;
pub use sketch::Sketch;
pub use still::still;
#[cfg(test)]
pub(crate) use {session::Session, stage::marker_side};
