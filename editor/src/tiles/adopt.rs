//! Brings definitions from one level into another.

use std::collections::BTreeMap;

use gullet_engine::puzzle::{PuzzleFile, Rules, Tile, TileDefinition, TileRow, TileTable};

use super::{free_name, free_symbol, is_free, named, with_named_tiles};

/// For each tile of one level, the tile that stands for it in another.
pub struct TileMapping(BTreeMap<Tile, Tile>);

impl TileMapping {
    /// A built-in tile stands for itself.
    pub fn of(&self, tile: Tile) -> Tile {
        self.0.get(&tile).copied().unwrap_or(tile)
    }

    fn applied(&self, definition: &TileDefinition) -> TileDefinition {
        let mut definition = definition.clone();
        definition.named_tiles_mut().for_each(|tile| *tile = self.of(*tile));
        definition
    }
}

/// Gives a level these tiles of `source`, and those that they name. Where it has a tile of the same name
/// that plays alike, that one is used. A level under the classic rules gets the Snakebird rules.
pub fn adopt(
    file: &mut PuzzleFile,
    source: &TileTable,
    tiles: impl IntoIterator<Item = Tile>,
) -> TileMapping {
    let (own, needed) = (file.table(), with_named_tiles(source, tiles));
    let mut misfits = Vec::new();
    let mut mapping = loop {
        let mapping = twins(&own, source, &needed, &misfits);
        // A door is only the same door if its plate is the same plate.
        let is_misfit = |&(tile, twin): &(&Tile, &Tile)| {
            let (theirs, ours) = (&source[*tile].definition, &own[*twin].definition);
            theirs.named_tiles().any(|it| needed.contains(&it) && !mapping.0.contains_key(&it))
                || mapping.applied(theirs).rules() != ours.rules()
        };
        match mapping.0.iter().find(is_misfit) {
            Some((&tile, &twin)) => misfits.push((tile, twin)),
            None => break mapping,
        }
    };
    add_missing(file, source, &needed, &mut mapping);
    mapping
}

/// Pairs each of `needed` with a tile of `own` that may be a copy of it, but for the pairs in `misfits`.
fn twins(
    own: &TileTable,
    source: &TileTable,
    needed: &[Tile],
    misfits: &[(Tile, Tile)],
) -> TileMapping {
    let mut mapping = BTreeMap::new();
    for &tile in needed {
        let is_twin = |row: &&TileRow| {
            is_copy_of(row, &source[tile])
                && !misfits.contains(&(tile, row.tile))
                && !mapping.values().any(|&taken| taken == row.tile)
        };
        let twins = own.defined().iter().filter(is_twin);
        let twin = twins.min_by_key(|row| (row.tile != tile, row.name().len()));
        mapping.extend(twin.map(|row| (tile, row.tile)));
    }
    TileMapping(mapping)
}

/// Whether a row has another's name, perhaps with the number that a copy gets, and its rules. Which tiles
/// the rules name is not compared.
fn is_copy_of(row: &TileRow, original: &TileRow) -> bool {
    let shape = |row: &TileRow| {
        let mut rules = row.definition.rules();
        rules.named_tiles_mut().filter(|it| !it.is_built_in()).for_each(|it| *it = Tile::EXIT);
        rules
    };
    let is_number = |rest: &str| rest.strip_prefix(' ').is_some_and(|it| it.parse::<u8>().is_ok());
    row.name().strip_prefix(original.name()).is_some_and(|rest| rest.is_empty() || is_number(rest))
        && shape(row) == shape(original)
}

/// Makes the level's tile of this name, if it has one, the same as a tile of `source`. The tiles that this
/// names are the level's own of those names, or else are added.
pub fn redefine(file: &mut PuzzleFile, name: &str, source: &TileTable, tile: Tile) {
    let own = file.table();
    let Some(changed) = named(&own, name) else { return };
    let definition = &source[tile].definition;
    let same_name = |row: &TileRow| Some((row.tile, named(&own, row.name())?));
    let mut mapping = TileMapping(source.defined().iter().filter_map(same_name).collect());
    mapping.0.insert(tile, changed);
    let missing = definition.named_tiles().filter(|it| !mapping.0.contains_key(it));
    add_missing(file, source, &with_named_tiles(source, missing), &mut mapping);
    file.tiles.insert(changed, mapping.applied(definition));
}

/// Copies those of `needed` that the mapping lacks. Each keeps its symbol and its name if they are free.
fn add_missing(
    file: &mut PuzzleFile,
    source: &TileTable,
    needed: &[Tile],
    mapping: &mut TileMapping,
) {
    let missing: Vec<Tile> =
        needed.iter().copied().filter(|it| !mapping.0.contains_key(it)).collect();
    for &tile in &missing {
        let is_taken =
            |it: Tile| file.tiles.contains_key(&it) || mapping.0.values().any(|&to| to == it);
        let symbol = Some(tile).filter(|&it| is_free(it, is_taken));
        let symbol = symbol.or_else(|| free_symbol(source[tile].name(), is_taken));
        mapping.0.insert(tile, symbol.unwrap_or(Tile::AIR));
    }
    for row in
        missing.iter().map(|&tile| &source[tile]).filter(|it| mapping.of(it.tile) != Tile::AIR)
    {
        let mut definition = mapping.applied(&row.definition);
        let name = free_name(row.name(), &file.tiles);
        if name != row.name() {
            definition.name = Some(name);
        }
        file.tiles.insert(mapping.of(row.tile), definition);
        if file.rules.unwrap_or_default() == Rules::Classic {
            file.rules = Some(Rules::Snakebird);
        }
    }
}
