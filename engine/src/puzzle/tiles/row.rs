//! One row of a level's table of tiles, and the questions that the rest of the program asks of it.

use super::{BodyKind, Test, Tile, TileDefinition, TileStyle, Way};
use crate::puzzle::Direction;

/// A built-in or a defined tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileRow {
    /// Its symbol.
    pub tile: Tile,
    /// What it does.
    pub definition: TileDefinition,
    /// Whether snakes leave the level here.
    pub is_exit: bool,
    /// Whether the classic rules have it.
    pub is_classic: bool,
    /// How a defined tile is drawn. The built-in ones have models of their own.
    pub style: Option<TileStyle>,
    pub(super) name: String,
    pub(super) noun: String,
}

impl TileRow {
    pub(super) fn built_in(tile: Tile) -> Self {
        let solid = |kills: &[BodyKind]| TileDefinition {
            stops: Way::ALL.to_vec(),
            kills: kills.to_vec(),
            ..TileDefinition::default()
        };
        let fruit = || TileDefinition {
            stops: vec![Way::Push, Way::Fall, Way::Jump],
            when_entered: Some(Tile::AIR),
            grows: Some(1),
            exit_needs: Some(Test::Gone),
            ..TileDefinition::default()
        };
        let air = TileDefinition::default;
        let (name, noun, definition) = match tile {
            Tile::WALL => ("Wall", "a wall", solid(&[])),
            Tile::SPIKES => ("Spikes", "spikes", solid(&[BodyKind::Snake])),
            Tile::WATER => ("Water", "water", solid(&BodyKind::ALL)),
            Tile::FRUIT => ("Fruit", "fruit", fruit()),
            Tile::PORTAL => ("Portal", "a portal", TileDefinition { portal: true, ..air() }),
            Tile::EXIT => ("Exit", "an exit", air()),
            _ => ("Air", "air", air()),
        };
        Self {
            tile,
            definition,
            is_exit: tile == Tile::EXIT,
            is_classic: tile != Tile::PORTAL && tile != Tile::WATER,
            style: None,
            name: name.to_owned(),
            noun: noun.to_owned(),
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
