//! A run that is being watched, and can be wound to any moment.

use gullet_engine::goal::{Attempt, RunLog};

/// A world cannot be stepped back, so this many are kept from along the run.
const SNAPSHOTS: u64 = 16;
/// A far moment is reached over several frames.
const MOST_TICKS_PER_FRAME: usize = 400;

pub struct Playback {
    pub run: RunLog,
    pub is_paused: bool,
    /// The first is the run's start, and the others are made as they are passed.
    snapshots: Vec<Attempt>,
    /// While it is being wound: how far that has got, and the tick that is wanted.
    winding: Option<(Attempt, u64)>,
}

impl Playback {
    pub fn new(start: Attempt, run: RunLog) -> Self {
        Self { run, is_paused: false, snapshots: vec![start], winding: None }
    }

    /// The tick that it is being wound to.
    pub fn target(&self) -> Option<u64> {
        self.winding.as_ref().map(|(_, tick)| *tick)
    }

    pub fn wind_to(&mut self, tick: u64) {
        let earlier = self
            .snapshots
            .iter()
            .rfind(|it| it.referee.ticks() <= tick)
            .unwrap_or(&self.snapshots[0]);
        let is_nearer = |(under_way, _): &(Attempt, u64)| {
            (earlier.referee.ticks()..=tick).contains(&under_way.referee.ticks())
        };
        let from = self
            .winding
            .take()
            .filter(is_nearer)
            .map_or_else(|| earlier.clone(), |(attempt, _)| attempt);
        self.winding = Some((from, tick));
    }

    /// Does a frame's share of the winding, and returns the moment once it is there.
    pub fn wind(&mut self) -> Option<Attempt> {
        let ((attempt, target), stride) =
            (self.winding.as_mut()?, self.run.ticks().div_ceil(SNAPSHOTS));
        for _ in 0..MOST_TICKS_PER_FRAME {
            if attempt.referee.ticks() >= *target || !attempt.replay_step(&self.run) {
                return self.winding.take().map(|(attempt, _)| attempt);
            } else if attempt.referee.ticks() == self.snapshots.len() as u64 * stride {
                self.snapshots.push(attempt.clone());
            }
        }
        None
    }
}
