//! A tile while its form is open. The level does not change until the draft is applied.

use std::sync::Arc;

use gullet_engine::level::{Problem, Reading};
use gullet_engine::puzzle::{
    MAX_DEFINED_TILES, PuzzleFile, Rules, Tile, TileDefinition, TileDefinitions, TileTable,
};

use super::offers::with_offer;
use super::{Offer, fits, free_name, free_symbol, offers, with_named_tiles};

#[derive(Clone)]
pub struct TileDraft {
    /// The level's definitions, with this tile as it is now and any that were made for it.
    pub tiles: TileDefinitions,
    pub tile: Tile,
    /// The level's definitions as they were.
    original: TileDefinitions,
    /// The tables of the project's levels, whose tiles this one may name too.
    pub project: Vec<Arc<TileTable>>,
}

impl TileDraft {
    pub fn of(file: &PuzzleFile, tile: Tile) -> Self {
        Self { tiles: file.tiles.clone(), tile, original: file.tiles.clone(), project: Vec::new() }
    }

    /// `None` if the level has no room for another tile.
    pub fn new(file: &PuzzleFile) -> Option<Self> {
        let mut draft = Self::of(file, Tile::AIR);
        draft.tile = draft.add("Tile", TileDefinition::default())?;
        draft.definition().name = None;
        Some(draft)
    }

    /// Adds a tile for this one to name, if there is room. It gets a number if its name is taken.
    pub fn add(&mut self, name: &str, definition: TileDefinition) -> Option<Tile> {
        let tile = free_symbol(name, |tile| self.tiles.contains_key(&tile));
        let tile = tile.filter(|_| self.tiles.len() < MAX_DEFINED_TILES)?;
        let mut others = self.tiles.clone();
        others.retain(|&tile, it| tile != self.tile || it.name.is_some());
        let name = Some(free_name(name, &others));
        self.tiles.insert(tile, TileDefinition { name, ..definition });
        Some(tile)
    }

    /// The project's tiles that the level lacks, and has room for.
    pub fn offers(&self) -> Vec<Offer> {
        // The project still knows a tile by the name that it had before this draft.
        let (own, old_name) = (self.table(), self.old_name());
        let mut others = offers(&own, &self.project).split_off(own.defined().len());
        others.retain(|offer @ (table, tile)| {
            old_name.as_deref() != Some(table[*tile].name()) && fits(&self.tiles, offer)
        });
        others
    }

    /// Adds a copy of one of the project's tiles for this one to name.
    pub fn add_offer(&mut self, offer: &Offer) -> Tile {
        let (tiles, copy) = with_offer(&self.tiles, offer);
        self.tiles = tiles;
        copy
    }

    /// Drops the tiles that were added for this one, and that it no longer names.
    pub fn drop_unnamed(&mut self) {
        let needed = with_named_tiles(&self.table(), [self.tile]);
        self.tiles.retain(|tile, _| self.original.contains_key(tile) || needed.contains(tile));
    }

    pub fn definition(&mut self) -> &mut TileDefinition {
        self.tiles.entry(self.tile).or_default()
    }

    pub fn table(&self) -> Arc<TileTable> {
        TileTable::new(&self.tiles)
    }

    /// What the tile was called, unless it is new.
    pub fn old_name(&self) -> Option<String> {
        let is_old = self.original.contains_key(&self.tile);
        is_old.then(|| TileTable::new(&self.original)[self.tile].name().to_owned())
    }

    /// The name that was typed, or else that of its look, with a number if another tile has that.
    pub fn name(&self) -> String {
        let mut others = self.tiles.clone();
        others.remove(&self.tile);
        free_name(self.table()[self.tile].name(), &others)
    }

    pub fn has_changed(&self) -> bool {
        self.tiles != self.original
    }

    /// Whether the draft gives the tile the name of another.
    pub fn repeats_a_name(&self) -> bool {
        let table = self.table();
        let name = table[self.tile].name();
        table[self.tile].definition.name.is_some()
            && self.old_name().as_deref() != Some(name)
            && table.defined().iter().any(|row| row.tile != self.tile && row.name() == name)
    }

    /// What is wrong with the definitions, and was not before.
    pub fn problems(&self) -> Vec<Problem> {
        let problems = |tiles: &TileDefinitions| {
            let file = PuzzleFile {
                rules: Some(Rules::Snakebird),
                tiles: tiles.clone(),
                ..PuzzleFile::default()
            };
            let mut problems = Reading::new("", file.to_json().as_str().into()).problems().to_vec();
            problems.retain(|it| it.field.as_ref().is_some_and(|it| it.starts_with("/tiles")));
            problems
        };
        let (old, mut new) = (problems(&self.original), problems(&self.tiles));
        new.retain(|problem| old.iter().all(|it| it.message != problem.message));
        new
    }

    /// Puts the definitions into a level, and returns the tile's symbol there. A new tile gets a symbol that
    /// suits its name, and a level under the classic rules gets the Snakebird rules.
    pub fn apply(&self, file: &mut PuzzleFile) -> Tile {
        let name = self.name();
        let symbol = free_symbol(&name, |tile| tile != self.tile && self.tiles.contains_key(&tile));
        let symbol = symbol.filter(|_| self.old_name().is_none()).unwrap_or(self.tile);
        let renamed = |tile| if tile == self.tile { symbol } else { tile };
        for (&tile, definition) in
            self.tiles.iter().filter(|it| self.original.get(it.0) != Some(it.1))
        {
            let mut definition = definition.clone();
            definition.named_tiles_mut().for_each(|it| *it = renamed(*it));
            file.tiles.insert(renamed(tile), definition);
        }
        if self.old_name().is_none() {
            file.tiles.entry(symbol).or_default().name = Some(name);
        }
        if file.rules.unwrap_or_default() == Rules::Classic {
            file.rules = Some(Rules::Snakebird);
        }
        symbol
    }
}
