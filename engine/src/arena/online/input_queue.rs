//! Plays a guest's inputs at the spacing that they were made with, however unevenly they arrive.
//!
//! The guest has predicted each input from a tick of its own clock. One that the server plays at
//! another tick shows as a jolt. So the server follows that clock, just far enough behind for the
//! slowest inputs to be in time.

use std::collections::VecDeque;

use crate::arena::Input;

/// No input waits for longer than this many ticks.
const LONGEST_WAIT: i32 = 9;
/// If every input of this many ticks has come early, the wait is shortened by one.
const WINDOW: u32 = 120;

#[derive(Default)]
pub(super) struct InputQueue {
    /// The tick of the guest's clock that the world has got to, once the guest has steered.
    pub clock: Option<u32>,
    waiting: VecDeque<(u32, Input)>,
    /// The shortest wait of an input in this window, and the window's age.
    least_wait: Option<i32>,
    window_age: u32,
}

impl InputQueue {
    pub fn push(&mut self, input: Input, tick: u32) {
        let lead = self.clock.map_or(0, |clock| tick.wrapping_sub(clock) as i32);
        // A late input sets the clock back, which leaves more time for those that follow.
        let wait = lead.clamp(0, LONGEST_WAIT);
        self.clock = Some(tick.wrapping_sub(wait as u32));
        self.least_wait = Some(self.least_wait.map_or(wait, |least| least.min(wait)));
        self.waiting.retain(|&(earlier, _)| (tick.wrapping_sub(earlier) as i32) > 0);
        self.waiting.push_back((tick, input));
    }

    /// Moves on by a tick, and returns the new input for it, if there is one.
    pub fn step(&mut self) -> Option<Input> {
        let clock = self.clock.as_mut()?;
        self.window_age = (self.window_age + 1) % WINDOW;
        if self.window_age == 0 && self.least_wait.take().is_some_and(|wait| wait > 0) {
            *clock = clock.wrapping_add(1);
        }
        let now = std::mem::replace(clock, clock.wrapping_add(1));
        let is_due = |(tick, _): &mut (u32, Input)| tick.wrapping_sub(now) as i32 <= 0;
        std::iter::from_fn(|| self.waiting.pop_front_if(is_due)).last().map(|(_, input)| input)
    }
}
