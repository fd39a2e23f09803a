//! Turns a drag of a finger or a mouse into steps.

use eframe::egui::{Event, InputState, PointerButton, Pos2};
use gullet_engine::puzzle::Direction;

/// In points. A flick of any length is one step; each turn of the finger adds another.
const THRESHOLD: f32 = 28.0;

#[derive(Default)]
pub struct Swipe {
    /// Where the present stroke is measured from, while the finger is down.
    anchor: Option<Pos2>,
    last: Option<Direction>,
}

impl Swipe {
    /// Reads the raw events, so that a whole flick within one slow frame still counts. `slack` is what the
    /// length of a step is multiplied by.
    pub fn steps(
        &mut self,
        input: &InputState,
        slack: f32,
        may_start: impl Fn(Pos2) -> bool,
    ) -> Vec<Direction> {
        let mut steps = Vec::new();
        // Two fingers zoom and pan.
        if input.multi_touch().is_some() {
            *self = Self::default();
            return steps;
        }
        for event in &input.events {
            match *event {
                Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                    steps.extend(self.follow(pos, slack));
                    *self = Self { anchor: (pressed && may_start(pos)).then_some(pos), last: None };
                }
                Event::PointerMoved(pos) => steps.extend(self.follow(pos, slack)),
                Event::WindowFocused(false) => *self = Self::default(),
                _ => {}
            }
        }
        steps
    }

    fn follow(&mut self, point: Pos2, slack: f32) -> Option<Direction> {
        let drag = point - self.anchor?;
        let size = drag.abs();
        // A diagonal could mean either way, and a wrong step can be fatal.
        if size.max_elem() < THRESHOLD * slack || size.max_elem() < size.min_elem() * 1.5 {
            return None;
        }
        let direction = match (size.x > size.y, drag.x > 0.0, drag.y > 0.0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        };
        self.anchor = Some(point);
        (self.last.replace(direction) != Some(direction)).then_some(direction)
    }
}
