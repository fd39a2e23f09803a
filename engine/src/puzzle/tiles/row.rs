//! One row of a level's table of tiles, and the questions that the rest of the program asks of it.

use super::{BodyKind, BuiltInTile, Test, Tile, TileDefinition, TileDefinitions, TileStyle, Way};
use crate::puzzle::Direction;
use crate::text::printable;

/// A built-in or a defined tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileRow {
    /// Its symbol.
    pub tile: Tile,
    /// What it does.
    pub definition: TileDefinition,
    /// Whether the landscape is made of it. Only such a tile has a material.
    pub is_ground: bool,
    /// Whether snakes leave the level here.
    pub is_exit: bool,
    /// Whether the classic rules have it.
    pub is_classic: bool,
    /// How a defined tile is drawn. The built-in ones have models of their own.
    pub style: Option<TileStyle>,
    name: String,
    noun: String,
}

impl TileRow {
    pub(super) fn built_in(built_in: BuiltInTile) -> Self {
        let BuiltInTile { tile, is_ground, is_exit, is_classic, .. } = built_in;
        Self {
            tile,
            definition: (built_in.definition)(),
            is_ground,
            is_exit,
            is_classic,
            style: None,
            name: built_in.name.to_owned(),
            noun: built_in.noun.to_owned(),
        }
    }

    pub(super) fn defined(tile: Tile, defined: &TileDefinitions) -> Self {
        let (definition, style) = (defined[&tile].clone(), TileStyle::of(tile, defined));
        let given = definition.name.as_deref().map(str::trim).filter(|it| !it.is_empty());
        let name = printable(given.unwrap_or(style.look.name()));
        Self {
            tile,
            definition,
            is_ground: false,
            is_exit: false,
            is_classic: false,
            style: Some(style),
            noun: format!("the {name}"),
            name,
        }
    }

    /// Its name as a label, such as "Wall".
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its name in a sentence, such as "a wall".
    pub fn noun(&self) -> &str {
        &self.noun
    }

    /// Whether it has `airWhile` or `airUnless`.
    pub fn is_conditional(&self) -> bool {
        self.definition.conditions().next().is_some()
    }

    /// Whether nothing can ever enter it.
    pub fn is_solid(&self) -> bool {
        !self.is_conditional() && Way::ALL.iter().all(|&way| self.definition.always_stops(way))
    }

    /// Whether it is like fruit: the exits wait for it, and only a head's step takes it away.
    pub fn is_food(&self) -> bool {
        let rules = &self.definition;
        rules.exit_needs == Some(Test::Gone)
            && rules.when_entered == Some(Tile::AIR)
            && !self.is_conditional()
            && !rules.stops.contains(&Way::Step)
            && [Way::Push, Way::Fall, Way::Jump].iter().all(|&way| rules.always_stops(way))
    }

    /// Whether a body may start on it.
    pub fn allows_start(&self) -> bool {
        let rules = &self.definition;
        let stops = |direction| rules.would_stop(BodyKind::Snake, Way::Step, Some(direction));
        rules.when_entered.is_none() && !Direction::ALL.into_iter().all(stops)
    }

    /// Whether such a body can rest on top of it, unless a condition makes it air.
    pub fn holds_up(&self, kind: BodyKind) -> bool {
        self.stops_fall(kind) && !self.definition.kills.contains(&kind)
    }

    /// Whether such a body is lost by falling on it, unless a condition makes it air.
    pub fn kills(&self, kind: BodyKind) -> bool {
        self.stops_fall(kind) && self.definition.kills.contains(&kind)
    }

    fn stops_fall(&self, kind: BodyKind) -> bool {
        self.definition.would_stop(kind, Way::Fall, Some(Direction::Down))
    }

    /// The tile that it turns into, if it changes.
    pub fn becomes(&self) -> Option<Tile> {
        self.definition.changes().next().map(|(_, tile)| tile)
    }
}
