//! Adds or removes a row or a column at any side.

use gullet_engine::puzzle::{Cell, Direction, MAX_SIDE, PuzzleFile, Requirement, Tile};

use super::grid::{Grid, edit_design, material_key};

/// Says why not, if the grid cannot grow or shrink at this side.
pub fn can_resize(file: &PuzzleFile, side: Direction, grow: bool) -> Result<(), String> {
    let [columns, rows] = file.size();
    let is_on_edge = |cell: &Cell| file.contains(*cell) && !file.contains(cell.toward(side));
    let length = if matches!(side, Direction::Left | Direction::Right) { columns } else { rows };
    let mut locked =
        file.design.iter().flat_map(|design| &design.require).flat_map(Requirement::cells);
    match grow {
        true if length >= MAX_SIDE => Err(format!("A level is at most {MAX_SIDE} cells each way")),
        false if length <= 1 => Err("A level needs at least one cell".to_owned()),
        false if locked.any(|cell| is_on_edge(&cell)) => {
            Err("Remove the lock that is in the way first".to_owned())
        }
        false if file.body_cells().iter().any(is_on_edge) => {
            Err("Move the snake or block that is in the way first".to_owned())
        }
        _ => Ok(()),
    }
}

/// Everything that names a cell keeps naming the same one.
pub fn resize(file: &mut PuzzleFile, side: Direction, grow: bool) {
    let air = Tile::AIR.symbol();
    let empty_row = air.to_string().repeat(file.size()[0].max(1));
    match (side, grow) {
        (Direction::Up, true) => file.grid.insert(0, empty_row),
        (Direction::Down, true) => file.grid.push(empty_row),
        (Direction::Left, true) => file.grid.iter_mut().for_each(|row| row.insert(0, air)),
        (Direction::Right, true) => file.grid.iter_mut().for_each(|row| row.push(air)),
        (Direction::Up, false) => file.grid = file.grid.iter().skip(1).cloned().collect(),
        (Direction::Down, false) => file.grid.truncate(file.grid.len().saturating_sub(1)),
        (Direction::Left, false) => {
            file.grid.iter_mut().for_each(|row| *row = row.chars().skip(1).collect());
        }
        (Direction::Right, false) => {
            let kept = file
                .grid
                .iter()
                .map(|row| row.chars().count())
                .max()
                .unwrap_or(0)
                .saturating_sub(1);
            file.grid.iter_mut().for_each(|row| *row = row.chars().take(kept).collect());
        }
    }
    let by = if grow { 1 } else { -1 };
    match side {
        Direction::Left => shift(file, by, 0),
        Direction::Up => shift(file, 0, by),
        Direction::Right | Direction::Down => {}
    }
    let mut materials = std::mem::take(&mut file.cell_materials);
    materials
        .retain(|key, _| PuzzleFile::material_cell(key).is_none_or(|cell| file.contains(cell)));
    file.cell_materials = materials;
    if let Some(mut pinned) = file.design.as_ref().map(|design| design.pinned.clone()) {
        pinned.retain(|&cell| file.contains(cell));
        edit_design(file, |design| design.pinned = pinned);
    }
}

fn shift(file: &mut PuzzleFile, dx: i16, dy: i16) {
    file.bodies_mut().flatten().for_each(|cell| *cell = cell.shifted(dx, dy));
    file.locked_cells_mut().for_each(|cell| *cell = cell.shifted(dx, dy));

    let moved = |(key, material): (String, _)| match PuzzleFile::material_cell(&key)
        .map(|cell| cell.shifted(dx, dy))
    {
        Some(cell) => (material_key(cell), material),
        None => (key, material),
    };
    file.cell_materials = std::mem::take(&mut file.cell_materials).into_iter().map(moved).collect();
}
