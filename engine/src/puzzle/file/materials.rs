//! The `cellMaterials` field.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::PuzzleFile;
use super::grid::Grid;
use crate::format::Code;
use crate::format::Report;
use crate::puzzle::{Cell, TileTable};

/// The look of a wall. It has no effect on play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Material {
    /// Earth.
    #[default]
    Wall,
    /// Sandstone.
    WallAlt,
    /// Grey stone.
    Stone,
    /// Steel.
    Metal,
}

impl PuzzleFile {
    /// The cell that a key of `cellMaterials`, such as `2,3`, names.
    pub fn material_cell(key: &str) -> Option<Cell> {
        let (x, y) = key.split_once(',')?;
        Some(Cell::new(x.trim().parse().ok()?, y.trim().parse().ok()?))
    }
}

pub(super) fn read(
    entries: &BTreeMap<String, Material>,
    grid: &Grid,
    report: &mut Report,
) -> BTreeMap<Cell, Material> {
    let mut materials = BTreeMap::new();
    for (key, &material) in entries {
        let pointer = format!("/cellMaterials/{key}");
        let Some(cell) = PuzzleFile::material_cell(key) else {
            let message =
                format!("the key {key:?} of `cellMaterials` must be a cell, such as \"2,3\"");
            report.problem(Code::BadValue, message).at(&pointer);
            continue;
        };
        if materials.insert(cell, material).is_some() {
            let message = format!("the material of {cell} is given twice: keep one");
            report.problem(Code::RepeatedKey, message).cell(cell).at(&pointer);
        } else if grid.excludes(cell)
            || grid.tile(cell).is_some_and(|tile| !TileTable::plain()[tile].is_ground)
        {
            let message = format!("the material of {cell} has no effect, since no wall is there");
            report.problem(Code::UnusedMaterial, message).cell(cell).at(&pointer);
        }
    }
    materials
}
