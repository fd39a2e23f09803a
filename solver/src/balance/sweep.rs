//! A config's figures, as one of its numbers goes through a range.

use gullet_engine::level::{Code, Problem, Reading, Schema, Shape};
use serde::{Deserialize, Serialize};

use super::{Estimate, balance};
use crate::budget::{Budget, Monitor};

/// One number of an arena or a reef, and the values to try for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sweep {
    pointer: String,
    values: Vec<f64>,
}

/// Why a number cannot be swept.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadSweep(String);

impl Sweep {
    /// Takes `steps` even steps, both ends included. A whole number may have fewer. `field` is a JSON
    /// pointer, or a path such as `snake.speed` or `species[2].size`.
    pub fn new(
        config: &Reading,
        field: &str,
        [from, to]: [f64; 2],
        steps: usize,
    ) -> Result<Self, BadSweep> {
        let path = field.split(['/', '.', '[', ']']).filter(|step| !step.is_empty());
        let mut sweep =
            Self { pointer: path.flat_map(|step| ["/", step]).collect(), values: Vec::new() };
        let schema = Schema::new(config.kind().schema());
        let number = schema.at(&sweep.pointer);
        if !is_number(number) {
            let group = schema.at(sweep.pointer.rsplit_once('/').unwrap_or_default().0);
            let inside = if number.shape() == Shape::Group { number } else { group };
            let known =
                inside.fields().filter(|(_, it)| is_number(*it) || it.shape() == Shape::Group);
            let known: Vec<&str> = known.map(|(key, _)| key).collect();
            let choices = if known.is_empty() {
                String::new()
            } else {
                format!(": try {}", known.join(", "))
            };
            return Err(BadSweep(format!("`{field}` is not a number of this config{choices}")));
        }
        let range = number.range();
        if let Some(end) = [from, to].into_iter().find(|end| !range.contains(end)) {
            let (least, most) = range.into_inner();
            return Err(BadSweep(format!("`{field}` goes from {least} to {most}, not to {end}")));
        }
        if sweep.with_value(config, from).is_none() {
            return Err(BadSweep(format!("`{field}` is in an entry that this config lacks")));
        }
        let value = |step: usize| {
            let exact = from + (to - from) * step as f64 / (steps.max(2) - 1) as f64;
            number.number(format!("{exact:.5e}").parse().ok()?).as_f64()
        };
        sweep.values = (0..steps).filter_map(value).collect();
        sweep.values.dedup();
        Ok(sweep)
    }

    /// The values, in order.
    pub fn values(&self) -> &[f64] {
        &self.values
    }

    /// Plays the config's runs with one value, or says why they cannot be played.
    pub fn measure(
        &self,
        config: &Reading,
        value: f64,
        budget: &Budget,
        monitor: &Monitor,
    ) -> Result<Vec<Estimate>, String> {
        let changed = self.with_value(config, value).ok_or("the config has no such number")?;
        let flaws = changed.flaws();
        let overcrowded = flaws.iter().find(|flaw| flaw.code == Code::Overcrowded);
        if let Some(Problem { message, .. }) =
            changed.problems().iter().find(|it| it.is_error()).or(overcrowded)
        {
            return Err(message.clone());
        }
        let played = balance(&changed, budget, monitor, || ()).ok_or("it is no arena or reef")?;
        played.map(|balance| balance.estimates).map_err(|limit| format!("the bots' play {limit}"))
    }

    fn with_value(&self, config: &Reading, value: f64) -> Option<Reading> {
        let (schema, mut json) = (Schema::new(config.kind().schema()), config.json()?.clone());
        *schema.value_mut(&mut json, &self.pointer)? = schema.at(&self.pointer).number(value);
        Some(Reading::new(config.path(), json.to_string().as_str().into()))
    }
}

fn is_number(schema: Schema) -> bool {
    matches!(schema.shape(), Shape::Whole | Shape::Number)
}
