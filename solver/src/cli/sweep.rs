//! The `sweep` command.

use std::time::Instant;

use gullet_engine::level::Reading;
use gullet_engine::text::printable;
use gullet_engine::trial::{Bots, Figure};
use gullet_solver::{Budget, Estimate, Sweep, describe};
use serde_json::{Value, json};

use crate::progress::watched;
use crate::reply::{Exit, Reply, table};

const LONGEST_BAR: f64 = 36.0;

/// A value, and what the runs with it showed.
type Step = (f64, Result<Vec<Estimate>, String>);

pub fn run(config: &Reading, field: &str, sweep: &Sweep, budget: &Budget) -> Reply {
    let started = Instant::now();
    let steps: Vec<Step> = watched(sweep.values().len(), "value", |monitor, bar| {
        let measure = |&value: &f64| {
            (value, sweep.measure(config, value, &budget.after(started.elapsed()), monitor))
        };
        bar.wrap_iter(sweep.values().iter()).map(measure).collect()
    });
    let name = printable(field);
    let mut parts: Vec<String> =
        Figure::ALL.into_iter().filter_map(|figure| plot(&name, figure, &steps)).collect();
    parts.extend(steps.iter().filter_map(|(value, result)| {
        Some(format!("no figures for {value}: {}", printable(result.as_ref().err()?)))
    }));
    parts.push("Estimates for all bots, with their 95% intervals.".to_owned());
    let step = |(value, result): &Step| json!({ "value": value, "figures": result.as_ref().ok(), "error": result.as_ref().err() });
    let json = json!({ "field": field, "steps": steps.iter().map(step).collect::<Vec<Value>>() });
    let is_whole = steps.iter().all(|(_, result)| result.is_ok());
    Reply::new(if is_whole { Exit::Fine } else { Exit::Undecided }, parts.join("\n\n"), json)
}

/// A bar for each value. `None` if the figure does not apply.
fn plot(field: &str, figure: Figure, steps: &[Step]) -> Option<String> {
    let is_wanted = |it: &&Estimate| (it.figure, it.bots) == (figure, Bots::All);
    let points: Vec<(f64, &Estimate)> = steps
        .iter()
        .filter_map(|(value, result)| Some((*value, result.as_ref().ok()?.iter().find(is_wanted)?)))
        .collect();
    let finite = points.iter().map(|(_, it)| it.value).filter(|value| value.is_finite());
    let most = finite.fold(f64::MIN_POSITIVE, f64::max);
    let row = |&(value, estimate): &(f64, &Estimate)| {
        let [figure, interval] = estimate.texts();
        let length = (estimate.value / most).min(1.0) * LONGEST_BAR;
        [value.to_string(), format!("{figure} ({interval})"), "█".repeat(length.round() as usize)]
    };
    let (name, unit) = describe(figure);
    let name = if unit.is_empty() { name.to_owned() } else { format!("{name} ({unit})") };
    (!points.is_empty()).then(|| table([field, &name, ""], points.iter().map(row), 3))
}
