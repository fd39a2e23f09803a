//! Turns frames of any length into a simulation's fixed ticks.

use gullet_engine::arena::TICKS_PER_SECOND;

#[derive(Default)]
pub struct Clock {
    /// The share of a tick by which it is ahead of the world.
    due: f64,
}

impl Clock {
    /// One that shows the latest tick as it is, for a still picture.
    pub const CAUGHT_UP: Self = Self { due: 1.0 };

    /// How many ticks fall due. How time is cut into frames does not change their sum.
    pub fn advance(&mut self, seconds: f32) -> u64 {
        /// Forgives the rounding of frame times that add up to a whole tick.
        const SLACK: f64 = 1e-3;
        self.due += f64::from(seconds) * f64::from(TICKS_PER_SECOND);
        let ticks = (self.due + SLACK).floor();
        self.due -= ticks;
        ticks as u64
    }

    /// The picture is this share of a tick behind the world, so that it moves evenly at any frame rate.
    pub fn ago(&self) -> f32 {
        (1.0 - self.due as f32).clamp(0.0, 1.0)
    }
}

/// Ticks as minutes and seconds.
pub fn duration(ticks: u64) -> String {
    let seconds = ticks / u64::from(TICKS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A different number each time, for a game that nobody has played before. Tests always
/// play the same one.
pub fn fresh_seed() -> u64 {
    if cfg!(test) { 1 } else { crate::platform::random() }
}
