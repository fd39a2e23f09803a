//! Turns the engine's events into a queue of short animations.
//!
//! The game itself never waits: every move is played at once, and the picture catches up, the
//! faster the further it is behind.

use std::collections::VecDeque;

use gullet_engine::puzzle::{Body, Direction, Event, Refusal, State};

use crate::gfx::ease;

/// In cells a second squared.
const GRAVITY: f32 = 75.0;
/// The seconds of queued animation at which it plays twice as fast.
const PATIENCE: f32 = 0.3;
/// Undoing plays a move backward this many times as fast.
const REWIND: f32 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    Step(usize),
    Bump(usize, Direction),
    /// One cell of a fall, after this many others.
    Fall(u16),
    /// A body shrinks away, and grows where it now is, if it is anywhere.
    Vanish(Body),
    /// Every body appears in its new place.
    Cut,
    /// Nothing moves.
    Still,
}

#[derive(Clone)]
pub struct Beat {
    pub act: Act,
    pub before: State,
    pub after: State,
    /// Heard and seen as the beat starts, unless it is `reversed`.
    pub events: Vec<Event>,
    pub reversed: bool,
}

impl Beat {
    fn seconds(&self) -> f32 {
        let forward = match self.act {
            Act::Step(_) => 0.13,
            Act::Bump(..) => 0.15,
            Act::Fall(cells) => fall_time(cells + 1) - fall_time(cells),
            Act::Vanish(_) => 0.36,
            Act::Cut => 0.22,
            Act::Still => 0.0,
        };
        if self.reversed { forward / REWIND } else { forward }
    }

    /// How far from `before` to `after` things are, this many seconds in.
    fn progress(&self, elapsed: f32) -> f32 {
        let t = (elapsed / self.seconds()).clamp(0.0, 1.0);
        let t = if self.reversed { 1.0 - t } else { t };
        match self.act {
            Act::Step(_) => ease(t),
            Act::Fall(cells) => {
                let time = fall_time(cells) + t * (fall_time(cells + 1) - fall_time(cells));
                GRAVITY * time * time / 2.0 - f32::from(cells)
            }
            _ => t,
        }
    }
}

fn fall_time(cells: u16) -> f32 {
    (2.0 * f32::from(cells) / GRAVITY).sqrt()
}

pub struct Timeline {
    queue: VecDeque<Beat>,
    /// Seconds into the first beat, once it has started.
    elapsed: Option<f32>,
    /// Where the last beat to end left things.
    rest: State,
}

impl Timeline {
    pub fn new(start: State) -> Self {
        Self { queue: VecDeque::new(), elapsed: None, rest: start }
    }

    pub fn is_idle(&self) -> bool {
        self.queue.is_empty()
    }

    /// Queues a move that was played from `before`, or its undoing.
    pub fn push_move(&mut self, before: &State, frames: Vec<(Event, State)>, reversed: bool) {
        let mut beats: Vec<Beat> = Vec::new();
        let mut fallen = 0;
        for (event, after) in frames {
            let before = beats.last().map_or(before, |beat| &beat.after).clone();
            let act = match event {
                Event::Refused { reason: Refusal::NotInPlay, .. } => continue,
                Event::Refused { snake, direction, .. } => Act::Bump(snake, direction),
                Event::Moved { snake, .. } => Act::Step(snake),
                Event::Fell(_) => Act::Fall(fallen),
                Event::Jumped(body) => Act::Vanish(body),
                Event::Left(snake) => Act::Vanish(Body::Snake(snake)),
                Event::BlockLost(block) => Act::Vanish(Body::Block(block)),
                // A classic snake wins without leaving, but is drawn into the exit all the same.
                Event::Won if !before.snakes()[0].is_empty() => Act::Vanish(Body::Snake(0)),
                Event::Pushed(_) | Event::Ate(_) => {
                    if let Some(step) = beats.last_mut() {
                        step.events.push(event);
                        step.after = after;
                    }
                    continue;
                }
                _ => Act::Still,
            };
            fallen = if let Act::Fall(cells) = act { cells.saturating_add(1) } else { fallen };
            beats.push(Beat { act, before, after, events: vec![event], reversed });
        }
        if reversed {
            beats.reverse();
        }
        self.queue.extend(beats);
    }

    /// Drops what is queued, and shows `state` at once.
    pub fn cut_to(&mut self, state: &State) {
        let (before, after) = (state.clone(), state.clone());
        self.queue =
            [Beat { act: Act::Cut, before, after, events: Vec::new(), reversed: false }].into();
        self.elapsed = None;
    }

    /// Moves on, and shows `started` each beat that begins.
    pub fn advance(&mut self, seconds: f32, mut started: impl FnMut(&Beat)) {
        let moves_waiting = |beat: &&Beat| matches!(beat.act, Act::Step(_) | Act::Bump(..));
        // One move plays at its own pace, however long its fall. Only those behind it hurry it.
        let waiting = self.queue.iter().skip(1).skip_while(|beat| !moves_waiting(beat));
        let mut left = seconds * (1.0 + waiting.map(Beat::seconds).sum::<f32>() / PATIENCE);
        while let Some(beat) = self.queue.front() {
            let elapsed = self.elapsed.get_or_insert_with(|| {
                started(beat);
                0.0
            });
            if *elapsed + left < beat.seconds() {
                *elapsed += left;
                return;
            }
            left -= beat.seconds() - *elapsed;
            self.rest = if beat.reversed { &beat.before } else { &beat.after }.clone();
            self.elapsed = None;
            self.queue.pop_front();
        }
    }

    /// What to draw now.
    pub fn moment(&self) -> Moment<'_> {
        match (self.queue.front(), self.elapsed) {
            (Some(beat), Some(elapsed)) => Moment {
                act: beat.act,
                before: &beat.before,
                after: &beat.after,
                t: beat.progress(elapsed),
            },
            _ => Moment { act: Act::Still, before: &self.rest, after: &self.rest, t: 1.0 },
        }
    }
}

/// A point between two states.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub act: Act,
    pub before: &'a State,
    pub after: &'a State,
    /// From 0 at `before` to 1 at `after`.
    pub t: f32,
}
