//! Tries an arena or a reef out with bots, and holds it to the ranges that it locks.
//!
//! Each `run` is one [`Trial`](gullet_engine::trial::Trial), and depends on nothing but its seed. The
//! `figures` are worked out from the runs in the order of their seeds, so that a report is the same
//! for any number of threads.

mod fairness;
mod figures;
mod goals;
mod interval;
mod measure;
mod run;
mod sweep;

use gullet_engine::level::{Code, Problem, Reading};
use gullet_engine::trial::{Bots, Figure, RangeLock};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::budget::{Budget, Limit, Meter, Monitor};
use crate::solve::side_by_side;
pub use figures::{Estimate, describe};
pub use interval::percentile;
pub use run::{Death, Run};
pub use sweep::{BadSweep, Sweep};

/// What came of a config's runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Balance {
    /// In the order of their seeds.
    pub runs: Vec<Run>,
    /// Each figure that applies, for novices, for skilled bots and for all.
    pub estimates: Vec<Estimate>,
}

/// Plays the runs that a config's `balance` asks for, within the budget's time. `done` is called as
/// each ends. `None` unless the level is a valid arena or reef.
pub fn balance(
    reading: &Reading,
    budget: &Budget,
    monitor: &Monitor,
    done: impl Fn() + Sync,
) -> Option<Result<Balance, Limit>> {
    let (settings, meter) = (reading.balance()?, Meter::new(budget, monitor));
    let play = |seed| {
        let run = run::play(reading, seed, settings.seconds, &meter);
        done();
        run
    };
    let runs: Result<Vec<Run>, Limit> =
        (1..settings.runs + 1).into_par_iter().with_max_len(1).map(u64::from).map(play).collect();
    Some(runs.and_then(|runs| Balance::within(runs, reading, &meter)))
}

/// Plays only some of a config's runs, whose seeds count from 1, and gives `found` each in turn. It
/// does nothing unless the level is a valid arena or reef.
pub fn play_runs(
    reading: &Reading,
    seeds: &[u64],
    budget: &Budget,
    monitor: &Monitor,
    found: impl FnMut(Result<Run, Limit>),
) {
    let (Some(settings), meter) = (reading.balance(), Meter::new(budget, monitor)) else { return };
    let play = |index, _: &mut _| run::play(reading, seeds[index], settings.seconds, &meter);
    side_by_side(seeds.len(), play, found);
}

/// The problems with a config's locked ranges. With none locked, nothing is played.
pub fn check_ranges(reading: &Reading, budget: &Budget, monitor: &Monitor) -> Vec<Problem> {
    let has_locks = reading.balance().is_some_and(|settings| !settings.locks.is_empty());
    match has_locks.then(|| balance(reading, budget, monitor, || ())).flatten() {
        None => Vec::new(),
        Some(Ok(balance)) => balance.problems(reading),
        Some(Err(limit)) => {
            let problem = Problem::of(Code::Undecided, format!("the bots' play {limit}"));
            vec![reading.at_field(problem, "/balance")]
        }
    }
}

impl Balance {
    /// What [`balance`] gives, from all of a config's runs in any order.
    pub fn of_runs(
        mut runs: Vec<Run>,
        reading: &Reading,
        budget: &Budget,
        monitor: &Monitor,
    ) -> Result<Self, Limit> {
        runs.sort_by_key(|run| run.seed);
        Self::within(runs, reading, &Meter::new(budget, monitor))
    }

    fn within(runs: Vec<Run>, reading: &Reading, meter: &Meter) -> Result<Self, Limit> {
        let wanted: Vec<_> = Figure::ALL
            .into_iter()
            .flat_map(|figure| [Bots::Novice, Bots::Skilled, Bots::All].map(|bots| (figure, bots)))
            .collect();
        let estimate = |&(figure, bots): &(Figure, Bots)| {
            meter.may_go_on().map(|()| measure::estimate(figure, bots, &runs, reading)).transpose()
        };
        let estimates: Result<_, _> = wanted.par_iter().filter_map(estimate).collect();
        Ok(Self { estimates: estimates?, runs })
    }

    /// A figure, unless it does not apply to this config.
    pub fn estimate(&self, figure: Figure, bots: Bots) -> Option<&Estimate> {
        self.estimates.iter().find(|estimate| (estimate.figure, estimate.bots) == (figure, bots))
    }

    /// One error for each of the config's locks whose figure has its whole interval outside the
    /// range, and a warning for each whose estimate is outside it while some of the interval is not.
    pub fn problems(&self, reading: &Reading) -> Vec<Problem> {
        let locks = reading.balance().into_iter().flat_map(|settings| &settings.locks).enumerate();
        locks
            .filter_map(|(index, lock)| {
                Some(reading.at_field(
                    self.range_problem(lock, reading)?,
                    &format!("/balance/locks/{index}"),
                ))
            })
            .collect()
    }

    fn range_problem(&self, lock: &RangeLock, reading: &Reading) -> Option<Problem> {
        let (name, _) = describe(lock.figure);
        let Some(estimate) = self.estimate(lock.figure, lock.bots) else {
            let need = if lock.figure == Figure::Fairness {
                "lives that begin in two spawn zones"
            } else {
                goals::lack(lock.figure, reading).unwrap_or("a reef")
            };
            return Some(Problem::of(
                Code::Unmeasurable,
                format!("{name} cannot be locked here: it needs {need}"),
            ));
        };
        let (bound, is_sure, seed) = match (lock.min, lock.max) {
            (Some(min), _) if estimate.value < min => {
                (format!("at least {min}"), estimate.high < min, estimate.lowest_seed)
            }
            (_, Some(max)) if estimate.value > max => {
                (format!("at most {max}"), estimate.low > max, estimate.highest_seed)
            }
            _ => return None,
        };
        let (code, doubt) = match is_sure {
            true => (Code::OutOfRange, ""),
            false => (Code::MaybeOutOfRange, ", which more runs would confirm or clear"),
        };
        let start =
            estimate.worst_start_in_words(reading).map(|it| format!("; {it}")).unwrap_or_default();
        let message = format!(
            "{name} for {} bots must be {bound}, but is estimated at {estimate}{doubt}{start}; the worst run is seed {seed}",
            lock.bots.keyword()
        );
        let mut problem = Problem::of(code, message);
        problem.seed = Some(seed);
        Some(problem)
    }
}
