//! Fish Eat Fish.
//!
//! `controls` turns keys, a mouse, touches and pads into each player's input. A `session` plays the
//! world on a fixed clock, and `scene` draws it between two ticks. `play` joins those to the `hud`.
//! The `shop` spends the `progress` that runs earn, the `lobby` sets up the `crew`, and `game`
//! switches between them.

mod controls;
mod crew;
mod game;
mod hud;
mod lobby;
mod play;
mod progress;
mod scene;
mod session;
mod shop;
mod spectator;
mod still;

pub use game::ReefGame;
pub use progress::Progress;
pub use spectator::Spectator;
pub use still::still;
#[cfg(test)]
pub use {crew::Crew, progress::Record, scene::Scene, session::Session};
