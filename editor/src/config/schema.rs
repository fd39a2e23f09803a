//! A config's JSON Schema, as the forms need it: what each field is, and how to read and write one.

use std::ops::RangeInclusive;

use gullet_engine::level::Kind;
use serde_json::{Map, Value, json};

#[derive(Clone, Copy)]
pub struct Schema(&'static Value);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Group,
    List,
    Point,
    Choice,
    Text,
    Whole,
    Number,
}

impl Schema {
    pub fn of(kind: Kind) -> Self {
        Self(kind.schema())
    }

    /// That of the value at a JSON pointer.
    pub fn at(self, pointer: &str) -> Self {
        pointer.split('/').skip(1).fold(self, Self::inner)
    }

    fn inner(self, step: &str) -> Self {
        Self(self.0.get("items").unwrap_or(&self.0["properties"][step]))
    }

    pub fn fields(self) -> impl Iterator<Item = (&'static str, Self)> {
        self.0["properties"]
            .as_object()
            .into_iter()
            .flatten()
            .map(|(key, schema)| (key.as_str(), Self(schema)))
    }

    pub fn shape(self) -> Shape {
        match self.0["type"].get(0).unwrap_or(&self.0["type"]).as_str() {
            _ if self.0["oneOf"].is_array() => Shape::Choice,
            Some("object") => Shape::Group,
            Some("array") if self.0["minItems"] == 2 => Shape::Point,
            Some("array") => Shape::List,
            Some("integer") => Shape::Whole,
            Some("number") => Shape::Number,
            _ => Shape::Text,
        }
    }

    /// Whether it may be left out, and then has no value at all.
    pub fn is_optional(self) -> bool {
        self.0["type"].is_array()
    }

    pub fn meaning(self) -> String {
        self.0["description"].as_str().unwrap_or_default().replace('\n', " ").replace('`', "")
    }

    pub fn unit(self) -> &'static str {
        self.0["unit"].as_str().unwrap_or_default()
    }

    /// What follows this number of it: " gems" or " gem". A plain ratio has nothing.
    pub fn suffix(self, number: f64) -> String {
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

    /// Of a number, or of each number of a point.
    pub fn range(self) -> RangeInclusive<f64> {
        let number = self.0.get("items").unwrap_or(self.0);
        number["minimum"].as_f64().unwrap_or(f64::MIN)
            ..=number["maximum"].as_f64().unwrap_or(f64::MAX)
    }

    /// Its meaning, and for a number its range.
    pub fn help(self) -> String {
        match self.shape() {
            Shape::Whole | Shape::Number | Shape::Point => {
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

    /// Each keyword, and its meaning.
    pub fn choices(self) -> impl Iterator<Item = (&'static str, String)> {
        let choices = self.0["oneOf"].as_array().into_iter().flatten();
        choices.filter_map(|choice| Some((choice["const"].as_str()?, Self(choice).meaning())))
    }

    pub fn most_entries(self) -> usize {
        self.0["maxItems"].as_u64().map_or(usize::MAX, |most| most as usize)
    }

    pub fn default(self) -> &'static Value {
        &self.0["default"]
    }

    /// The nearest value that it allows.
    pub fn number(self, number: f64) -> Value {
        let number = number.clamp(*self.range().start(), *self.range().end());
        if self.shape() == Shape::Whole {
            json!(number.round() as i64)
        } else {
            json!(number + 0.0)
        }
    }

    /// What is `written`, with every default filled in.
    pub fn fill(self, written: &Value) -> Value {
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

    /// The place of a value in a config. What holds it is written out first if it was left to its default.
    pub fn slot<'a>(self, config: &'a mut Value, pointer: &str) -> Option<&'a mut Value> {
        let step = |(schema, holder): (Self, &'a mut Value), step: &str| {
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
        pointer.split('/').skip(1).try_fold((self, config), step).map(|(_, value)| value)
    }

    pub fn set(self, config: &mut Value, pointer: &str, value: Value) {
        if let Some(slot) = self.slot(config, pointer) {
            *slot = value;
        }
    }

    /// Takes an entry out of its list, or leaves a field to its default.
    pub fn remove(self, config: &mut Value, pointer: &str) {
        let Some((holder, step)) = pointer.rsplit_once('/') else { return };
        match (self.slot(config, holder), step.parse()) {
            (Some(Value::Array(rows)), Ok(index)) if index < rows.len() => drop(rows.remove(index)),
            (Some(Value::Object(fields)), _) => drop(fields.shift_remove(step)),
            _ => {}
        }
    }

    pub fn push(self, config: &mut Value, list: &str, entry: Value) {
        if let Some(Value::Array(rows)) = self.slot(config, list) {
            rows.push(entry);
        }
    }
}

/// Whether `pointer` names `holder`, or something in it.
pub fn is_within(pointer: &str, holder: &str) -> bool {
    pointer.strip_prefix(holder).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}
