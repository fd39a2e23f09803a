//! Holds parsed JSON to a schema, forgiving what is merely untidy.
//!
//! `serde` stops at its first error and knows no line numbers. This pass comes before it: it
//! reports every wrong type, range and keyword with its place, and hands on clean JSON that always
//! deserialises. A value that cannot be read is replaced by a blank and marked as damaged.

use jsonc_parser::ast::{Array, Object, Value as Node};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::syntax::span;
use super::wording::{field_name, nearest, one_of, pointer_to, quote, same_keyword};
use super::{Code, Report, Schema, Shape};

const A_SYMBOL: &str = "a tile's symbol, which is one printable ASCII character";

/// Returns `node` as clean JSON of the shape that `schema` describes.
pub(crate) fn conform(node: &Node, schema: Schema, pointer: &str, report: &mut Report) -> Value {
    report.locate(pointer, span(node));
    let written = report.text().get(span(node)).unwrap_or_default();
    let value = match (schema.shape(), node) {
        (_, Node::StringLit(text)) if schema.allows_symbol() => symbol(&text.value),
        (_, Node::NumberLit(_)) if schema.allows_symbol() => symbol(written),
        (Shape::List, Node::StringLit(text)) if schema.allows_line() => {
            Some(text.value.as_ref().into())
        }
        (Shape::List, Node::NumberLit(_)) if schema.allows_line() => Some(written.into()),
        (Shape::Group, Node::Object(object)) => Some(fields(object, schema, pointer, report)),
        (Shape::Pair, Node::Array(array)) if array.elements.len() != 2 => None,
        (Shape::List | Shape::Pair, Node::Array(array)) => {
            Some(elements(array, schema, pointer, report))
        }
        (Shape::Choice, Node::StringLit(text)) => schema
            .choices()
            .find(|(word, _)| same_keyword(word, &text.value))
            .map(|(word, _)| word.into()),
        (Shape::Boolean, Node::BooleanLit(boolean)) => Some(boolean.value.into()),
        (Shape::Text, Node::StringLit(text)) => Some(text.value.as_ref().into()),
        (Shape::Text, Node::NumberLit(_)) => Some(written.into()),
        (Shape::Whole | Shape::Number, Node::NumberLit(_)) => number(written, schema),
        _ => None,
    };
    value.unwrap_or_else(|| {
        let (subject, wanted) = (field_name(pointer), describe(schema, written));
        let message = format!("{subject} must be {wanted}, not {}", quote(written));
        report.problem(Code::BadValue, message).at(pointer);
        report.damage(pointer);
        blank(schema)
    })
}

/// Clean JSON as the type that its schema was made from.
pub(crate) fn typed<T: DeserializeOwned>(json: Value, report: &mut Report) -> Option<T> {
    serde_json::from_value(json)
        .inspect_err(|error| report.problem(Code::BadValue, error.to_string()).at(""))
        .ok()
}

/// What the value should have been, given what was `written`.
fn describe(schema: Schema, written: &str) -> String {
    let range = schema.range();
    let bounds = match written.parse() {
        Ok(number) if !range.contains(&number) && *range.end() < f64::MAX => {
            let (least, most) = range.into_inner();
            match schema.shape() {
                Shape::Whole => format!(" within the bounds {least} to {most}"),
                _ => format!(" within the bounds {least:?} to {most:?}"),
            }
        }
        _ => String::new(),
    };
    match schema.shape() {
        Shape::Pair if schema.allows_symbol() => {
            format!("a list of 2 values in [ ], or {A_SYMBOL}")
        }
        Shape::Text if schema.allows_symbol() => A_SYMBOL.to_owned(),
        Shape::List if schema.allows_line() => "a list in [ ], or text in double quotes".to_owned(),
        Shape::Group => "an object in { }".to_owned(),
        Shape::Pair => "a list of 2 values in [ ]".to_owned(),
        Shape::List => "a list in [ ]".to_owned(),
        Shape::Choice => one_of(&schema.choices().map(|(word, _)| word).collect::<Vec<_>>()),
        Shape::Boolean => "`true` or `false`".to_owned(),
        Shape::Text => "text in double quotes".to_owned(),
        Shape::Whole => format!("a whole number{bounds}"),
        Shape::Number => format!("a number{bounds}"),
    }
}

fn has_shape(node: &Node, shape: Shape) -> bool {
    matches!(
        (shape, node),
        (Shape::Group, Node::Object(_)) | (Shape::Text, Node::StringLit(_) | Node::NumberLit(_))
    )
}

fn symbol(text: &str) -> Option<Value> {
    matches!(text.as_bytes(), [b' '..=b'~']).then(|| text.into())
}

fn number(written: &str, schema: Schema) -> Option<Value> {
    let number: f64 = written.parse().ok().filter(|number| schema.range().contains(number))?;
    match schema.shape() {
        Shape::Whole => (number.fract() == 0.0).then(|| (number as i64).into()),
        _ => Some(number.into()),
    }
}

fn elements(array: &Array, schema: Schema, pointer: &str, report: &mut Report) -> Value {
    let element = |(i, node)| conform(node, schema.inner(""), &format!("{pointer}/{i}"), report);
    array.elements.iter().enumerate().map(element).collect()
}

fn fields(object: &Object, schema: Schema, pointer: &str, report: &mut Report) -> Value {
    let mut clean = Map::new();
    for property in &object.properties {
        let typed = property.name.as_str();
        if schema.has_symbols_as_keys() && symbol(typed).is_none() {
            let (key, holder) = (quote(typed), field_name(pointer));
            let message = format!("the key {key} of {holder} must be {A_SYMBOL}");
            report.problem(Code::BadValue, message).at_bytes(span(&property.name));
            report.damage(&pointer_to(pointer, typed));
            report.mark_optional(&pointer_to(pointer, typed));
            continue;
        }
        // `Grid` is read as `grid`, unless the file has that too.
        let meant = schema.fields().find(|(key, _)| {
            *key == typed || same_keyword(key, typed) && object.get(key).is_none()
        });
        let (key, field) = match meant.or(schema.other_fields().map(|field| (typed, field))) {
            Some(known) => known,
            None => {
                let mut message = format!("unknown field {} is ignored", quote(typed));
                let near = nearest(typed, schema.fields().map(|(key, _)| key));
                message.extend(near.map(|near| format!("; the nearest known is `{near}`")));
                report.problem(Code::UnknownField, message).at_bytes(span(&property.name));
                continue;
            }
        };
        let absent =
            property.value.as_null_keyword().is_some() && schema.required().all(|r| r != key);
        if clean.contains_key(key) {
            if key != typed {
                let message = format!("the key `{key}` is given twice: keep one");
                report.problem(Code::RepeatedKey, message).at_bytes(span(&property.name));
            }
        } else if !absent
            && field.is_ignored_if_mistyped()
            && !has_shape(&property.value, field.shape())
        {
            let message =
                format!("{} is ignored, since it is not {}", quote(typed), describe(field, ""));
            report.problem(Code::UnknownField, message).at_bytes(span(&property.name));
        } else if !absent {
            let value = conform(&property.value, field, &pointer_to(pointer, key), report);
            clean.insert(key.to_owned(), value);
            if schema.required().all(|required| required != key) {
                report.mark_optional(&pointer_to(pointer, key));
            }
        }
    }
    for key in schema.required() {
        clean.entry(key).or_insert_with(|| {
            report.problem(Code::MissingField, format!("the field `{key}` is missing")).at(pointer);
            report.damage(&pointer_to(pointer, key));
            blank(schema.inner(key))
        });
    }
    clean.into()
}

/// Any value of the right shape.
fn blank(schema: Schema) -> Value {
    match schema.shape() {
        Shape::Group => Map::new().into(),
        Shape::List => Value::Array(Vec::new()),
        Shape::Pair => vec![blank(schema.inner("")); 2].into(),
        Shape::Choice => schema.choices().next().map(|(word, _)| word).into(),
        Shape::Boolean => false.into(),
        Shape::Text if schema.allows_symbol() => ".".into(),
        Shape::Text => "".into(),
        Shape::Whole | Shape::Number => 0.into(),
    }
}
