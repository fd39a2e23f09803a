//! What the cells of a grid hold. A [`Tile`] is only a symbol, and its [`TileRow`] in the level's
//! [`TileTable`] says what it does. `docs/tiles.md` explains each field.

mod built_in;
mod definition;
mod look;
mod ready_made;
mod row;
mod style;
mod table;
mod wording;

use std::borrow::Cow;
use std::fmt;

use schemars::{JsonSchema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

pub use built_in::{BUILT_IN_TILES, BuiltInTile};
pub use definition::{BodyKind, Condition, Test, TileDefinition, Trigger, Way};
pub use look::TileLook;
pub(crate) use ready_made::ready_made;
pub use ready_made::{TileDefinitions, ready_made_tiles};
pub use row::TileRow;
pub use style::TileStyle;
pub use table::TileTable;
pub(super) use table::{RowSet, RowSets};

/// The most tiles that a level may define.
pub const MAX_DEFINED_TILES: usize = 16;

/// The content of a cell, named by the printable ASCII character that stands for it in `grid`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "char", try_from = "char")]
pub struct Tile(u8);

impl Tile {
    /// Nothing.
    pub const AIR: Self = Self(b'.');
    /// Solid ground.
    pub const WALL: Self = Self(b'#');
    /// Solid until it is eaten.
    pub const FRUIT: Self = Self(b'F');
    /// Deadly to a snake that falls on it.
    pub const SPIKES: Self = Self(b'^');
    /// Where snakes leave the level.
    pub const EXIT: Self = Self(b'E');
    /// One of a pair.
    pub const PORTAL: Self = Self(b'O');
    /// Drowns snakes and swallows blocks.
    pub const WATER: Self = Self(b'~');

    /// The tiles that every table has.
    pub fn built_in() -> impl Iterator<Item = Self> {
        BUILT_IN_TILES.iter().map(|it| it.tile)
    }

    /// The character that stands for it in `grid`.
    pub fn symbol(self) -> char {
        self.0.into()
    }

    /// Whether no level may define it.
    pub fn is_built_in(self) -> bool {
        self.0 == b' ' || Self::built_in().any(|tile| tile == self)
    }

    /// The tile that a character stands for. A defined tile's symbol is matched exactly, and a built-in
    /// tile's in either letter case. A space is air.
    pub fn from_symbol(symbol: char, defined: &TileDefinitions) -> Option<Self> {
        let own = Self::try_from(symbol).ok().filter(|tile| defined.contains_key(tile));
        match symbol {
            ' ' | '\u{a0}' => Some(Self::AIR),
            _ => own.or_else(|| {
                Self::built_in().find(|tile| tile.symbol().eq_ignore_ascii_case(&symbol))
            }),
        }
    }
}

impl From<Tile> for char {
    fn from(tile: Tile) -> Self {
        tile.symbol()
    }
}

impl TryFrom<char> for Tile {
    type Error = &'static str;

    fn try_from(symbol: char) -> Result<Self, Self::Error> {
        let is_printable = symbol == ' ' || symbol.is_ascii_graphic();
        is_printable.then_some(Self(symbol as u8)).ok_or("a tile is a printable ASCII character")
    }
}

/// Its symbol in backticks.
impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "`{}`", self.symbol())
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl JsonSchema for Tile {
    fn schema_name() -> Cow<'static, str> {
        "Tile".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> schemars::Schema {
        json_schema!({ "type": "string", "pattern": crate::format::SYMBOL_PATTERN })
    }
}
