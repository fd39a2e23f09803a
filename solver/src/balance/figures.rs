//! A figure with its interval, and the words for it.

use std::fmt;

use gullet_engine::level::Reading;
use gullet_engine::trial::{Bots, Figure};
use serde::{Deserialize, Deserializer, Serialize};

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
    /// The upper end, which is infinite if there are too few runs to find one.
    #[serde(deserialize_with = "infinite_if_null")]
    pub high: f64,
    /// The run that pulls it down most.
    pub lowest_seed: u64,
    /// The run that pulls it up most.
    pub highest_seed: u64,
    /// For fairness, the spawn zone or the player from which lives go worst, counted from 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub worst_start: Option<usize>,
}

/// JSON writes an infinity as `null`.
fn infinite_if_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    Ok(Option::deserialize(deserializer)?.unwrap_or(f64::INFINITY))
}

/// A figure's name, and its unit if it has one.
pub fn describe(figure: Figure) -> (&'static str, &'static str) {
    match figure {
        Figure::Wins => ("wins of the goal", "share"),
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

    /// Such as "the worst start is `spawnZones[2]`". `None` unless it is of fairness.
    pub fn worst_start_in_words(&self, reading: &Reading) -> Option<String> {
        let start = self.worst_start?;
        Some(match reading.reef() {
            Some(_) => format!("the worst start is player {}'s", start + 1),
            None => format!("the worst start is `spawnZones[{start}]`"),
        })
    }

    /// Its value, and its interval as "low to high", with as many decimals as are worth reading.
    pub fn texts(&self) -> [String; 2] {
        let decimals = usize::from(self.value < 10.0) + usize::from(self.value <= 1.0);
        let [value, low, high] = [self.value, self.low, self.high]
            .map(|n| if n.is_finite() { format!("{n:.decimals$}") } else { "never".to_owned() });
        let is_open = self.high.is_infinite() && self.figure != Figure::GolemMinutes;
        [value, if is_open { format!("{low} or more") } else { format!("{low} to {high}") }]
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
