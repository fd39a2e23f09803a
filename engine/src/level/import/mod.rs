//! Converts the formats of other programs to a level's JSON.

pub(super) mod snakebird;
pub(super) mod snakefall;

use std::ops::Range;

use super::Reading;
use crate::format::{Code, Report};
use crate::puzzle::Cell;

/// A level with the Snakebird rules, which has not been checked yet.
struct Imported<'a> {
    id: &'a str,
    name: &'a str,
    rows: Vec<String>,
    snakes: Vec<Vec<Cell>>,
    blocks: Vec<Vec<Cell>>,
    solution: Option<String>,
}

impl Imported<'_> {
    /// Its JSON, if that is a valid level. `place` finds a problem's cell, if it has one, in the text.
    fn checked_json(
        &self,
        report: &mut Report,
        place: impl Fn(Option<Cell>) -> Range<usize>,
    ) -> Option<String> {
        let json = self.json();
        for problem in Reading::new("", json.as_str().into()).problems() {
            let message = problem.message.replace("to the grid", "to the map");
            report
                .problem(problem.kind().unwrap_or(Code::BadValue), message)
                .at_bytes(place(problem.cell));
        }
        (!report.has_errors()).then_some(json)
    }

    fn json(&self) -> String {
        let body = |cells: &Vec<Cell>| {
            format!("[{}]", cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(", "))
        };
        let list = |key: &str, items: Vec<String>| {
            format!("\"{key}\": [\n    {}\n  ]", items.join(",\n    "))
        };
        let text =
            |key: &str, value: &str| format!("\"{key}\": {}", serde_json::Value::from(value));
        let mut fields = vec![
            text("id", self.id),
            text("name", if self.name.is_empty() { self.id } else { self.name }),
            text("rules", "snakebird"),
            list("grid", self.rows.iter().map(|row| format!("\"{row}\"")).collect()),
            list("snakes", self.snakes.iter().map(body).collect()),
        ];
        if !self.blocks.is_empty() {
            fields.push(list("blocks", self.blocks.iter().map(body).collect()));
        }
        let design = |moves: &String| format!("\"design\": {{ {} }}", text("solution", moves));
        fields.extend(self.solution.iter().map(design));
        format!("{{\n  {}\n}}\n", fields.join(",\n  "))
    }
}
