//! Snake vs Worms.
//!
//! `steering` turns keys, a mouse, touches or a stick into the engine's input. A `session` plays the
//! world on a fixed clock, and `scene` draws it between two ticks. `play` joins those to the `hud`.
//! The `lobby` spends and shows the `progress` that runs earn, `online` joins a server through `net`,
//! and `game` switches between them.

mod cosmetics;
mod game;
mod hud;
mod lobby;
mod net;
mod online;
mod play;
mod progress;
mod scene;
mod screenshot;
mod session;
mod setup;
mod spectator;
mod steering;

pub use game::ArenaGame;
pub use progress::Progress;
pub use screenshot::screenshot;
pub use spectator::Spectator;
#[cfg(test)]
pub use {cosmetics::THEMES, scene::Scene, session::Session};
