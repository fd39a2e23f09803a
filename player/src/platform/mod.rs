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

/// The number with which an `Oracle` was given a game, and its prospect.
pub type Answer = (usize, Result<Prospect, NoAnswer>);

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum NoAnswer {
    /// The search ran out of time or memory.
    TooLarge,
    /// It could not start, or it crashed, for this reason.
    Fault(String),
}

/// What a `Socket` has to tell.
pub enum SocketEvent {
    Opened,
    Message(Vec<u8>),
    /// With the reason, where the system gives one.
    Closed(Option<String>),
}
