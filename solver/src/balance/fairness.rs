//! How lives go from the worst start, as a share of how they go from the best.
//!
//! Of several equal starts, chance makes one look worst and one best. So each start's mean is first drawn toward that of
//! all, by as much as chance could have put it where it is.

use std::collections::BTreeSet;

use super::Run;
use super::interval::{DRAWS, TAIL, Tally, Weights, percentile};

pub(super) struct Fairness {
    pub value: f64,
    pub interval: [f64; 2],
    /// A spawn zone or a seat.
    pub worst_start: usize,
}

/// What one run's lives from a start gained at first.
pub(super) fn openings(run: &Run, start: usize) -> Tally {
    Tally::of(run.openings.iter().filter(|it| it.0 == start).map(|it| it.1 as f64))
}

/// What is known of one start.
struct Start {
    index: usize,
    mean: f64,
    /// The mean with each draw of random weights.
    draws: Vec<f64>,
    /// Their standard deviation.
    error: f64,
}

impl Start {
    /// Half a life that gains nothing and half of one that gains the `most` take part, for what few lives may have missed.
    fn new(index: usize, runs: &[&Run], most: f64, weights: &mut Weights) -> Self {
        let mut tallies =
            Vec::from_iter(runs.iter().map(|run| openings(run, index)).filter(|it| it.count > 0.0));
        let mean = Tally::total(&tallies).mean();
        tallies.extend([0.0, most].map(|gain| Tally { sum: gain / 2.0, count: 0.5 }));
        let draws = Vec::from_iter((0..DRAWS).map(|_| Tally::draw(&tallies, weights).mean()));
        let error = Tally::of(draws.iter().map(|it| (it - mean).powi(2))).mean().sqrt();
        Self { index, mean, draws, error: error.max(f64::EPSILON) }
    }
}

/// The least of some values against the greatest. Nothing against nothing is fair.
fn evenness(values: impl Iterator<Item = f64> + Clone) -> f64 {
    ratio(values.clone().fold(f64::MAX, f64::min), values.fold(0.0, f64::max))
}

fn ratio(worst: f64, best: f64) -> f64 {
    if worst >= best { 1.0 } else { worst / best }
}

/// `None` unless lives have begun at two starts.
pub(super) fn fairness(runs: &[&Run]) -> Option<Fairness> {
    let lives = || runs.iter().flat_map(|run| &run.openings);
    let (most, mut weights) = (lives().map(|it| it.1).max()? as f64, Weights::new());
    let indexes = Some(BTreeSet::from_iter(lives().map(|it| it.0))).filter(|it| it.len() > 1)?;
    let starts =
        Vec::from_iter(indexes.into_iter().map(|it| Start::new(it, runs, most, &mut weights)));

    let centre = Tally::of(starts.iter().map(|it| it.mean)).mean();
    let spread = Tally::of(starts.iter().map(|it| (it.mean - centre).powi(2)));
    let noise = Tally::of(starts.iter().map(|it| it.error.powi(2))).mean();
    let real_variance = (spread.sum / (spread.count - 1.0) - noise).max(0.0);
    let likely = |it: &Start| {
        centre + (it.mean - centre) * (real_variance / (real_variance + it.error.powi(2))).sqrt()
    };

    let drawn = (0..DRAWS).map(|draw| evenness(starts.iter().map(move |it| it.draws[draw])));
    // The upper end must hold whichever two starts came out worst and best, so it takes a margin that holds for all.
    let furthest = |draw: usize| {
        starts.iter().map(|it| (it.draws[draw] - it.mean).abs() / it.error).fold(0.0, f64::max)
    };
    let margin = percentile((0..DRAWS).map(furthest).collect(), 1.0 - 2.0 * TAIL)?;
    let worst_at_most =
        starts.iter().map(|it| it.mean + margin * it.error).fold(f64::MAX, f64::min);
    let best_at_least = starts.iter().map(|it| it.mean - margin * it.error).fold(0.0, f64::max);
    Some(Fairness {
        value: evenness(starts.iter().map(likely)),
        interval: [percentile(drawn.collect(), TAIL)?, ratio(worst_at_most, best_at_least)],
        worst_start: starts.iter().min_by(|a, b| a.mean.total_cmp(&b.mean))?.index,
    })
}
