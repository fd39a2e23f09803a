//! How much a search may spend, and how it is watched and stopped.

mod memory;
mod meter;

use std::fmt;
use std::sync::LazyLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use memory::{ADDRESSABLE_BYTES, PHYSICAL_BYTES};
pub(crate) use meter::{EXPANSIONS_PER_CHECK, MemoryShare, Meter, QUICK_STEPS_PER_CHECK};

/// The most that one search may spend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// Wall time. There is no limit by default.
    pub time: Option<Duration>,
    /// Positions. There is no limit by default.
    pub states: Option<u64>,
    /// Bytes. The default is half of what the machine, or the container, has. No search takes more
    /// than half of what a `ulimit` leaves.
    pub memory: u64,
}

impl Default for Budget {
    fn default() -> Self {
        LazyLock::force(&ADDRESSABLE_BYTES);
        Self { time: None, states: None, memory: *PHYSICAL_BYTES / 2 }
    }
}

impl Budget {
    /// What a level is given wherever a search must end by itself: in `check`, `shorten`, an export and the editor.
    pub const USUAL_TIME: Duration = Duration::from_secs(60);

    /// With [`USUAL_TIME`](Self::USUAL_TIME), unless it has a time already.
    pub fn with_usual_time(self) -> Self {
        Self { time: self.time.or(Some(Self::USUAL_TIME)), ..self }
    }

    /// What is left of it once this much time has been used.
    pub fn after(mut self, used: Duration) -> Self {
        self.time = self.time.map(|time| time.saturating_sub(used));
        self
    }
}

/// Why a search stopped before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Limit {
    /// [`Budget::time`] ran out.
    Time,
    /// [`Budget::states`] ran out.
    States,
    /// [`Budget::memory`] ran out, or the system had no more.
    Memory,
    /// [`Monitor::cancel`] was called.
    Cancelled,
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Time => "ran out of time",
            Self::States => "reached its limit of positions",
            Self::Memory => "reached its limit of memory",
            Self::Cancelled => "was cancelled",
        })
    }
}

/// Lets another thread watch and cancel searches.
#[derive(Debug, Default)]
pub struct Monitor {
    cancelled: AtomicBool,
    states: AtomicU64,
    report: Option<fn(u64)>,
}

impl Monitor {
    /// A browser has no other thread to watch from, so `report` is told the positions now and then.
    pub fn reporting(report: fn(u64)) -> Self {
        Self { report: Some(report), ..Self::default() }
    }

    fn set_states(&self, states: u64) {
        if let Some(report) = self.report.filter(|_| states >> 15 != self.states() >> 15) {
            report(states);
        }
        self.states.store(states, Relaxed);
    }

    /// Stops every search that uses this monitor, within milliseconds.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// How many positions the latest search has found.
    pub fn states(&self) -> u64 {
        self.states.load(Relaxed)
    }
}
