//! How the benchmarks time a simulation.

use std::time::Instant;

use gullet_engine::arena::TICKS_PER_SECOND;

/// Long enough for the longest snakes to uncoil.
const WARM_UP_SECONDS: usize = 40;
const SECONDS: usize = 60;

/// How many seconds a tick takes, in the median second of play.
pub fn time_a_tick(mut step: impl FnMut()) -> f64 {
    let second = |_| {
        let started = Instant::now();
        (0..TICKS_PER_SECOND).for_each(|_| step());
        started.elapsed().as_secs_f64() / f64::from(TICKS_PER_SECOND)
    };
    let mut all: Vec<f64> = (0..WARM_UP_SECONDS + SECONDS).map(second).collect();
    let seconds = &mut all[WARM_UP_SECONDS..];
    seconds.sort_by(f64::total_cmp);
    seconds[SECONDS / 2]
}

/// The last two cells of a table's row.
pub fn cells(tick: f64) -> String {
    format!("{:.1} µs | {:.0}×", tick * 1e6, 1.0 / tick / f64::from(TICKS_PER_SECOND))
}
