//! One entry of `design.require`: its fields, and how it is put into words.

use std::borrow::Cow;
use std::fmt;

use schemars::{JsonSchema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::format::SYMBOL_PATTERN;
use crate::puzzle::{Board, BodyKind, Cell, Tile, TileTable};

/// The most requirements in an `in_order`. A search counts them in the spare bits of a position.
pub(super) const MOST_STEPS: usize = 64;

/// One thing that every solution must do. Give exactly one of the fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Requirement {
    /// The fruit at the first cell is gone while the fruit at the second remains.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before: Option<[Cell; 2]>,
    /// A snake covers this cell, or any cell that starts with this tile.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub visit: Option<Place>,
    /// A snake is held up by the tile at this cell, or at any cell that starts with this tile.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rest_on: Option<Place>,
    /// A snake is directly above such a thing, and above no other ground.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stand_on: Option<Support>,
    /// A block covers this cell, or any cell that starts with this tile.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub block_at: Option<Place>,
    /// Such a body goes through a portal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub jump: Option<BodyKind>,
    /// Such a body is directly above a snake, and no tile holds it up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub carry: Option<BodyKind>,
    /// Each of these is met, the next no earlier than the one before.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(skip)]
    pub in_order: Option<Vec<Requirement>>,
    /// This is not met.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(skip)]
    pub never: Option<Box<Requirement>>,
}

/// The schema of `require`. A schema here has no references, so each depth of nesting is written out.
pub(super) fn list_schema(generator: &mut SchemaGenerator) -> schemars::Schema {
    let simple = Value::from(generator.subschema_for::<Requirement>());
    let mut ordered = simple.clone();
    ordered["properties"]["in_order"] = json!({
        "description": "Each of these is met, the next no earlier than the one before.",
        "type": ["array", "null"],
        "items": simple,
        "maxItems": MOST_STEPS,
    });
    let mut any = ordered.clone();
    any["properties"]["never"] =
        json!({ "description": "No solution meets this.", "anyOf": [ordered, { "type": "null" }] });
    json_schema!({ "type": "array", "items": any })
}

/// What holds a snake up, other than a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Support {
    /// An uneaten fruit.
    Fruit,
    /// A block.
    Block,
    /// Another snake.
    Snake,
}

/// Where something is required to happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Place {
    /// One cell.
    Cell(Cell),
    /// Any cell that starts with this tile.
    Tile(Tile),
}

impl Place {
    /// Its cell, unless it is a tile.
    pub fn cell(self) -> Option<Cell> {
        if let Self::Cell(cell) = self { Some(cell) } else { None }
    }

    pub(in crate::puzzle) fn includes(self, board: &Board, cell: Cell) -> bool {
        match self {
            Self::Cell(own) => own == cell,
            Self::Tile(own) => {
                board.tile(cell).is_some_and(|tile| Some(tile) == board.table().tile_for(own))
            }
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(f),
            Self::Tile(tile) => write!(f, "a {tile} tile"),
        }
    }
}

impl JsonSchema for Place {
    fn schema_name() -> Cow<'static, str> {
        "Place".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> schemars::Schema {
        let items = generator.subschema_for::<i16>();
        json_schema!({
            "type": ["array", "string"],
            "items": items,
            "minItems": 2,
            "maxItems": 2,
            "pattern": SYMBOL_PATTERN,
        })
    }
}

/// Ends the sentence "every solution must".
impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.words(None, false))
    }
}

impl Requirement {
    /// Those that name no cell, and so suit any level. The rarer ones come first. To carry a snake is left
    /// out, since that is nearly the same as to stand on one.
    pub fn mechanics() -> impl Iterator<Item = Self> {
        let jumps = [BodyKind::Block, BodyKind::Snake]
            .map(|kind| Self { jump: Some(kind), ..Self::default() });
        let carry = Self { carry: Some(BodyKind::Block), ..Self::default() };
        let supports = [Support::Block, Support::Snake, Support::Fruit]
            .map(|support| Self { stand_on: Some(support), ..Self::default() });
        jumps.into_iter().chain([carry]).chain(supports)
    }

    /// To bring a block to any cell with this tile, to visit one, and to rest on one, as far as it allows each.
    pub fn uses_of(table: &TileTable, tile: Tile) -> impl Iterator<Item = Self> + use<> {
        let place = |is_possible: bool| is_possible.then_some(Place::Tile(tile));
        let uses = [
            Self { block_at: place(table.has_room(tile)), ..Self::default() },
            Self { visit: place(table.has_room(tile)), ..Self::default() },
            Self { rest_on: place(table.can_hold_up(tile)), ..Self::default() },
        ];
        uses.into_iter().filter(|it| it.place().is_some())
    }

    /// The plain requirements that an `in_order` or a `never` is made of, or else itself.
    pub fn steps(&self) -> Vec<&Self> {
        match self {
            Self { never: Some(forbidden), .. } => forbidden.steps(),
            Self { in_order: Some(steps), .. } => steps.iter().flat_map(Self::steps).collect(),
            _ => vec![self],
        }
    }

    fn steps_mut(&mut self) -> Vec<&mut Self> {
        match self {
            Self { never: Some(forbidden), .. } => forbidden.steps_mut(),
            Self { in_order: Some(steps), .. } => {
                steps.iter_mut().flat_map(Self::steps_mut).collect()
            }
            _ => vec![self],
        }
    }

    fn place(&self) -> Option<Place> {
        self.visit.or(self.rest_on).or(self.block_at)
    }

    /// The cells that it names.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let own =
            |it: &Self| it.before.into_iter().flatten().chain(it.place().and_then(Place::cell));
        self.steps().into_iter().flat_map(own)
    }

    /// The same, to be changed.
    pub fn cells_mut(&mut self) -> impl Iterator<Item = &mut Cell> {
        self.steps_mut().into_iter().flat_map(
            |Self { before, visit, rest_on, block_at, .. }| {
                let places = [visit, rest_on, block_at].into_iter().flatten();
                let single = places
                    .filter_map(|it| if let Place::Cell(cell) = it { Some(cell) } else { None });
                before.iter_mut().flatten().chain(single)
            },
        )
    }

    /// Whether it names this tile.
    pub fn names_tile(&self, tile: Tile) -> bool {
        self.steps().iter().any(|step| step.place() == Some(Place::Tile(tile)))
    }

    /// The tiles that it names, to be changed.
    pub fn tiles_mut(&mut self) -> impl Iterator<Item = &mut Tile> {
        self.steps_mut().into_iter().filter_map(|step| {
            let place = step.visit.as_mut().or(step.rest_on.as_mut()).or(step.block_at.as_mut())?;
            if let Place::Tile(tile) = place { Some(tile) } else { None }
        })
    }

    /// As it is displayed, but with its tiles' names in place of their symbols.
    pub fn with_names(&self, table: &TileTable) -> String {
        self.words(Some(table), false)
    }

    /// What a solution that meets it does, as in "it stands on fruit".
    pub fn as_deed(&self, table: &TileTable) -> String {
        self.words(Some(table), true)
    }

    /// What a solution that breaks it does, as in "it does not stand on fruit".
    pub fn as_breach(&self, table: &TileTable) -> String {
        match &self.never {
            Some(forbidden) => forbidden.as_deed(table),
            None => format!("does not {}", self.with_names(table)),
        }
    }

    fn words(&self, table: Option<&TileTable>, is_third_person: bool) -> String {
        let name = |place: Place| match (place, table) {
            (Place::Tile(written), Some(table)) if let Some(tile) = table.tile_for(written) => {
                table[tile].noun().to_owned()
            }
            _ => place.to_string(),
        };
        let (verb, rest) = match *self {
            Self { never: Some(ref forbidden), .. } => {
                // With commas, "never" would seem to be said of the first step alone.
                let steps =
                    forbidden.steps().into_iter().map(|it| it.words(table, is_third_person));
                return format!("never {}", Vec::from_iter(steps).join(" and later "));
            }
            Self { in_order: Some(ref steps), .. } => {
                let steps: Vec<_> =
                    steps.iter().map(|it| it.words(table, is_third_person)).collect();
                return steps.join(", and then ");
            }
            Self { before: Some([first, second]), .. } => {
                ("eat", format!("{first} before {second}"))
            }
            Self { visit: Some(place), .. } => ("visit", name(place)),
            Self { rest_on: Some(place), .. } => ("rest", format!("on {}", name(place))),
            Self { stand_on: Some(Support::Fruit), .. } => ("stand", "on fruit".into()),
            Self { stand_on: Some(Support::Block), .. } => ("stand", "on a block".into()),
            Self { stand_on: Some(Support::Snake), .. } => ("stand", "on another snake".into()),
            Self { block_at: Some(place), .. } => ("bring", format!("a block to {}", name(place))),
            Self { jump: Some(BodyKind::Snake), .. } => ("take", "a snake through a portal".into()),
            Self { jump: Some(BodyKind::Block), .. } => ("send", "a block through a portal".into()),
            Self { carry: Some(BodyKind::Snake), .. } => ("carry", "a snake".into()),
            Self { carry: Some(BodyKind::Block), .. } => ("carry", "a block".into()),
            _ => ("need", "nothing".into()),
        };
        match (is_third_person, verb) {
            (true, "carry") => format!("carries {rest}"),
            (true, _) => format!("{verb}s {rest}"),
            (false, _) => format!("{verb} {rest}"),
        }
    }
}
