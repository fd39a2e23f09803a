//! What forms add to the engine's [`Schema`]: text to show, and ways to edit the values it describes.

use gullet_engine::level::{Kind, Schema, Shape};
use serde_json::{Map, Value, json};

pub trait FormSchema {
    fn of(kind: Kind) -> Self;
    /// Its description, as one line of plain text.
    fn meaning(self) -> String;
    /// What follows this number of it: " gems" or " gem". A plain ratio has nothing.
    fn suffix(self, number: f64) -> String;
    /// Its meaning, and for a number its range.
    fn help(self) -> String;
    /// The nearest value that it allows.
    fn number(self, number: f64) -> Value;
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

    fn number(self, number: f64) -> Value {
        let number = number.clamp(*self.range().start(), *self.range().end());
        if self.shape() == Shape::Whole {
            json!(number.round() as i64)
        } else {
            json!(number + 0.0)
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
        if let Some(slot) = value_mut(self, config, pointer) {
            *slot = value;
        }
    }

    fn remove(self, config: &mut Value, pointer: &str) {
        let Some((holder, step)) = pointer.rsplit_once('/') else { return };
        match (value_mut(self, config, holder), step.parse()) {
            (Some(Value::Array(rows)), Ok(index)) if index < rows.len() => drop(rows.remove(index)),
            (Some(Value::Object(fields)), _) => drop(fields.shift_remove(step)),
            _ => {}
        }
    }

    fn push(self, config: &mut Value, list: &str, entry: Value) {
        if let Some(Value::Array(rows)) = value_mut(self, config, list) {
            rows.push(entry);
        }
    }
}

/// The value at a pointer. Any group or list on the way that was left to its default is written out.
fn value_mut<'a>(schema: Schema, config: &'a mut Value, pointer: &str) -> Option<&'a mut Value> {
    let step = |(schema, holder): (Schema, &'a mut Value), step: &str| {
        let inner = schema.inner(step);
        let default = || match (inner.shape(), inner.default()) {
            (Shape::Group, _) => Map::new().into(),
            (Shape::List, Value::Null) => json!([]),
            (_, default) => default.clone(),
        };
        let value = match holder {
            Value::Array(rows) => rows.get_mut(step.parse::<usize>().ok()?)?,
            _ => holder.as_object_mut()?.entry(step).or_insert_with(default),
        };
        Some((inner, value))
    };
    pointer.split('/').skip(1).try_fold((schema, config), step).map(|(_, value)| value)
}

/// Whether `pointer` names `holder`, or something in it.
pub fn is_within(pointer: &str, holder: &str) -> bool {
    pointer.strip_prefix(holder).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}
