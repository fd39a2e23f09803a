//! What follows from a snake's score.

use crate::arena::ArenaFile;

#[derive(Clone, Copy, Debug)]
pub(in crate::arena) struct Size {
    /// In segments, and not a whole number, so that a snake grows smoothly.
    pub length: f32,
    pub radius: f32,
    pub spacing: f32,
    pub turn_rate: f32,
}

impl Size {
    pub fn of(score: u32, config: &ArenaFile) -> Self {
        let rules = &config.snake;
        let length = rules.start_length as f32 + score as f32 / rules.segment_value as f32;
        let length = length.min(rules.max_length as f32);
        let large = (length / rules.large_length as f32).min(1.0);
        let width = 1.0 + (rules.large_width - 1.0) * large;
        Self {
            length,
            radius: rules.radius * width,
            spacing: rules.radius * rules.spacing * width.sqrt(),
            turn_rate: rules.turn_rate + (rules.large_turn_rate - rules.turn_rate) * large,
        }
    }
}
