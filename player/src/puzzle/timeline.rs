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
const HINT_TIME: f32 = 0.3;
/// Undoing plays a move backward this many times as fast.
const REWIND: f32 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnimationKind {
    Step(usize),
    Bump(usize, Direction),
    /// One cell of a fall, after this many others.
    Fall(u16),
    /// A snake slides into the exit.
    Leave(usize),
    /// A body shrinks away, and grows where it now is, if it is anywhere.
    Vanish(Body),
    /// Every body appears in its new place.
    Cut,
    /// Nothing moves.
    Still,
}

#[derive(Clone)]
pub struct Animation {
    pub kind: AnimationKind,
    pub before: State,
    pub after: State,
    /// Heard and seen as the animation starts, unless it is `reversed`.
    pub events: Vec<Event>,
    pub reversed: bool,
}

impl Animation {
    fn seconds(&self) -> f32 {
        let forward = match self.kind {
            AnimationKind::Step(_) => 0.13,
            AnimationKind::Bump(..) => 0.15,
            AnimationKind::Fall(cells) => fall_time(cells + 1) - fall_time(cells),
            AnimationKind::Leave(snake) => {
                0.35 + 0.07 * self.before.cells(Body::Snake(snake)).len().min(12) as f32
            }
            AnimationKind::Vanish(_) => 0.36,
            AnimationKind::Cut => 0.22,
            AnimationKind::Still => 0.0,
        };
        if self.reversed { forward / REWIND } else { forward }
    }

    /// How far from `before` to `after` things are, this many seconds in.
    fn progress(&self, elapsed: f32) -> f32 {
        let t = (elapsed / self.seconds()).clamp(0.0, 1.0);
        let t = if self.reversed { 1.0 - t } else { t };
        match self.kind {
            AnimationKind::Step(_) => ease(t),
            AnimationKind::Fall(cells) => {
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
    queue: VecDeque<Animation>,
    /// Seconds into the first animation, once it has started.
    elapsed: Option<f32>,
    /// Where the last animation to end left things.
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
        let mut animations: Vec<Animation> = Vec::new();
        let mut fallen = 0;
        for (event, after) in frames {
            let before = animations.last().map_or(before, |animation| &animation.after).clone();
            let kind = match event {
                Event::Refused { reason: Refusal::NotInPlay, .. } => continue,
                Event::Refused { snake, direction, .. } => AnimationKind::Bump(snake, direction),
                Event::Moved { snake, .. } => AnimationKind::Step(snake),
                Event::Fell(_) => AnimationKind::Fall(fallen),
                Event::Jumped(body) => AnimationKind::Vanish(body),
                Event::Left(snake) => AnimationKind::Leave(snake),
                Event::BlockLost { block, .. } => AnimationKind::Vanish(Body::Block(block)),
                // A classic snake wins without leaving, but is drawn into the exit all the same.
                Event::Won if !before.snakes()[0].is_empty() => AnimationKind::Leave(0),
                Event::Pushed(_) | Event::Ate(_) | Event::Changed(_) | Event::Switched { .. } => {
                    if let Some(step) = animations.last_mut() {
                        step.events.push(event);
                        step.after = after;
                    }
                    continue;
                }
                _ => AnimationKind::Still,
            };
            fallen = if let AnimationKind::Fall(cells) = kind {
                cells.saturating_add(1)
            } else {
                fallen
            };
            animations.push(Animation { kind, before, after, events: vec![event], reversed });
        }
        if reversed {
            animations.reverse();
        }
        self.queue.extend(animations);
    }

    /// Drops what is queued, and shows `state` at once.
    pub fn cut_to(&mut self, state: &State) {
        let (before, after) = (state.clone(), state.clone());
        self.queue = [Animation {
            kind: AnimationKind::Cut,
            before,
            after,
            events: Vec::new(),
            reversed: false,
        }]
        .into();
        self.elapsed = None;
    }

    /// Moves on, and calls `started` with each animation that begins.
    pub fn advance(&mut self, seconds: f32, mut started: impl FnMut(&Animation)) {
        let moves_waiting = |animation: &&Animation| {
            matches!(animation.kind, AnimationKind::Step(_) | AnimationKind::Bump(..))
        };
        // Only queued moves speed up the animation. A long fall does not.
        let waiting = self.queue.iter().skip(1).skip_while(|animation| !moves_waiting(animation));
        let mut left = seconds * (1.0 + waiting.map(Animation::seconds).sum::<f32>() / HINT_TIME);
        while let Some(animation) = self.queue.front() {
            let elapsed = self.elapsed.get_or_insert_with(|| {
                started(animation);
                0.0
            });
            if *elapsed + left < animation.seconds() {
                *elapsed += left;
                return;
            }
            left -= animation.seconds() - *elapsed;
            self.rest =
                if animation.reversed { &animation.before } else { &animation.after }.clone();
            self.elapsed = None;
            self.queue.pop_front();
        }
    }

    /// What to draw now.
    pub fn moment(&self) -> Moment<'_> {
        match (self.queue.front(), self.elapsed) {
            (Some(animation), Some(elapsed)) => Moment {
                kind: animation.kind,
                before: &animation.before,
                after: &animation.after,
                t: animation.progress(elapsed),
            },
            _ => {
                Moment { kind: AnimationKind::Still, before: &self.rest, after: &self.rest, t: 1.0 }
            }
        }
    }
}

/// A point between two states.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub kind: AnimationKind,
    pub before: &'a State,
    pub after: &'a State,
    /// From 0 at `before` to 1 at `after`.
    pub t: f32,
}
