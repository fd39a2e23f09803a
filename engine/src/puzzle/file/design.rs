//! The `design` field.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::grid::Grid;
use crate::level::Report;
use crate::puzzle::{Cell, Tile, parse_moves};

/// What the designer wants to stay true of a level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Design {
    /// The length of the shortest solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 1_000_000))]
    pub par: Option<u32>,
    /// Moves that win, such as `RRUL`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
    /// What every solution must do.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub require: Vec<Requirement>,
}

/// One thing that every solution must do. Give exactly one of the fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Requirement {
    /// The fruit at the first cell is gone while the fruit at the second remains.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before: Option<[Cell; 2]>,
    /// A snake covers this cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub visit: Option<Cell>,
    /// A snake's segment is directly above this wall or uneaten fruit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rest_on: Option<Cell>,
}

impl Design {
    pub(super) fn check(&self, grid: &Grid, snakes: usize, report: &mut Report) {
        if let Some(Err(error)) =
            self.solution.as_ref().map(|text| parse_moves(text, snakes.max(1)))
        {
            report.error("bad-solution", format!("in `solution`, {error}")).at("/design/solution");
        }
        for (index, requirement) in self.require.iter().enumerate() {
            let pointer = format!("/design/require/{index}");
            if report.is_sound(&pointer) {
                requirement.check(grid, &pointer, report);
            }
        }
    }
}

impl Requirement {
    fn check(&self, grid: &Grid, pointer: &str, report: &mut Report) {
        let mut expect = |field: &str, cell: Cell, wanted: &str, fits: fn(Tile) -> bool| {
            let message = match grid.tile(cell) {
                _ if grid.excludes(cell) => format!("the required cell {}", grid.outside(cell)),
                Some(tile) if !fits(tile) => {
                    format!("the requirement needs {wanted} at {cell}, but finds {}", tile.noun())
                }
                _ => return,
            };
            report.error("bad-requirement", message).cell(cell).at(&format!("{pointer}/{field}"));
        };
        match (self.before, self.visit, self.rest_on) {
            (Some([first, second]), None, None) if first != second => {
                expect("before/0", first, "fruit", |tile| tile == Tile::Fruit);
                expect("before/1", second, "fruit", |tile| tile == Tile::Fruit);
            }
            (Some([cell, _]), None, None) => {
                let message = format!("`before` names the fruit at {cell} twice");
                report.error("bad-requirement", message).cell(cell).at(pointer);
            }
            (None, Some(cell), None) => {
                expect("visit", cell, "room for a snake", |tile| {
                    tile.is_open() || tile == Tile::Fruit
                });
            }
            (None, None, Some(cell)) => {
                expect("rest_on", cell, "a wall or fruit", |tile| {
                    matches!(tile, Tile::Wall | Tile::Fruit)
                });
            }
            _ => {
                let message = "a requirement has exactly one of `before`, `visit` and `rest_on`";
                report.error("bad-requirement", message).at(pointer);
            }
        }
    }
}
