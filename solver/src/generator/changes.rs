//! Which changes the generator may make to a frame, and how often. What it does with a tile follows from the
//! tile's row.

use gullet_engine::puzzle::{BodyKind, Tile, TileRow, TileTable};

#[derive(Clone, Copy)]
pub(super) enum Change {
    /// Moves a stretch of the ground's edge in or out by one cell.
    ShiftOutline,
    /// Fills a small rectangle.
    Stamp(Tile),
    RemoveMass,
    Add(Tile),
    AddBesideGround(Tile),
    Remove(Tile),
    Move(Tile),
    RedrawSnake,
    MoveBody,
    ReshapeBlock,
}

/// Each change, as many times as it is likely. One is drawn by lot, so their order decides what a seed gives.
pub(super) fn changes(table: &TileTable, keeps_walls: bool) -> Vec<Change> {
    let rows = table.built_in().iter().filter(|row| !(row.is_ground && keeps_walls));
    let (portals, others): (Vec<_>, Vec<_>) = rows.partition(|row| row.definition.portal);
    let odds = (others.into_iter().flat_map(odds_of))
        .chain([(Change::RedrawSnake, 4), (Change::MoveBody, 6)])
        .chain(portals.into_iter().flat_map(odds_of))
        .chain([(Change::ReshapeBlock, 3)]);
    odds.flat_map(|(change, times)| std::iter::repeat_n(change, times)).collect()
}

fn odds_of(row: &TileRow) -> Vec<(Change, usize)> {
    use Change::*;
    let tile = row.tile;
    match row {
        _ if row.is_ground => {
            vec![(ShiftOutline, 30), (Stamp(tile), 8), (Stamp(Tile::AIR), 6), (RemoveMass, 2)]
        }
        _ if is_setting(row) => Vec::new(),
        _ if row.is_food() => vec![(Add(tile), 4), (Remove(tile), 3), (Move(tile), 12)],
        _ if row.kills(BodyKind::Snake) => {
            vec![(AddBesideGround(tile), 4), (Remove(tile), 3), (Move(tile), 2)]
        }
        // Their number is fixed.
        _ if row.is_exit => vec![(Move(tile), 8)],
        _ if row.definition.portal => vec![(Move(tile), 5)],
        _ => Vec::new(),
    }
}

/// Whether it is like water, which swallows everything. That belongs to a level's setting, and stays.
pub(super) fn is_setting(row: &TileRow) -> bool {
    row.tile.is_built_in() && row.kills(BodyKind::Block)
}
