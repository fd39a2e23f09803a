//! What the editor does with the definitions of tiles. Each level holds its own copies, so that its file
//! stands alone. The levels of a project share a tile by its name.

mod adopt;
mod draft;
mod mirror;
mod offers;
mod scenes;

use gullet_engine::puzzle::{PuzzleFile, Tile, TileDefinitions, TileTable, ready_made_tiles};

pub use adopt::{adopt, redefine};
pub use draft::TileDraft;
pub use mirror::{mirror_tiles, turned};
pub use offers::{Offer, fits, offers, with_name};
pub use scenes::TileScenes;
#[cfg(test)]
pub use scenes::{Scene, scenes_of};

/// These tiles and all that they name, directly or through others. Built-in tiles are left out.
pub fn with_named_tiles(table: &TileTable, tiles: impl IntoIterator<Item = Tile>) -> Vec<Tile> {
    let (mut found, mut waiting) = (Vec::new(), Vec::from_iter(tiles));
    while let Some(tile) = waiting.pop() {
        if !table[tile].tile.is_built_in() && !found.contains(&tile) {
            found.push(tile);
            waiting.extend(table[tile].definition.named_tiles());
        }
    }
    found
}

/// The defined tile of this name.
pub fn named(table: &TileTable, name: &str) -> Option<Tile> {
    table.defined().iter().find(|row| row.name() == name).map(|row| row.tile)
}

/// Each of the ready-made tiles, with a table that holds it and the tiles that it names.
pub fn ready_made() -> impl Iterator<Item = (std::sync::Arc<TileTable>, Tile)> {
    let all = ready_made_tiles();
    all.iter().map(|(&tile, definition)| {
        let needed = definition.named_tiles().chain([tile]);
        let entries = needed.filter_map(|tile| Some((tile, all.get(&tile)?.clone())));
        (TileTable::new(&entries.collect()), tile)
    })
}

/// Whether the grid has a tile, or a requirement or another tile names it.
pub fn is_used(file: &PuzzleFile, tile: Tile) -> bool {
    let mut requirements = file.design.iter().flat_map(|design| &design.require);
    let mut others = file.tiles.iter().filter(|(other, _)| **other != tile);
    file.grid.iter().any(|row| row.contains(tile.symbol()))
        || requirements.any(|it| it.names_tile(tile))
        || others.any(|(_, other)| other.named_tiles().any(|it| it == tile))
}

/// A symbol for a new tile of this name: that of the ready-made tile, or else a letter of the name, or else
/// any other. `None` if all are taken.
fn free_symbol(name: &str, is_taken: impl Fn(Tile) -> bool) -> Option<Tile> {
    let twin = ready_made_tiles().iter().find(|(_, it)| it.name.as_deref() == Some(name));
    let letters = name.chars().chain('A'..='Z').filter(char::is_ascii_alphabetic);
    let letters = letters.flat_map(|it| [it.to_ascii_uppercase(), it.to_ascii_lowercase()]);
    let symbols = twin.map(|(tile, _)| tile.symbol()).into_iter().chain(letters).chain('0'..='9');
    symbols.filter_map(|symbol| Tile::try_from(symbol).ok()).find(|&tile| is_free(tile, &is_taken))
}

/// A lower-case `f` is fruit until it is defined, so it is never free.
fn is_free(tile: Tile, is_taken: impl Fn(Tile) -> bool) -> bool {
    Tile::from_symbol(tile.symbol(), &TileDefinitions::new()).is_none() && !is_taken(tile)
}

/// The name, or else the first of "name 2", "name 3" and so on that none of the tiles has.
fn free_name(name: &str, tiles: &TileDefinitions) -> String {
    let table = TileTable::new(tiles);
    let numbered = (2_u32..).map(|number| format!("{name} {number}"));
    let mut names = [name.to_owned()].into_iter().chain(numbered);
    names.find(|name| named(&table, name).is_none()).unwrap_or_default()
}
