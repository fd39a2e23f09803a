//! An error of a config that does not stop it from being played.

use super::Code;
use super::field_name;

pub(crate) struct Flaw {
    pub code: Code,
    pub pointer: String,
    pub message: String,
}

impl Flaw {
    pub fn new(code: Code, pointer: impl Into<String>, message: String) -> Self {
        Self { code, pointer: pointer.into(), message }
    }

    /// For the `count` of the object at `pointer`, if that is more than there is `room` for.
    pub fn overcrowded(pointer: &str, count: u32, things: &str, room: f32) -> Option<Self> {
        let pointer = format!("{pointer}/count");
        let message = format!(
            "{} is {count}, but there is room for {room:.0} {things}",
            field_name(&pointer)
        );
        (count as f32 > room.round()).then(|| Self::new(Code::Overcrowded, pointer, message))
    }
}
