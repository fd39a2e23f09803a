//! Keys, touches and gamepads, for every game.

mod device;
mod double_press;
mod gamepad;
mod haptics;
mod joystick;
mod key_repeat;
mod keys;
mod swipe;

pub use device::Device;
pub use double_press::note_screen;
pub use gamepad::{Gamepads, Pad};
pub use haptics::Rumble;
pub use joystick::{DEAD_ZONE, Joystick, is_touching};
pub use key_repeat::KeyRepeat;
pub use keys::{KeyPress, key_event, key_presses};
pub use swipe::Swipe;
