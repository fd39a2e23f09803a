//! What the arena and the reef share: the tick, the input, and arithmetic that gives the same bits
//! on every machine.

pub(crate) mod balance;
pub(crate) mod config;
pub(crate) mod goal;
pub(crate) mod grid;
mod input;
pub(crate) mod math;
pub(crate) mod reaction;
pub(crate) mod regions;
pub(crate) mod route;
pub(crate) mod run_log;
pub(crate) mod zone;

pub use input::Input;

/// How many times a world is stepped for a second of play.
pub const TICKS_PER_SECOND: u32 = 60;
/// The seconds in a tick.
pub(crate) const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

pub(crate) fn ticks(seconds: f32) -> u64 {
    (seconds * TICKS_PER_SECOND as f32).round() as u64
}
