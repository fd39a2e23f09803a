//! Changes a waypoint by dragging its bodies. Gravity does not act, so a waypoint may be left with a warning.

use gullet_engine::puzzle::{Cell, ChangedTile, PuzzleFile, Waypoint};

use super::grid::{Grid, edit_design};

/// The level as it is at a waypoint, to be drawn. It may have faults.
pub fn level_at(file: &PuzzleFile, index: usize) -> Option<PuzzleFile> {
    let waypoint = file.design.as_ref()?.waypoints.get(index)?;
    let Waypoint { snakes, blocks, changed } = waypoint.clone();
    let mut shown = PuzzleFile { snake: None, snakes, blocks, design: None, ..file.clone() };
    changed
        .iter()
        .filter(|it| file.contains(it.cell))
        .for_each(|it| shown.set_tile(it.cell, it.tile));
    Some(shown)
}

/// A snake that is taken by its head crawls along the trail. Any other body is moved whole.
pub fn drag(index: usize, trail: &[Cell], file: &mut PuzzleFile) {
    let Some(mut level) = level_at(file, index) else { return };
    let (from, to, mut eaten) = (trail[0], trail[trail.len() - 1], Vec::new());
    if let Some(snake) = level.snakes.iter().position(|it| it.first() == Some(&from)) {
        eaten.extend(trail[1..].iter().filter_map(|&cell| crawl(&mut level, snake, cell)));
    } else if let Some(body) = level.bodies_mut().find(|body| body.contains(&from)) {
        let (dx, dy) = (to.x.saturating_sub(from.x), to.y.saturating_sub(from.y));
        let moved = Vec::from_iter(body.iter().map(|cell| cell.shifted(dx, dy)));
        if moved.iter().all(|&cell| file.contains(cell)) {
            *body = moved;
        }
    }
    edit_design(file, |design| {
        let waypoint = &mut design.waypoints[index];
        (waypoint.snakes, waypoint.blocks) = (level.snakes, level.blocks);
        waypoint.changed.retain(|old| eaten.iter().all(|new| new.cell != old.cell));
        waypoint.changed.extend(eaten);
    });
}

/// Takes a body away, as a snake that has left or a block that is lost.
pub fn remove_body(index: usize, cell: Cell, file: &mut PuzzleFile) {
    edit_design(file, |design| {
        let bodies =
            design.waypoints.get_mut(index).map(|it| it.snakes.iter_mut().chain(&mut it.blocks));
        bodies.into_iter().flatten().filter(|body| body.contains(&cell)).for_each(Vec::clear);
    });
}

/// Moves a head to a free cell beside it. Gives the tile that this changes, if it does.
fn crawl(level: &mut PuzzleFile, snake: usize, cell: Cell) -> Option<ChangedTile> {
    let (table, tile) = (level.table(), level.tile_at(cell)?);
    let is_beside = level.snakes[snake][0].direction_to(cell).is_some();
    if !is_beside || table[tile].is_solid() || level.body_cells().contains(&cell) {
        return None;
    }
    let (cells, rules) = (&mut level.snakes[snake], &table[tile].definition);
    let length = cells.len().saturating_add_signed(rules.grows.unwrap_or(0).into());
    cells.insert(0, cell);
    cells.truncate(length.max(1));
    let tile = rules.when_entered?;
    level.set_tile(cell, tile);
    Some(ChangedTile { cell, tile })
}
