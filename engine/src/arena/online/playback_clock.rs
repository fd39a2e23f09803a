//! The moment at which a guest shows other snakes: far enough in the past that the next snapshot has
//! nearly always arrived.

use super::protocol::TICKS_PER_SNAPSHOT;

/// In ticks. The least is enough for one snapshot to be late.
const DELAY: [f64; 2] = [2.0 * TICKS_PER_SNAPSHOT as f64, 18.0];
/// The ticks by which the delay shrinks with each snapshot that comes in time.
const RECOVERY: f64 = 0.004;
/// The share by which the shown time closes on the delay, with each snapshot. Further off than this
/// many ticks, it jumps.
const DRIFT: f64 = 0.04;
const JUMP: f64 = 24.0;

/// Its times are the server's ticks.
#[derive(Default)]
pub(super) struct PlaybackClock {
    /// That of the last snapshot.
    pub latest: u64,
    pub shown: f64,
    /// How far the delay is above its least.
    margin: f64,
}

impl PlaybackClock {
    pub fn note_snapshot(&mut self, tick: u64) {
        self.latest = tick;
        self.margin = (self.margin - RECOVERY).max(0.0);
        let lag = tick as f64 - (DELAY[0] + self.margin) - self.shown;
        self.shown += if lag.abs() > JUMP { lag } else { lag * DRIFT };
    }

    /// Each tick in which it has to wait for a snapshot lengthens the delay.
    pub fn step(&mut self) {
        let short = (self.shown + 1.0 - self.latest as f64).max(0.0);
        self.shown += 1.0 - short;
        if self.latest > 0 {
            self.margin = (self.margin + short).min(DELAY[1] - DELAY[0]);
        }
    }
}
