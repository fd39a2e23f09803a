//! Writes JSON as a person would lay it out.

use serde_json::Value;

/// The text of a file. Each field has a line, as has each entry of its lists, but for a lone snake.
pub(crate) fn laid_out(file: &Value) -> String {
    let field = |(key, value): (&String, &Value)| match value.as_array() {
        Some(items) if key != "snake" && !items.is_empty() => {
            let lines: Vec<String> = items.iter().map(on_one_line).collect();
            format!("\"{key}\": [\n    {}\n  ]", lines.join(",\n    "))
        }
        _ => format!("\"{key}\": {}", on_one_line(value)),
    };
    let fields: Vec<String> = file.as_object().into_iter().flatten().map(field).collect();
    format!("{{\n  {}\n}}\n", fields.join(",\n  "))
}

fn on_one_line(value: &Value) -> String {
    match value {
        Value::Array(items) => {
            format!("[{}]", items.iter().map(on_one_line).collect::<Vec<_>>().join(", "))
        }
        Value::Object(fields) => {
            let field = |(key, value): (&String, _)| {
                format!("{}: {}", Value::from(key.as_str()), on_one_line(value))
            };
            format!("{{ {} }}", fields.iter().map(field).collect::<Vec<_>>().join(", "))
        }
        _ => value.to_string(),
    }
}
