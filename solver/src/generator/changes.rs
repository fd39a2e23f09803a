//! Which changes the generator may make to a frame, and how often. What it does with a tile follows from the
//! tile's row.

use gullet_engine::puzzle::{BodyKind, Tile, TileRow, TileTable};

/// Beside a hundred changes of other kinds, this many are to the frame's defined tiles.
const CHANGES_OF_OWN_TILES: usize = 43;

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
    /// Any change of any of the frame's defined tiles.
    OwnTile,
    RedrawSnake,
    MoveBody,
    ReshapeBlock,
}

/// Each change, as many times as it is likely. One is drawn by lot.
pub(super) fn changes(table: &TileTable, own_tiles: &[Tile], keeps_walls: bool) -> Vec<Change> {
    let rows = table.built_in().iter().filter(|row| !(row.is_ground && keeps_walls));
    let own = if own_tiles.is_empty() { 0 } else { CHANGES_OF_OWN_TILES };
    let others = [
        (Change::RedrawSnake, 4),
        (Change::MoveBody, 6),
        (Change::ReshapeBlock, 3),
        (Change::OwnTile, own),
    ];
    let odds = rows.flat_map(odds_of).chain(others);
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
