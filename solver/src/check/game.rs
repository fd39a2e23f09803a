//! The check of many levels, for `gullet-solver check` and for an export.

use std::time::Duration;

use gullet_engine::level::{Problem, Reading};
use rayon::prelude::*;
use web_time::Instant;

use super::{Checked, PuzzleSearch, check, is_undecided, report};
use crate::balance::check_ranges;
use crate::budget::{Budget, Meter, Monitor};
use crate::solve::{Algorithm, solve_within};

/// How far [`check_game`] has got.
pub enum CheckStep<'a> {
    /// The searches of one more level are over.
    Searched,
    /// Bots are about to play this level, if it is a config with locked ranges.
    Playing(&'a Reading),
}

/// Checks levels, each within `budget` or else the [usual time](Budget::USUAL_TIME). `repeated_ids` has
/// each one's clash with another level of its game. A quick check leaves out the configs' ranges.
pub fn check_game(
    levels: &[Reading],
    repeated_ids: Vec<Option<Problem>>,
    is_quick: bool,
    budget: &Budget,
    monitor: &Monitor,
    watch: impl Fn(CheckStep) + Sync,
) -> Vec<Checked> {
    let budget = &budget.with_usual_time();
    let mut results = check_all(levels, budget, monitor, || watch(CheckStep::Searched));
    for ((level, checked), repeat) in levels.iter().zip(&mut results).zip(repeated_ids) {
        if !is_quick {
            watch(CheckStep::Playing(level));
            checked.problems.extend(check_ranges(level, budget, monitor));
        }
        checked.problems.extend(repeat);
    }
    results
}

/// Checks many levels, each within `budget`. `done` is called as each is finished.
///
/// Most levels are small and solvable, and are checked side by side. The others start again one at a
/// time, with every core and all the memory, so that no verdict depends on a level's neighbours.
pub(crate) fn check_all(
    readings: &[Reading],
    budget: &Budget,
    monitor: &Monitor,
    done: impl Fn() + Sync,
) -> Vec<Checked> {
    /// The first try has one of this many parts of a level's time, and the second has the rest.
    const PARTS: u32 = 8;
    let small = |reading: &Reading| {
        let (started, meter) = (Instant::now(), Meter::new(budget, monitor).side_by_side());
        let meter = meter.with_part_of_the_time(PARTS);
        let search = reading.puzzle().map(|puzzle| {
            PuzzleSearch::of(solve_within(puzzle, Algorithm::Bfs, meter.for_next_search()), None)
        });
        // A diagnosis may be large though the proof was small.
        let is_settled = search.as_ref().is_none_or(|search| search.outcome().solution().is_some());
        let checked = is_settled.then(|| report(reading, search.as_ref(), &meter));
        let checked = checked.filter(|checked| !checked.problems.iter().any(is_undecided));
        checked.ok_or(started.elapsed())
    };
    let first_pass: Vec<Result<Checked, Duration>> =
        readings.par_iter().map(|reading| small(reading).inspect(|_| done())).collect();
    let finish = |(reading, checked): (&Reading, Result<Checked, Duration>)| {
        checked.unwrap_or_else(|used| {
            let checked = check(reading, &budget.after(used), monitor);
            done();
            checked
        })
    };
    readings.iter().zip(first_pass).map(finish).collect()
}
