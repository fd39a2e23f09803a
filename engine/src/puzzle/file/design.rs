//! The `design` field.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::grid::Grid;
use super::{Requirement, Waypoint};
use crate::format::{Code, Report};
use crate::puzzle::{Board, Cell, State, parse_moves};

/// What the designer wants to stay true of a level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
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
    #[schemars(schema_with = "super::requirement::list_schema")]
    pub require: Vec<Requirement>,
    /// Cells whose tile, and any body on them, the generator leaves as they are.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pinned: Vec<Cell>,
    /// Positions on the way to a win, in order. The solver joins them, so it can solve a level that is too large otherwise.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waypoints: Vec<Waypoint>,
}

impl Design {
    pub(super) fn check_start(&self, board: &Board, start: &State, report: &mut Report) {
        for (index, met) in self.require.iter().enumerate().filter(|it| it.1.is_met(board, start)) {
            let message = format!("the start already meets “{met}”, so this lock can never break");
            report.problem(Code::MetAtStart, message).at(&format!("/design/require/{index}"));
        }
        for (index, waypoint) in self.waypoints.iter().enumerate() {
            if let Err(why) = waypoint.state(board, start) {
                let message = format!("waypoint {} is skipped, since {why}", index + 1);
                report
                    .problem(Code::UnusedWaypoint, message)
                    .at(&format!("/design/waypoints/{index}"));
            }
        }
    }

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
        for (index, &cell) in self.pinned.iter().enumerate().filter(|(_, it)| grid.excludes(**it)) {
            report
                .problem(Code::UnusedPin, format!("the pinned cell {}", grid.outside(cell)))
                .at(&format!("/design/pinned/{index}"));
        }
    }
}
