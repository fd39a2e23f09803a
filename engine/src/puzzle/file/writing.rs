//! Writes a puzzle's fields as a person would lay them out.

use serde_json::Value;

use super::PuzzleFile;

impl PuzzleFile {
    /// The text of a file. Each field has a line, as has each row and each body.
    pub fn to_json(&self) -> String {
        let level = serde_json::to_value(self).unwrap_or_default();
        let field = |(key, value): (&String, &Value)| match value.as_array() {
            Some(items) if key != "snake" => {
                let lines: Vec<String> = items.iter().map(on_one_line).collect();
                format!("\"{key}\": [\n    {}\n  ]", lines.join(",\n    "))
            }
            _ => format!("\"{key}\": {}", on_one_line(value)),
        };
        let fields: Vec<String> = level.as_object().into_iter().flatten().map(field).collect();
        format!("{{\n  {}\n}}\n", fields.join(",\n  "))
    }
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
