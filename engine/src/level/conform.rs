//! Holds parsed JSON to a schema, forgiving what is merely untidy.
//!
//! `serde` stops at its first error and knows no line numbers. This pass comes before it: it
//! reports every wrong type, range and keyword with its place, and hands on clean JSON that always
//! deserialises. A value that cannot be read is replaced by a blank and marked as damaged.

use jsonc_parser::ast::{Array, Object, Value as Node};
use serde_json::{Map, Value};

use super::Report;
use super::syntax::span;
use super::wording::{count, field_name, nearest, one_of, quote, same_keyword};

/// Returns `node` as clean JSON of the shape that `schema` describes.
pub(super) fn conform(node: &Node, schema: &Value, pointer: &str, report: &mut Report) -> Value {
    // An optional value's schema is "any of this or null", and nulls never get here.
    let schema = schema["anyOf"].get(0).unwrap_or(schema);
    report.locate(pointer, span(node));
    let written = report.text().get(span(node)).unwrap_or_default();
    let shape = Shape::of(schema);
    let value = match (&shape, node) {
        (Shape::Object, Node::Object(object)) => Some(fields(object, schema, pointer, report)),
        (Shape::List, Node::Array(array)) => elements(array, schema, pointer, report),
        (Shape::Keyword(words), Node::StringLit(text)) => {
            words.iter().find(|word| same_keyword(word, &text.value)).map(|&word| word.into())
        }
        (Shape::Text, Node::StringLit(text)) => Some(text.value.as_ref().into()),
        (Shape::Text, Node::NumberLit(_)) => Some(written.into()),
        (Shape::Whole | Shape::Number, Node::NumberLit(_)) => number(written, &shape, schema),
        _ => None,
    };
    value.unwrap_or_else(|| {
        let (subject, wanted) = (field_name(pointer), shape.describe(schema, written));
        let message = format!("{subject} must be {wanted}, not {}", quote(written));
        report.error("bad-value", message).at(pointer);
        report.damage(pointer);
        blank(schema)
    })
}

enum Shape<'s> {
    Object,
    List,
    Keyword(Vec<&'s str>),
    Text,
    Whole,
    Number,
}

impl<'s> Shape<'s> {
    fn of(schema: &'s Value) -> Self {
        if let Some(choices) = schema["oneOf"].as_array() {
            return Self::Keyword(choices.iter().filter_map(|c| c["const"].as_str()).collect());
        }
        match schema["type"].get(0).unwrap_or(&schema["type"]).as_str() {
            Some("object") => Self::Object,
            Some("array") => Self::List,
            Some("integer") => Self::Whole,
            Some("number") => Self::Number,
            _ => Self::Text,
        }
    }

    /// What the value should have been, given what was `written`.
    fn describe(&self, schema: &Value, written: &str) -> String {
        let bounds = match (written.parse(), &schema["minimum"], &schema["maximum"]) {
            (Ok(number), low, high) if !within(number, schema) => {
                format!(" within the bounds {low} to {high}")
            }
            _ => String::new(),
        };
        match (self, exact_length(schema)) {
            (Self::Object, _) => "an object in { }".to_owned(),
            (Self::List, Some(length)) => format!("a list of {} in [ ]", count(length, "value")),
            (Self::List, None) => "a list in [ ]".to_owned(),
            (Self::Keyword(words), _) => one_of(words),
            (Self::Text, _) => "text in double quotes".to_owned(),
            (Self::Whole, _) => format!("a whole number{bounds}"),
            (Self::Number, _) => format!("a number{bounds}"),
        }
    }
}

fn exact_length(schema: &Value) -> Option<usize> {
    let length = schema["minItems"].as_u64()?;
    (schema["maxItems"] == length).then_some(length as usize)
}

fn within(number: f64, schema: &Value) -> bool {
    schema["minimum"].as_f64().is_none_or(|low| number >= low)
        && schema["maximum"].as_f64().is_none_or(|high| number <= high)
}

fn number(written: &str, shape: &Shape, schema: &Value) -> Option<Value> {
    let number = written.parse().ok().filter(|&n: &f64| n.is_finite() && within(n, schema))?;
    match shape {
        Shape::Whole => (number.fract() == 0.0).then(|| (number as i64).into()),
        _ => Some(number.into()),
    }
}

fn elements(array: &Array, schema: &Value, pointer: &str, report: &mut Report) -> Option<Value> {
    if exact_length(schema).is_some_and(|length| length != array.elements.len()) {
        return None;
    }
    let elements = array.elements.iter().enumerate();
    let element = |(i, node)| conform(node, &schema["items"], &format!("{pointer}/{i}"), report);
    Some(elements.map(element).collect())
}

fn fields(object: &Object, schema: &Value, pointer: &str, report: &mut Report) -> Value {
    let known = || schema["properties"].as_object().into_iter().flat_map(Map::keys);
    let required = || schema["required"].as_array().into_iter().flatten().filter_map(Value::as_str);
    let mut clean = Map::new();
    for property in &object.properties {
        let typed = property.name.as_str();
        // `Grid` is read as `grid`, unless the file has that too.
        let meant = known()
            .find(|key| *key == typed || same_keyword(key, typed) && object.get(key).is_none());
        let (key, field) = match meant {
            Some(key) => (key.as_str(), &schema["properties"][key]),
            None if schema["additionalProperties"].is_object() => {
                (typed, &schema["additionalProperties"])
            }
            None => {
                let mut message = format!("unknown field {} is ignored", quote(typed));
                let near = nearest(typed, known().map(String::as_str));
                message.extend(near.map(|near| format!("; the nearest known is `{near}`")));
                report.warning("unknown-field", message).at_bytes(span(&property.name));
                continue;
            }
        };
        let absent = property.value.as_null_keyword().is_some() && required().all(|r| r != key);
        if clean.contains_key(key) {
            if key != typed {
                let message = format!("the key `{key}` is given twice: keep one");
                report.error("repeated-key", message).at_bytes(span(&property.name));
            }
        } else if !absent {
            let value = conform(&property.value, field, &format!("{pointer}/{key}"), report);
            clean.insert(key.to_owned(), value);
        }
    }
    for key in required() {
        clean.entry(key).or_insert_with(|| {
            report.error("missing-field", format!("the field `{key}` is missing")).at(pointer);
            report.damage(&format!("{pointer}/{key}"));
            blank(&schema["properties"][key])
        });
    }
    clean.into()
}

/// Any value of the right shape.
fn blank(schema: &Value) -> Value {
    match Shape::of(schema) {
        Shape::Object => Map::new().into(),
        Shape::List => {
            (0..exact_length(schema).unwrap_or(0)).map(|_| blank(&schema["items"])).collect()
        }
        Shape::Keyword(words) => words.first().copied().into(),
        Shape::Text => "".into(),
        Shape::Whole | Shape::Number => 0.into(),
    }
}
