//! All that differs between a desktop and a browser. Each of the two has the same items.

#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
pub use desktop::*;
#[cfg(target_family = "wasm")]
pub use web::*;

use gullet_solver::Prospect;

/// The number with which an `Oracle` was given a game, and its prospect if that was found in time.
pub type Answer = (usize, Option<Prospect>);

/// What a `Socket` has to tell.
pub enum Arrival {
    Opened,
    Message(Vec<u8>),
    Closed,
}
