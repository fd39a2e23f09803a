//! Snake vs Worms.
//!
//! `steering` turns keys, a mouse, touches or a stick into the engine's input. A `session` plays the
//! world on a fixed clock, and `scene` draws it between two ticks. `play` joins those to the `hud`.
//! The `lobby` spends and shows the `progress` that runs earn, `online` joins a server, and `game`
//! switches between them.

mod game;
mod hud;
mod lobby;
mod online;
mod play;
mod progress;
mod scene;
mod session;
mod spectator;
mod steering;
mod still;
mod wardrobe;

pub use game::ArenaGame;
pub use progress::Progress;
pub use spectator::Spectator;
pub use still::still;
#[cfg(test)]
pub use {scene::Scene, session::Session, wardrobe::THEMES};
