//! Keys, swipes and gamepads, for every game.

mod gamepad;
mod hold;
mod keys;
mod swipe;

pub use gamepad::Gamepads;
pub use hold::Hold;
pub use keys::{KeyPress, key_presses};
pub use swipe::Swipe;
