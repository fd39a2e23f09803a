//! Repeats a command while its key or button is held, at the same pace on every device.

/// Seconds before the first repeat, and between later ones.
const DELAY: f32 = 0.35;
const INTERVAL: f32 = 0.09;

#[derive(Default)]
pub struct KeyRepeat {
    seconds: f32,
}

impl KeyRepeat {
    /// How many repeats fall due in a frame of this length.
    pub fn repeats(&mut self, held: bool, seconds: f32) -> usize {
        let due = |held_for: f32| ((held_for - DELAY) / INTERVAL + 1.0).max(0.0) as usize;
        let before = due(self.seconds);
        self.seconds = if held { self.seconds + seconds } else { 0.0 };
        due(self.seconds).saturating_sub(before)
    }
}
