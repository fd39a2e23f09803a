//! The mirror images of tiles that face one way.

use gullet_engine::puzzle::{
    Cell, Direction, PuzzleFile, Tile, TileDefinition, TileDefinitions, TileRow, TileTable,
    ready_made_tiles,
};

use super::{adopt, is_used, with_named_tiles};
use crate::command::MirrorAxis;

/// A direction as it is in the mirror.
pub fn turned(direction: Direction, axis: MirrorAxis) -> Direction {
    match (direction, axis) {
        (Direction::Left, MirrorAxis::Across) => Direction::Right,
        (Direction::Right, MirrorAxis::Across) => Direction::Left,
        (Direction::Up, MirrorAxis::Down) => Direction::Down,
        (Direction::Down, MirrorAxis::Down) => Direction::Up,
        _ => direction,
    }
}

/// Puts each tile's mirror image in its place at these cells. An image is a tile of its own, since other
/// cells and other levels keep the original. An original that is then of no use goes from the level.
pub fn mirror_tiles(file: &mut PuzzleFile, cells: impl Iterator<Item = Cell>, axis: MirrorAxis) {
    let table = file.table();
    let faces_one_way = |tile: Tile| {
        let going = &table[tile].definition.going;
        going.iter().any(|&way| !going.contains(&turned(way, axis)))
    };
    let differs = |tile: Tile| with_named_tiles(&table, [tile]).into_iter().any(faces_one_way);
    let differing: Vec<Tile> =
        table.defined().iter().map(|row| row.tile).filter(|&tile| differs(tile)).collect();
    let drawn = cells.filter_map(|cell| Some((cell, file.tile_at(cell)?)));
    let drawn: Vec<(Cell, Tile)> = drawn.filter(|(_, tile)| differing.contains(tile)).collect();

    let mut images: TileDefinitions = table.definitions();
    images.extend(differing.iter().map(|&tile| (tile, image(&table[tile], axis))));
    let mapping = adopt(file, &TileTable::new(&images), drawn.iter().map(|it| it.1));
    drawn.iter().for_each(|&(cell, tile)| file.set_tile(cell, mapping.of(tile)));

    let is_gone = |grid: &[String], tile: Tile| !grid.iter().any(|it| it.contains(tile.symbol()));
    let required =
        file.design.iter_mut().flat_map(|it| &mut it.require).flat_map(|it| it.tiles_mut());
    required.filter(|tile| is_gone(&file.grid, **tile)).for_each(|it| *it = mapping.of(*it));
    let mut replaced = with_named_tiles(&table, drawn.iter().map(|it| it.1));
    while let Some(index) = replaced.iter().position(|&tile| !is_used(file, tile)) {
        file.tiles.remove(&replaced.swap_remove(index));
    }
}

/// The image of a ready-made tile has the name of the ready-made tile that it is.
fn image(row: &TileRow, axis: MirrorAxis) -> TileDefinition {
    let mut image = row.definition.clone();
    image.going.iter_mut().for_each(|way| *way = turned(*way, axis));
    let ready_made_name = |definition: &TileDefinition| {
        let twin = ready_made_tiles().values().find(|it| it.rules() == definition.rules());
        twin?.name.clone()
    };
    let is_ready_made = ready_made_name(&row.definition).as_deref() == Some(row.name());
    let suffix = if axis == MirrorAxis::Across { " (mirrored)" } else { " (upside down)" };
    let own_name =
        || row.name().strip_suffix(suffix).map_or(row.name().to_owned() + suffix, str::to_owned);
    image.name = Some(ready_made_name(&image).filter(|_| is_ready_made).unwrap_or_else(own_name));
    image
}
