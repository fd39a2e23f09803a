//! Level files and the rules of Gullet's games, with no window, sound, clock or disk.
//!
//! Data flows one way: bytes become a [`level::Reading`], a reading without errors holds a checked
//! level, and the rules turn moves into new states and events.
//!
//! ```
//! use gullet_engine::level::{Reading, Source};
//! use gullet_engine::puzzle::{Game, Status, parse_moves};
//!
//! let text = r#"{ "grid": ["..FE", ".###"], "snake": [[1, 0], [0, 0]] }"#;
//! let reading = Reading::new("stroll.json", Source::from(text));
//! let mut game = Game::new(reading.puzzle().expect("the level is valid").clone());
//! for step in parse_moves("RR", 1).expect("the moves are valid") {
//!     game.play(step, &mut ());
//! }
//! assert_eq!(game.state().status(), Status::Won);
//! ```

pub mod arena;
mod format;
mod geometry;

pub mod level;
pub mod missions;
pub mod pack;
pub mod playtest;
pub mod puzzle;
pub mod reef;
mod sim;
mod site;
pub mod text;

pub use level::{goal, trial};
