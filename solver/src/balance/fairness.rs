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
    /// The mean with each draw of random weights: with one more life that gains nothing, with half of each, and with one that gains most.
    draws: Vec<[f64; 3]>,
    /// How far from the true mean it is likely to be.
    error: f64,
}

impl Start {
    /// `most` is the most that any life has gained.
    fn new(index: usize, runs: &[&Run], most: f64, weights: &mut Weights) -> Self {
        let tallies =
            Vec::from_iter(runs.iter().map(|run| openings(run, index)).filter(|it| it.count > 0.0));
        let mean = Tally::total(&tallies).mean();
        let draw = |_| {
            let (real, [low, high]) =
                (Tally::draw(&tallies, weights), [weights.next(), weights.next()]);
            let [none, best] = [Tally::of([0.0]), Tally::of([most])];
            [
                real.plus(none, low),
                real.plus(none, low / 2.0).plus(best, high / 2.0),
                real.plus(best, high),
            ]
            .map(Tally::mean)
        };
        let draws = Vec::from_iter((0..DRAWS).map(draw));
        let error = Tally::of(draws.iter().map(|it| (it[1] - mean).powi(2))).mean().sqrt();
        Self { index, mean, draws, error: error.max(f64::EPSILON) }
    }
}

/// Nothing against nothing is fair.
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
    // Equal starts stay within this much variance about nine times in ten.
    let freedom = spread.count - 1.0;
    let real_variance =
        (spread.sum / freedom - noise * (1.0 + 1.3 * (2.0 / freedom).sqrt())).max(0.0);
    let likely = |it: &Start| {
        centre + (it.mean - centre) * real_variance / (real_variance + it.error.powi(2))
    };

    let least = |of: &dyn Fn(&Start) -> f64| starts.iter().map(of).fold(f64::MAX, f64::min);
    let greatest = |of: &dyn Fn(&Start) -> f64| starts.iter().map(of).fold(0.0, f64::max);
    let drawn = (0..DRAWS)
        .map(|draw| ratio(least(&|it| it.draws[draw][0]), greatest(&|it| it.draws[draw][2])));
    // The upper end must hold whichever two starts came out worst and best, so it takes a margin that holds for all.
    let furthest = |draw: usize| greatest(&|it| (it.draws[draw][1] - it.mean).abs() / it.error);
    let margin = percentile((0..DRAWS).map(furthest).collect(), 1.0 - 2.0 * TAIL)?;
    let at_most = ratio(
        least(&|it| it.mean + margin * it.error),
        greatest(&|it| it.mean - margin * it.error),
    );
    Some(Fairness {
        value: ratio(least(&likely), greatest(&likely)),
        interval: [percentile(drawn.collect(), TAIL)?, at_most],
        worst_start: starts.iter().min_by(|a, b| a.mean.total_cmp(&b.mean))?.index,
    })
}
