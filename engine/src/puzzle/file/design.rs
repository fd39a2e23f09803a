//! The `design` field.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::grid::Grid;
use crate::format::Code;
use crate::format::Report;
use crate::puzzle::{Board, Cell, Direction, State, Tile, parse_moves};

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
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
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
            report
                .problem(Code::BadSolution, format!("in `solution`, {error}"))
                .at("/design/solution");
        }
        for (index, requirement) in self.require.iter().enumerate() {
            let pointer = format!("/design/require/{index}");
            if report.is_sound(&pointer) {
                requirement.check(grid, &pointer, report);
            }
        }
    }
}

/// Ends the sentence "every solution must".
impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.before, self.visit, self.rest_on) {
            (Some([first, second]), ..) => write!(f, "eat {first} before {second}"),
            (_, Some(cell), _) => write!(f, "visit {cell}"),
            (.., Some(cell)) => write!(f, "rest on {cell}"),
            _ => f.write_str("do nothing"),
        }
    }
}

impl Requirement {
    /// The cells that it names.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.before.into_iter().flatten().chain(self.visit).chain(self.rest_on)
    }

    /// Whether a position meets it.
    pub fn is_met(&self, board: &Board, state: &State) -> bool {
        let is_solid = |cell| matches!(board.tile_in(state, cell), Some(Tile::Wall | Tile::Fruit));
        let is_covered = |cell| state.snakes().iter().any(|snake| snake.contains(&cell));
        self.before.is_some_and(|[first, second]| !is_solid(first) && is_solid(second))
            || self.visit.is_some_and(is_covered)
            || self
                .rest_on
                .is_some_and(|cell| is_solid(cell) && is_covered(cell.toward(Direction::Up)))
    }

    fn check(&self, grid: &Grid, pointer: &str, report: &mut Report) {
        let mut expect = |field: &str, cell: Cell, wanted: &str, fits: fn(Tile) -> bool| {
            let message = match grid.tile(cell) {
                _ if grid.excludes(cell) => format!("the required cell {}", grid.outside(cell)),
                Some(tile) if !fits(tile) => {
                    format!("the requirement needs {wanted} at {cell}, but finds {}", tile.noun())
                }
                _ => return,
            };
            report
                .problem(Code::BadRequirement, message)
                .cell(cell)
                .at(&format!("{pointer}/{field}"));
        };
        match (self.before, self.visit, self.rest_on) {
            (Some([first, second]), None, None) if first != second => {
                expect("before/0", first, "fruit", |tile| tile == Tile::Fruit);
                expect("before/1", second, "fruit", |tile| tile == Tile::Fruit);
            }
            (Some([cell, _]), None, None) => {
                let message = format!("`before` names the fruit at {cell} twice");
                report.problem(Code::BadRequirement, message).cell(cell).at(pointer);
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
                report.problem(Code::BadRequirement, message).at(pointer);
            }
        }
    }
}
