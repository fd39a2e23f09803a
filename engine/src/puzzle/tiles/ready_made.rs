//! Tiles that are ready to use: the editor's drawer offers them, and Snakefall's pieces are among them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::{Tile, TileDefinition};

/// A level's `tiles`.
pub type TileDefinitions = BTreeMap<Tile, TileDefinition>;

/// Each has a name. One may name another, as a door does its plate.
pub fn ready_made_tiles() -> &'static TileDefinitions {
    static TILES: LazyLock<TileDefinitions> = LazyLock::new(|| {
        serde_json::from_str(include_str!("ready_made.json")).expect("a test reads every one")
    });
    &TILES
}

/// The one with this symbol.
pub(crate) fn ready_made(symbol: char) -> Option<(Tile, &'static TileDefinition)> {
    let tile = Tile::try_from(symbol).ok()?;
    Some((tile, ready_made_tiles().get(&tile)?))
}
