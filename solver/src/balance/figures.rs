//! What each figure is, given the runs.

use std::collections::BTreeSet;
use std::fmt;

use gullet_engine::level::Reading;
use gullet_engine::trial::{Bots, Figure};
use serde::{Deserialize, Deserializer, Serialize};

use super::Run;
use super::goals::lack;
use super::interval::{interval, percentile};

/// A figure as some runs show it. With no gems at all, the minutes to the Golem are infinite.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    /// What was measured.
    pub figure: Figure,
    /// Whose runs count.
    pub bots: Bots,
    /// The figure of those runs.
    #[serde(deserialize_with = "infinite_if_null")]
    pub value: f64,
    /// The lower end of its 95% interval.
    #[serde(deserialize_with = "infinite_if_null")]
    pub low: f64,
    /// The upper end.
    #[serde(deserialize_with = "infinite_if_null")]
    pub high: f64,
    /// The run that pulls it down most.
    pub lowest_seed: u64,
    /// The run that pulls it up most.
    pub highest_seed: u64,
}

/// JSON writes an infinity as `null`.
fn infinite_if_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    Ok(Option::deserialize(deserializer)?.unwrap_or(f64::INFINITY))
}

/// A figure's name, and its unit if it has one.
pub fn describe(figure: Figure) -> (&'static str, &'static str) {
    match figure {
        Figure::Survival => ("survival", "s"),
        Figure::FirstMeal => ("the first meal", "s"),
        Figure::GrowthLow => ("growth, 10th percentile", ""),
        Figure::GrowthMedian => ("growth, median", ""),
        Figure::GrowthHigh => ("growth, 90th percentile", ""),
        Figure::RivalDeaths => ("deaths by rivals", "share"),
        Figure::HazardDeaths => ("deaths by hazards", "share"),
        Figure::SharkDeaths => ("deaths by the shark", "share"),
        Figure::Fairness => ("fairness", "share"),
        Figure::PeakEntities => ("peak entities", ""),
        Figure::GolemMinutes => ("the time to afford the Golem", "min"),
        Figure::FirstPurchase => ("the first purchase", "runs"),
        Figure::Missions => ("missions done", ""),
        Figure::PowerUps => ("power-ups", ""),
        Figure::FeastMeals => ("meals at feasts", ""),
        Figure::CrownSeconds => ("the time with the crown", "s"),
        Figure::FrenzySeconds => ("the time in a frenzy", "s"),
        Figure::Stages => ("stages reached", ""),
        Figure::SharkBites => ("bites of the shark", ""),
    }
}

impl Estimate {
    /// Whether two estimates are further apart than chance would put them, 95 times in 100. The margin
    /// of their difference is made of the two intervals' halves that face each other.
    pub fn differs_from(&self, other: &Self) -> bool {
        let [lower, upper] = if self.value <= other.value { [self, other] } else { [other, self] };
        let margin = (lower.high - lower.value).hypot(upper.value - upper.low);
        lower.high < upper.low || upper.value - lower.value > margin
    }

    /// Its value, and its interval as "low to high", with as many decimals as are worth reading.
    pub fn texts(&self) -> [String; 2] {
        let decimals = usize::from(self.value < 10.0) + usize::from(self.value <= 1.0);
        let [value, low, high] = [self.value, self.low, self.high]
            .map(|n| if n.is_finite() { format!("{n:.decimals$}") } else { "never".to_owned() });
        [value, format!("{low} to {high}")]
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ([value, interval], (_, unit)) = (self.texts(), describe(self.figure));
        let unit = if ["", "share"].contains(&unit) || self.value.is_infinite() {
            String::new()
        } else {
            format!(" {unit}")
        };
        write!(f, "{value}{unit} (95% interval {interval})")
    }
}

type Statistic<'a> = Box<dyn Fn(&[&Run]) -> Option<f64> + 'a>;

/// `None` if the figure does not apply to this config.
pub(super) fn estimate(
    figure: Figure,
    bots: Bots,
    runs: &[Run],
    reading: &Reading,
) -> Option<Estimate> {
    let runs: Vec<&Run> = runs.iter().filter(|run| run.is_by(bots)).collect();
    let statistic = statistic(figure, &runs, reading)?;
    let (value, [low, high]) = (statistic(&runs)?, interval(&runs, &statistic)?);
    // A run's own figure. A share is the more telling the more deaths are behind it.
    let own = |run: &&Run| match figure {
        Figure::Fairness => mean_opening(&[run], extreme_starts(&runs)?[0]),
        Figure::RivalDeaths | Figure::HazardDeaths | Figure::SharkDeaths => {
            Some((statistic(&[run])? - value + 1e-9) * run.deaths.len() as f64)
        }
        _ => statistic(&[run]),
    };
    let mut ranked: Vec<(f64, u64)> =
        runs.iter().filter_map(|run| Some((own(run)?, run.seed))).collect();
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (lowest_seed, highest_seed) = (ranked.first()?.1, ranked.last()?.1);
    Some(Estimate {
        figure,
        bots,
        value,
        low: low.min(value),
        high: high.max(value),
        lowest_seed,
        highest_seed,
    })
}

fn statistic<'a>(figure: Figure, all: &[&Run], reading: &Reading) -> Option<Statistic<'a>> {
    let mean_of = |of: fn(&Run) -> f64| -> Statistic<'a> {
        Box::new(move |runs| mean(runs.iter().map(|run| of(run))))
    };
    let growth = |share| -> Statistic<'a> {
        Box::new(move |runs| {
            percentile(
                runs.iter().filter_map(|run| Some(*run.growth.last()? as f64)).collect(),
                share,
            )
        })
    };
    Some(match figure {
        Figure::Survival => mean_of(Run::survival),
        Figure::FirstMeal => mean_of(|run| run.first_meal.unwrap_or(run.seconds())),
        Figure::PeakEntities => mean_of(|run| run.peak_entities as f64),
        Figure::GrowthLow => growth(0.1),
        Figure::GrowthMedian => growth(0.5),
        Figure::GrowthHigh => growth(0.9),
        Figure::SharkDeaths if reading.reef().is_none() => return None,
        Figure::RivalDeaths | Figure::HazardDeaths | Figure::SharkDeaths => Box::new(move |runs| {
            let deaths = runs.iter().flat_map(|run| &run.deaths);
            mean(deaths.map(|death| f64::from(death.figure == figure))).or(Some(0.0))
        }),
        Figure::Fairness => {
            // The pair stays the same in every resample. Picking it anew would find noise unfair.
            let [worst, best] = extreme_starts(all)?;
            Box::new(move |runs| {
                let (worst, best) = (mean_opening(runs, worst)?, mean_opening(runs, best)?);
                Some(if worst >= best { 1.0 } else { worst / best })
            })
        }
        Figure::GolemMinutes => {
            let config = reading.reef()?.config();
            let price = config
                .shop
                .iter()
                .map(|entry| entry.price)
                .chain([config.golem.price])
                .map(f64::from)
                .sum::<f64>();
            Box::new(move |runs| {
                Some(price / mean(runs.iter().map(|run| run.gems as f64 * 60.0 / run.seconds()))?)
            })
        }
        _ if lack(figure, reading).is_some() => return None,
        _ => Box::new(move |runs| {
            let counts = runs.iter().flat_map(|run| &run.counts).filter(|count| count.0 == figure);
            let counts = counts.map(|count| count.1 as f64);
            // A bot that dies at once would never buy anything, which is no ordinary run.
            if figure == Figure::FirstPurchase {
                percentile(counts.collect(), 0.5)
            } else {
                mean(counts)
            }
        }),
    })
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (count, sum) = values.fold((0.0, 0.0), |(count, sum), value| (count + 1.0, sum + value));
    (count > 0.0).then(|| sum / count)
}

fn mean_opening(runs: &[&Run], start: usize) -> Option<f64> {
    let openings = runs.iter().flat_map(|run| &run.openings);
    mean(openings.filter(|opening| opening.0 == start).map(|opening| opening.1 as f64))
}

/// The spawn zone or seat from which lives go worst, and that from which they go best.
fn extreme_starts(runs: &[&Run]) -> Option<[usize; 2]> {
    let starts: BTreeSet<usize> =
        runs.iter().flat_map(|run| &run.openings).map(|opening| opening.0).collect();
    let mut means: Vec<(f64, usize)> =
        starts.into_iter().filter_map(|start| Some((mean_opening(runs, start)?, start))).collect();
    means.sort_by(|a, b| a.0.total_cmp(&b.0));
    if let [(_, worst), .., (_, best)] = means[..] { Some([worst, best]) } else { None }
}
