//! Converts the formats of other programs to a level's JSON.

pub(super) mod snakebird;
pub(super) mod snakefall;

use std::ops::Range;

use super::Reading;
use crate::format::Report;
use crate::puzzle::{Cell, Design, PuzzleFile, Rules, TileDefinitions};

/// A level that has not been checked yet.
struct Imported<'a> {
    id: &'a str,
    name: &'a str,
    rules: Rules,
    tiles: TileDefinitions,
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
            report.problem(problem.code, message).at_bytes(place(problem.cell));
        }
        (!report.has_errors()).then_some(json)
    }

    fn json(&self) -> String {
        let design = |solution| Design { solution: Some(solution), ..Design::default() };
        let mut file = PuzzleFile {
            rules: Some(self.rules),
            tiles: self.tiles.clone(),
            grid: self.rows.clone(),
            snakes: self.snakes.clone(),
            blocks: self.blocks.clone(),
            design: self.solution.clone().map(design),
            ..PuzzleFile::default()
        };
        file.header.id = Some(self.id.to_owned());
        file.header.name = Some(if self.name.is_empty() { self.id } else { self.name }.to_owned());
        file.to_json()
    }
}
