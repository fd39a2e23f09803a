//! The reef game, which the built-in pack calls Fish Eat Fish.
//!
//! `controls` turns keys, a mouse, touches and pads into each player's input. A `session` plays the
//! world on a fixed clock, and `scene` draws it between two ticks. `play` joins those to the `hud`.
//! The `shop` spends the `progress` that runs earn, the `lobby` edits the `player_setup`, and `game`
//! switches between them.

mod announcer;
mod controls;
mod game;
mod hud;
mod lessons;
mod lobby;
mod play;
mod player_setup;
mod progress;
mod run_view;
mod scene;
mod screenshot;
mod session;
mod shop;
mod spectator;

pub use game::ReefGame;
pub use progress::Progress;
pub use run_view::ReefRunView;
pub use screenshot::screenshot;
pub use spectator::Spectator;
#[cfg(test)]
pub use {player_setup::PlayerSetup, progress::Record, scene::Scene, session::Session};
