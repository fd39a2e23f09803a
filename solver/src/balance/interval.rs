//! Percentiles, and 95% intervals that hold with few runs too.
//!
//! A figure is worked out again many times, with a random weight for each run. One more run takes part, which is as low as
//! can be for the interval's lower end, and as high for its upper. It stands for what the real runs may have missed, so runs
//! that all agree still leave doubt. This is Gaffke's bound. For a share it gives the exact interval of Clopper and
//! Pearson, and for a percentile the exact interval from the ranks.

use fastrand::Rng;

pub(super) const DRAWS: usize = 1000;
/// The share of draws beyond each end of an interval.
pub(super) const TAIL: f64 = 0.025;

/// The value below which this share of the values lie. Infinite ones are allowed.
pub fn percentile(mut values: Vec<f64>, share: f64) -> Option<f64> {
    values.sort_by(f64::total_cmp);
    let place = share * values.len().checked_sub(1)? as f64;
    let (below, above) = (values[place.floor() as usize], values[place.ceil() as usize]);
    Some(if below == above { below } else { below + (above - below) * place.fract() })
}

/// Random weights. They are seeded, so the same runs always give the same interval.
pub(super) struct Weights(Rng);

impl Weights {
    pub fn new() -> Self {
        Self(Rng::with_seed(95))
    }

    /// They are exponential, which makes every split of their sum equally likely.
    pub fn next(&mut self) -> f64 {
        -(1.0 - self.0.f64()).ln()
    }
}

/// What one run adds to a mean: a sum, and the number of things in it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Tally {
    pub sum: f64,
    pub count: f64,
}

impl Tally {
    pub fn of(values: impl IntoIterator<Item = f64>) -> Self {
        values.into_iter().fold(Self::default(), |all, sum| all.plus(Self { sum, count: 1.0 }, 1.0))
    }

    pub fn total(tallies: &[Self]) -> Self {
        tallies.iter().fold(Self::default(), |all, &it| all.plus(it, 1.0))
    }

    pub fn plus(self, other: Self, weight: f64) -> Self {
        Self { sum: self.sum + weight * other.sum, count: self.count + weight * other.count }
    }

    /// That of nothing is 0.
    pub fn mean(self) -> f64 {
        if self.count > 0.0 { self.sum / self.count } else { 0.0 }
    }

    /// A sum of tallies with a random weight for each.
    pub fn draw(tallies: &[Self], weights: &mut Weights) -> Self {
        tallies.iter().fold(Self::default(), |all, &it| all.plus(it, weights.next()))
    }
}

/// Of a mean of things that each lie within `limits`.
pub(super) fn mean_interval(tallies: &[Tally], limits: [f64; 2]) -> Option<[f64; 2]> {
    let (mut weights, count) =
        (Weights::new(), tallies.iter().map(|it| it.count).fold(1.0, f64::max));
    let draw = |_| {
        let (real, weight) = (Tally::draw(tallies, &mut weights), weights.next());
        limits.map(|limit| real.plus(Tally { sum: limit * count, count }, weight).mean())
    };
    let (lows, highs) = (0..DRAWS).map(draw).map(<(f64, f64)>::from).unzip();
    Some([percentile(lows, TAIL)?, percentile(highs, 1.0 - TAIL)?])
}

/// Of the percentile of values that lie within `limits`. With too few values, an end is its limit.
pub(super) fn percentile_interval(values: &[f64], share: f64, limits: [f64; 2]) -> [f64; 2] {
    let mut sorted = [&limits, values].concat();
    sorted.sort_by(f64::total_cmp);
    let count = values.len();
    [sorted[sure_count(count, share)], sorted[count + 1 - sure_count(count, 1.0 - share)]]
}

/// The most of so many trials that succeed in all but [`TAIL`] of cases, if each has this chance.
fn sure_count(trials: usize, chance: f64) -> usize {
    // The chance of each number of successes. As a logarithm it cannot get too small.
    let (mut log, mut so_far) = (trials as f64 * (1.0 - chance).ln(), 0.0);
    let is_unlikely = |&successes: &usize| {
        so_far += log.exp();
        log +=
            ((trials - successes) as f64 / (successes + 1) as f64 * chance / (1.0 - chance)).ln();
        so_far <= TAIL
    };
    (0..trials).take_while(is_unlikely).count()
}
