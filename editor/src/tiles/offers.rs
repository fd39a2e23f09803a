//! The tiles of the project's other levels, which a level can take a copy of.

use std::sync::Arc;

use gullet_engine::puzzle::{MAX_DEFINED_TILES, PuzzleFile, Tile, TileDefinitions, TileTable};

use super::adopt;

/// A tile, and the table that it is from.
pub type Offer = (Arc<TileTable>, Tile);

/// The tiles of `own`, and then those of the project that have other names.
pub fn offers(own: &Arc<TileTable>, project: &[Arc<TileTable>]) -> Vec<Offer> {
    let mut offers: Vec<Offer> =
        own.defined().iter().map(|it| (Arc::clone(own), it.tile)).collect();
    for table in project {
        for row in table.defined() {
            if with_name(&offers, row.name()).is_none() {
                offers.push((Arc::clone(table), row.tile));
            }
        }
    }
    offers
}

pub fn with_name<'a>(offers: &'a [Offer], name: &str) -> Option<&'a Offer> {
    offers.iter().find(|(table, tile)| table[*tile].name() == name)
}

/// Whether a level with these tiles has room for another, and for those that it names.
pub fn fits(own: &TileDefinitions, offer: &Offer) -> bool {
    own.len() + offer.0.defined().len() <= MAX_DEFINED_TILES
        || with_offer(own, offer).0.len() <= MAX_DEFINED_TILES
}

/// The definitions once they have a copy of an offered tile, and that copy's symbol.
pub(super) fn with_offer(own: &TileDefinitions, (table, tile): &Offer) -> (TileDefinitions, Tile) {
    let mut file = PuzzleFile { tiles: own.clone(), ..PuzzleFile::default() };
    let copy = adopt(&mut file, table, [*tile]).of(*tile);
    (file.tiles, copy)
}
