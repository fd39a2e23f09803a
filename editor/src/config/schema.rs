//! What forms add to the engine's [`Schema`]: text to show, and ways to edit the values it describes.

use gullet_engine::level::{Kind, Schema, Shape};
use serde_json::Value;

pub trait FormSchema {
    fn of(kind: Kind) -> Self;
    /// Its description, as one line of plain text.
    fn meaning(self) -> String;
    /// What follows this number of it: " gems" or " gem". A plain ratio has nothing.
    fn suffix(self, number: f64) -> String;
    /// Its meaning, and for a number its range.
    fn help(self) -> String;
    /// What is `written`, with every default filled in.
    fn fill(self, written: &Value) -> Value;
    fn set(self, config: &mut Value, pointer: &str, value: Value);
    /// Takes an entry out of its list, or leaves a field to its default.
    fn remove(self, config: &mut Value, pointer: &str);
    fn push(self, config: &mut Value, list: &str, entry: Value);
}

impl FormSchema for Schema {
    fn of(kind: Kind) -> Self {
        Self::new(kind.schema())
    }

    fn meaning(self) -> String {
        self.description().replace('\n', " ").replace('`', "")
    }

    fn suffix(self, number: f64) -> String {
        match (self.unit(), number == 1.0) {
            ("" | "share" | "exponent" | "size", _) => String::new(),
            ("times", _) => "×".to_owned(),
            ("radii", true) => " radius".to_owned(),
            (unit, true) if unit.len() > 1 => {
                let (noun, per) = unit.split_at(unit.find('/').unwrap_or(unit.len()));
                format!(" {}{per}", noun.trim_end_matches('s'))
            }
            (unit, _) => format!(" {unit}"),
        }
    }

    fn help(self) -> String {
        match self.shape() {
            Shape::Whole | Shape::Number | Shape::Pair => {
                format!(
                    "{} From {} to {}.",
                    self.meaning(),
                    self.range().start(),
                    self.range().end()
                )
            }
            _ => self.meaning(),
        }
    }

    fn fill(self, written: &Value) -> Value {
        match (self.shape(), if written.is_null() { self.default() } else { written }) {
            (Shape::Group, _) => {
                self.fields().map(|(key, field)| (key, field.fill(&written[key]))).collect()
            }
            (Shape::List, Value::Array(rows)) => {
                rows.iter().map(|row| self.inner("").fill(row)).collect()
            }
            (_, value) => value.clone(),
        }
    }

    fn set(self, config: &mut Value, pointer: &str, value: Value) {
        if let Some(slot) = self.value_mut(config, pointer) {
            *slot = value;
        }
    }

    fn remove(self, config: &mut Value, pointer: &str) {
        let Some((holder, step)) = pointer.rsplit_once('/') else { return };
        match (self.value_mut(config, holder), step.parse()) {
            (Some(Value::Array(rows)), Ok(index)) if index < rows.len() => drop(rows.remove(index)),
            (Some(Value::Object(fields)), _) => drop(fields.shift_remove(step)),
            _ => {}
        }
    }

    fn push(self, config: &mut Value, list: &str, entry: Value) {
        if let Some(Value::Array(rows)) = self.value_mut(config, list) {
            rows.push(entry);
        }
    }
}

/// Whether `pointer` names `holder`, or something in it.
pub fn is_within(pointer: &str, holder: &str) -> bool {
    pointer.strip_prefix(holder).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}
