//! The arena game, which the built-in pack calls Snake vs Worms.
//!
//! `steering` turns keys, a mouse, touches or a stick into the engine's input. A `session` plays the
//! world on a fixed clock, and `scene` draws it between two ticks. `play` joins those to the `hud`,
//! whose news comes from the `announcer` and, in a first run, the `lessons`.
//! The `lobby` spends and shows the `progress` that runs earn, `online` joins a server through `net`,
//! and `game` switches between them.

mod announcer;
mod cosmetics;
mod extras;
mod game;
mod hud;
mod lessons;
mod lobby;
mod net;
mod online;
mod play;
mod power_ups;
mod progress;
mod run_view;
mod scene;
mod screenshot;
mod session;
mod setup;
mod spectator;
mod steering;
mod teams;
mod themes;

pub use game::ArenaGame;
pub use progress::Progress;
pub use run_view::ArenaRunView;
pub use screenshot::screenshot;
pub use spectator::Spectator;
#[cfg(test)]
pub use {scene::Scene, session::Session, steering::boost_button, themes::THEMES};
