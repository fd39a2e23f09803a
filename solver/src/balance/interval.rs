//! Percentiles, and 95% intervals by resampling.
//!
//! The figures are means, medians, shares and ratios of skewed samples. The bootstrap serves them all
//! alike: a figure is worked out again from many sets of runs, each drawn at random from the real ones.

const RESAMPLES: usize = 2000;

/// The value below which this share of the values lie. Infinite ones are allowed.
pub fn percentile(mut values: Vec<f64>, share: f64) -> Option<f64> {
    values.sort_by(f64::total_cmp);
    let place = share * values.len().checked_sub(1)? as f64;
    let (below, above) = (values[place.floor() as usize], values[place.ceil() as usize]);
    Some(if below == above { below } else { below + (above - below) * place.fract() })
}

/// The draws are seeded, so the same runs always give the same interval.
pub(super) fn interval<T: Copy>(
    sample: &[T],
    figure: impl Fn(&[T]) -> Option<f64>,
) -> Option<[f64; 2]> {
    let mut dice = fastrand::Rng::with_seed(95);
    let resample = |_| {
        figure(
            &sample
                .iter()
                .map(|_| sample[dice.u32(..sample.len() as u32) as usize])
                .collect::<Vec<_>>(),
        )
    };
    let values: Vec<f64> = (0..RESAMPLES).filter_map(resample).collect();
    Some([percentile(values.clone(), 0.025)?, percentile(values, 0.975)?])
}
