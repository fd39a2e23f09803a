//! JSON other than a level, such as a save, that a text editor or a script may have rewritten.

use jsonc_parser::{ParseOptions, parse_to_serde_value};
use serde_json::Value;

use super::Source;

/// Where a text stops being JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is cut short or garbled on line {line}")]
pub struct NotJson {
    /// From 1.
    pub line: usize,
}

/// Forgives what the level reader does of encodings, comments, trailing commas and `2.0` for `2`.
pub fn lenient_json(bytes: &[u8]) -> Result<Value, NotJson> {
    let source = Source::decode_all(bytes);
    let parsed = parse_to_serde_value(source.text(), &ParseOptions::default());
    let mut json = parsed.map_err(|error| NotJson { line: error.line_display() })?;
    make_whole(&mut json);
    Ok(json)
}

fn make_whole(json: &mut Value) {
    match json {
        Value::Array(list) => list.iter_mut().for_each(make_whole),
        Value::Object(fields) => fields.values_mut().for_each(make_whole),
        Value::Number(number) if number.is_f64() => {
            if let Some(whole) = number.as_f64().filter(|&real| real as i64 as f64 == real) {
                *number = (whole as i64).into();
            }
        }
        _ => {}
    }
}
