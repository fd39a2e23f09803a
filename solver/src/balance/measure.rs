//! Works each figure out from the runs.

use gullet_engine::level::Reading;
use gullet_engine::trial::{Bots, Figure};

use super::fairness::{fairness, openings};
use super::goals::{MOST_RUNS, lack};
use super::interval::{Tally, mean_interval, percentile, percentile_interval};
use super::{Estimate, Run};

/// A figure's value and its interval, and for each run a number that is higher the more it pulls the figure up.
struct Measured {
    value: f64,
    interval: [f64; 2],
    pulls: Vec<Option<f64>>,
    worst_start: Option<usize>,
}

/// `None` if the figure does not apply to this config.
pub(super) fn estimate(
    figure: Figure,
    bots: Bots,
    all: &[Run],
    reading: &Reading,
) -> Option<Estimate> {
    let runs: Vec<&Run> = all.iter().filter(|run| run.is_by(bots)).collect();
    let Measured { value, interval: [low, high], pulls, worst_start } =
        measure(figure, &runs, all, reading)?;
    let mut ranked = Vec::from_iter(
        pulls.iter().zip(&runs).filter_map(|(pull, run)| Some(((*pull)?, run.seed))),
    );
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (lowest_seed, highest_seed) = (ranked.first()?.1, ranked.last()?.1);
    let (low, high) = (low.min(value), high.max(value));
    Some(Estimate { figure, bots, value, low, high, lowest_seed, highest_seed, worst_start })
}

fn measure(figure: Figure, runs: &[&Run], all: &[Run], reading: &Reading) -> Option<Measured> {
    let each = |value: &dyn Fn(&Run) -> f64| Vec::from_iter(runs.iter().map(|run| value(run)));
    let counted =
        |run: &Run| run.counts.iter().find(|it| it.0 == figure).map_or(0.0, |it| it.1 as f64);
    let growth = |share| {
        percentile_of(
            each(&|run| run.growth.last().map_or(0.0, |&it| it as f64)),
            share,
            [0.0, f64::INFINITY],
        )
    };
    let open_mean =
        |value: &dyn Fn(&Run) -> f64| mean_of(each(value), likely_limits(all.iter().map(value)));
    let length = runs.first()?.seconds();
    match figure {
        _ if lack(figure, reading).is_some() => None,
        Figure::Survival => mean_of(each(&Run::survival), [0.0, length]),
        Figure::CrownSeconds | Figure::FrenzySeconds => mean_of(each(&counted), [0.0, length]),
        Figure::Wins => mean_of(each(&counted), [0.0, 1.0]),
        Figure::FirstMeal => open_mean(&|run| run.first_meal.unwrap_or(length)),
        Figure::PeakEntities => open_mean(&|run| run.peak_entities as f64),
        Figure::Missions
        | Figure::PowerUps
        | Figure::FeastMeals
        | Figure::Stages
        | Figure::SharkBites => open_mean(&counted),
        Figure::GrowthLow => growth(0.1),
        Figure::GrowthMedian => growth(0.5),
        Figure::GrowthHigh => growth(0.9),
        // A bot that dies at once would never buy anything, which is no ordinary run.
        Figure::FirstPurchase => percentile_of(each(&counted), 0.5, [1.0, MOST_RUNS as f64]),
        Figure::SharkDeaths if reading.reef().is_none() => None,
        Figure::RivalDeaths | Figure::HazardDeaths | Figure::SharkDeaths => {
            share_of_deaths(figure, runs)
        }
        Figure::Fairness => {
            let fairness = fairness(runs)?;
            let pull = |run: &&Run| {
                Some(openings(run, fairness.worst_start))
                    .filter(|it| it.count > 0.0)
                    .map(Tally::mean)
            };
            let (pulls, worst_start) =
                (runs.iter().map(pull).collect(), Some(fairness.worst_start));
            Some(Measured {
                value: fairness.value,
                interval: fairness.interval,
                pulls,
                worst_start,
            })
        }
        Figure::GolemMinutes => {
            let config = reading.reef()?.config();
            let price: f64 = config
                .shop
                .iter()
                .map(|it| it.price)
                .chain([config.golem.price])
                .map(f64::from)
                .sum();
            let Measured { value, interval: [low, high], pulls, .. } =
                open_mean(&|run| run.gems as f64 * 60.0 / length)?;
            let pulls = pulls.into_iter().map(|pull| Some(-pull?)).collect();
            Some(Measured {
                value: price / value,
                interval: [price / high, price / low],
                pulls,
                worst_start: None,
            })
        }
    }
}

/// For a figure with no limits of its own: as far again beyond the values as they are apart, and at least 1.
fn likely_limits(values: impl Iterator<Item = f64>) -> [f64; 2] {
    let (least, most) =
        values.fold((f64::MAX, 0.0_f64), |(least, most), it| (least.min(it), most.max(it)));
    let reach = (most - least).max(1.0);
    [(least - reach).max(0.0), most + reach]
}

fn mean_of(values: Vec<f64>, limits: [f64; 2]) -> Option<Measured> {
    let tallies = Vec::from_iter(values.iter().map(|&it| Tally::of([it])));
    let (value, interval) = (Tally::total(&tallies).mean(), mean_interval(&tallies, limits)?);
    Some(Measured {
        value,
        interval,
        pulls: values.into_iter().map(Some).collect(),
        worst_start: None,
    })
}

fn percentile_of(values: Vec<f64>, share: f64, limits: [f64; 2]) -> Option<Measured> {
    let (value, interval) =
        (percentile(values.clone(), share)?, percentile_interval(&values, share, limits));
    Some(Measured {
        value,
        interval,
        pulls: values.into_iter().map(Some).collect(),
        worst_start: None,
    })
}

fn share_of_deaths(cause: Figure, runs: &[&Run]) -> Option<Measured> {
    let tally =
        |run: &&Run| Tally::of(run.deaths.iter().map(|death| f64::from(death.figure == cause)));
    let tallies = Vec::from_iter(runs.iter().map(tally));
    let value = Tally::total(&tallies).mean();
    // A run is the more telling the more deaths it has.
    let pulls = tallies.iter().map(|it| Some((it.mean() - value + 1e-9) * it.count)).collect();
    Some(Measured {
        value,
        interval: mean_interval(&tallies, [0.0, 1.0])?,
        pulls,
        worst_start: None,
    })
}
