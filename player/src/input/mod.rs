//! Keys, touches and gamepads, for every game.

mod bindings;
mod controls;
mod device;
mod double_press;
mod gamepad;
mod haptics;
mod joystick;
mod key_repeat;
mod keys;
mod pad_button;
mod play_guard;
mod swipe;

pub use bindings::{Bindings, Slot};
pub use controls::{Control, ControlSet};
pub use device::Device;
pub use double_press::{current_screen, note_screen};
pub use gamepad::{Gamepads, Pad};
pub use haptics::Rumble;
pub use joystick::{DEAD_ZONE, Joystick, is_touching};
pub use key_repeat::KeyRepeat;
pub use keys::{HeldKeys, KeyPress, key_presses};
pub use pad_button::PadButton;
pub use play_guard::{PlayPresses, note_play, take_pad_presses};
pub use swipe::Swipe;
