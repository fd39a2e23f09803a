//! The checks of one entry of `design.require`.

use super::grid::Grid;
use super::requirement::{MOST_STEPS, Place, Requirement};
use crate::format::{Code, Report, Unplaced};
use crate::puzzle::{Tile, TileTable};

type TileTest = fn(&TileTable, Tile) -> bool;

impl Requirement {
    pub(super) fn check(&self, grid: &Grid, pointer: &str, report: &mut Report) {
        let places = [self.visit, self.rest_on, self.block_at].map(|it| it.is_some());
        let mechanics = [self.stand_on.is_some(), self.jump.is_some(), self.carry.is_some()];
        let others = [self.before.is_some(), self.in_order.is_some(), self.never.is_some()];
        if [places, mechanics, others].as_flattened().iter().filter(|&&it| it).count() != 1 {
            let message = "a requirement has exactly one of `before`, `visit`, `rest_on`, \
                           `stand_on`, `block_at`, `jump`, `carry`, `in_order` and `never`. No \
                           requirement can hold a `never`, and only that can hold an `in_order`";
            return report.problem(Code::BadRequirement, message).at(pointer);
        }
        if let Some(forbidden) = &self.never {
            return forbidden.check(grid, &format!("{pointer}/never"), report);
        }
        let Some(steps) = &self.in_order else { return self.check_places(grid, pointer, report) };
        let pointer = format!("{pointer}/in_order");
        if !(1..=MOST_STEPS).contains(&steps.len()) {
            let message =
                format!("`in_order` lists 1 to {MOST_STEPS} requirements, not {}", steps.len());
            return report.problem(Code::BadRequirement, message).at(&pointer);
        }
        for (index, step) in steps.iter().enumerate() {
            step.check(grid, &format!("{pointer}/{index}"), report);
        }
    }

    fn check_places(&self, grid: &Grid, pointer: &str, report: &mut Report) {
        let Self { before, visit, rest_on, block_at, .. } = *self;
        if let Some([cell, _]) = before.filter(|[first, second]| first == second) {
            let message = format!("`before` names the fruit at {cell} twice");
            return report.problem(Code::BadRequirement, message).cell(cell).at(pointer);
        }
        let is_fruit = |table: &TileTable, tile| table[tile].is_food();
        let [first, second] = [0, 1].map(|index| before.map(|it| Place::Cell(it[index])));
        let needs: [(_, _, _, TileTest); 5] = [
            ("before/0", first, "fruit", is_fruit),
            ("before/1", second, "fruit", is_fruit),
            ("visit", visit, "room for a snake", TileTable::has_room),
            ("block_at", block_at, "room for a block", TileTable::has_room),
            ("rest_on", rest_on, "a tile that holds a snake up", TileTable::can_hold_up),
        ];
        for (field, place, wanted, fits) in needs {
            if let Some(message) = place.and_then(|place| misfit(grid, place, wanted, fits)) {
                let problem = report.problem(Code::BadRequirement, message);
                let cell = place.and_then(Place::cell);
                cell.into_iter().fold(problem, Unplaced::cell).at(&format!("{pointer}/{field}"));
            }
        }
    }
}

/// Why a place is not what a requirement needs, if it is not.
fn misfit(grid: &Grid, place: Place, wanted: &str, fits: TileTest) -> Option<String> {
    let tile = match place {
        Place::Cell(cell) if grid.excludes(cell) => {
            return Some(format!("the required cell {}", grid.outside(cell)));
        }
        Place::Cell(cell) => grid.tile(cell)?,
        Place::Tile(written) => match grid.table.tile_for(written) {
            Some(tile) => tile,
            None => {
                return Some(format!(
                    "the requirement names {written}, which is no tile of this level"
                ));
            }
        },
    };
    let found = grid.table[tile].noun();
    (!fits(&grid.table, tile))
        .then(|| format!("the requirement needs {wanted} at {place}, but finds {found}"))
}
