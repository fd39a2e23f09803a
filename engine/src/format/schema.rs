//! Makes a kind's JSON Schema, and is the only reader of one: for checking files, and for forms.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use serde_json::{Map, Value, json};

/// The `pattern` of a tile's symbol: one printable ASCII character.
pub(crate) const SYMBOL_PATTERN: &str = "^[ -~]$";

/// The schema of one value of a level.
#[derive(Clone, Copy)]
pub struct Schema(&'static Value);

/// What sort of value a [`Schema`] describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// An object.
    Group,
    /// An array of any length.
    List,
    /// An array of two, such as a point.
    Pair,
    /// One of some keywords.
    Choice,
    /// `true` or `false`.
    Boolean,
    /// A string.
    Text,
    /// A number with no fraction.
    Whole,
    /// Any number.
    Number,
}

impl Schema {
    /// Takes what [`Kind::schema`](super::Kind::schema) gives.
    pub fn new(json: &'static Value) -> Self {
        Self(json)
    }

    /// An optional group or keyword is written as "this or null".
    fn body(self) -> &'static Value {
        self.0["anyOf"].get(0).unwrap_or(self.0)
    }

    /// That of the value at a JSON pointer.
    pub fn at(self, pointer: &str) -> Self {
        pointer.split('/').skip(1).fold(self, Self::inner)
    }

    /// That of a list's entries, or of a group's field with this key.
    pub fn inner(self, key: &str) -> Self {
        Self(self.body().get("items").unwrap_or(&self.body()["properties"][key]))
    }

    /// A group's known fields, in order.
    pub fn fields(self) -> impl Iterator<Item = (&'static str, Self)> {
        let fields = self.body()["properties"].as_object().into_iter().flatten();
        fields.map(|(key, schema)| (key.as_str(), Self(schema)))
    }

    /// For a group whose keys are free, that of each value.
    pub(crate) fn other_fields(self) -> Option<Self> {
        Some(&self.body()["additionalProperties"]).filter(|it| it.is_object()).map(Self)
    }

    /// Whether it may be a tile's symbol. A cell may be one too, where a requirement names a place.
    pub(crate) fn allows_symbol(self) -> bool {
        self.body()["pattern"] == SYMBOL_PATTERN
    }

    /// Whether one line of text may stand in place of a list.
    pub(crate) fn allows_line(self) -> bool {
        self.body()["type"][1] == "string"
    }

    /// Whether a value of another type is passed over with a warning. This is for a field with a common name, such as
    /// `author`, which a level from before the field may use for something of its own.
    pub(crate) fn is_ignored_if_mistyped(self) -> bool {
        self.0["ignoredIfMistyped"] == true
    }

    /// Whether it is a group whose keys are tiles' symbols.
    pub(crate) fn has_symbols_as_keys(self) -> bool {
        self.body()["propertyNames"]["pattern"] == SYMBOL_PATTERN
    }

    pub(crate) fn required(self) -> impl Iterator<Item = &'static str> {
        self.body()["required"].as_array().into_iter().flatten().filter_map(Value::as_str)
    }

    /// What sort of value it describes.
    pub fn shape(self) -> Shape {
        let body = self.body();
        match body["type"].get(0).unwrap_or(&body["type"]).as_str() {
            _ if body["oneOf"].is_array() => Shape::Choice,
            Some("object") => Shape::Group,
            Some("array") if body["minItems"] == 2 && body["maxItems"] == 2 => Shape::Pair,
            Some("array") => Shape::List,
            Some("boolean") => Shape::Boolean,
            Some("integer") => Shape::Whole,
            Some("number") => Shape::Number,
            _ => Shape::Text,
        }
    }

    /// Whether it may be left out, and then has no value at all.
    pub fn is_optional(self) -> bool {
        self.0["type"].is_array() || self.0["anyOf"].is_array()
    }

    /// What the value means, in Markdown.
    pub fn description(self) -> &'static str {
        self.0["description"].as_str().unwrap_or_default()
    }

    /// That of a number, or nothing.
    pub fn unit(self) -> &'static str {
        self.0["unit"].as_str().unwrap_or_default()
    }

    /// Of a number, or of each number of a pair.
    pub fn range(self) -> RangeInclusive<f64> {
        let number = self.body().get("items").unwrap_or(self.body());
        number["minimum"].as_f64().unwrap_or(f64::MIN)
            ..=number["maximum"].as_f64().unwrap_or(f64::MAX)
    }

    /// Each keyword, with its own schema.
    pub fn choices(self) -> impl Iterator<Item = (&'static str, Self)> {
        let choices = self.body()["oneOf"].as_array().into_iter().flatten();
        choices.filter_map(|choice| Some((choice["const"].as_str()?, Self(choice))))
    }

    /// The longest that a list may be.
    pub fn most_entries(self) -> usize {
        self.body()["maxItems"].as_u64().map_or(usize::MAX, |most| most as usize)
    }

    /// Null if it has none.
    pub fn default(self) -> &'static Value {
        &self.0["default"]
    }

    /// The nearest number that it allows.
    pub fn number(self, number: f64) -> Value {
        let number = number.clamp(*self.range().start(), *self.range().end());
        if self.shape() == Shape::Whole {
            json!(number.round() as i64)
        } else {
            json!(number + 0.0)
        }
    }

    /// The value at a pointer. Any group or list on the way that was left to its default is written out.
    pub fn value_mut<'a>(self, level: &'a mut Value, pointer: &str) -> Option<&'a mut Value> {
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
        pointer.split('/').skip(1).try_fold((self, level), step).map(|(_, value)| value)
    }
}

/// `committed` is the type's file in `schemas/`, which a test keeps equal to what is generated. A browser reads that,
/// since it is far smaller to download than the code that generates it.
#[inline(always)]
pub(crate) fn schema_of<T: JsonSchema>(committed: &str) -> Value {
    if cfg!(target_family = "wasm") {
        return serde_json::from_str(committed).expect("a test reads it");
    }
    // Draft 7 is the newest that every text editor understands. With no references to follow, a
    // schema can be walked as a plain tree.
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    settings
        .with_transform(RecursiveTransform(drop_redundant_default))
        .into_generator()
        .into_root_schema_for::<T>()
        .to_value()
}

/// A group's default only repeats those of its fields, and an optional field has none. A row of a
/// default table lists only what is its own.
fn drop_redundant_default(schema: &mut schemars::Schema) {
    let columns = schema.pointer("/items/properties").cloned().unwrap_or_default();
    match schema.get_mut("default") {
        Some(Value::Null | Value::Object(_)) => _ = schema.remove("default"),
        Some(Value::Array(rows)) => {
            rows.iter_mut().filter_map(Value::as_object_mut).for_each(|row| {
                let first = row.keys().next().cloned();
                row.retain(|key, value| {
                    Some(key) == first.as_ref() || *value != columns[key]["default"]
                });
            });
        }
        _ => {}
    }
}
