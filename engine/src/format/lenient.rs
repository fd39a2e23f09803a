//! JSON other than a level, such as a save, that a text editor or a script may have rewritten.

use jsonc_parser::{ParseOptions, parse_to_serde_value};
use serde_json::Value;

use super::Source;

/// Forgives what the level reader does of encodings, comments, trailing commas and `2.0` for `2`.
/// An error names the cause and the place, in words that a player understands.
pub fn lenient_json(bytes: &[u8]) -> Result<Value, String> {
    let source = Source::decode_all(bytes);
    let parsed = parse_to_serde_value(source.text(), &ParseOptions::default());
    let mut json = parsed
        .map_err(|error| format!("it is cut short or garbled on line {}", error.line_display()))?;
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
