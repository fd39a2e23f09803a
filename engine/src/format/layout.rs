//! Writes JSON as a person would lay it out.

use serde_json::Value;

/// The text of a file. Each field has a line, as has each tile and each entry of its lists, but for a lone
/// snake.
pub(crate) fn laid_out(file: &Value) -> String {
    let field = |(key, value): (&String, &Value)| match value.as_array() {
        Some(items) if key != "snake" && !items.is_empty() => {
            let lines: Vec<String> = items.iter().map(on_one_line).collect();
            format!("\"{key}\": [\n    {}\n  ]", lines.join(",\n    "))
        }
        None if key == "tiles" && value.as_object().is_some_and(|tiles| !tiles.is_empty()) => {
            let lines: Vec<String> = value.as_object().into_iter().flatten().map(entry).collect();
            format!("\"{key}\": {{\n    {}\n  }}", lines.join(",\n    "))
        }
        _ => entry((key, value)),
    };
    let fields: Vec<String> = file.as_object().into_iter().flatten().map(field).collect();
    format!("{{\n  {}\n}}\n", fields.join(",\n  "))
}

fn entry((key, value): (&String, &Value)) -> String {
    format!("{}: {}", Value::from(key.as_str()), on_one_line(value))
}

fn on_one_line(value: &Value) -> String {
    match value {
        Value::Array(items) => {
            format!("[{}]", items.iter().map(on_one_line).collect::<Vec<_>>().join(", "))
        }
        Value::Object(fields) if !fields.is_empty() => {
            format!("{{ {} }}", fields.iter().map(entry).collect::<Vec<_>>().join(", "))
        }
        _ => value.to_string(),
    }
}
