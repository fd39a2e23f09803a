//! One entry of a level's `tiles`. The comments on fields become the descriptions in the schema.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Tile, TileLook};
use crate::puzzle::Direction;

/// A tile of the level's own. With none of its rule fields, it is air.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct TileDefinition {
    /// What players and messages call it. The default is the name of its look.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The line that introduces it to a player. The default is made from its rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    /// Its shape. The default follows from its rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub look: Option<TileLook>,
    /// Its colour, such as `#e0a030`. By default a door has that of its plate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colour: Option<String>,
    /// The ways in which it cannot be entered. To stop a fall is to hold up.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stops: Vec<Way>,
    /// It stops only what is going in one of these directions. A fall goes down, and a jump in none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub going: Vec<Direction>,
    /// This kind of body is never stopped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lets: Option<BodyKind>,
    /// Where it would stop such a body's fall, the body is lost unless something else holds it up.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub kills: Vec<BodyKind>,
    /// Whether a body that covers it is supported.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub holds: bool,
    /// 1 or -1: how the length of a snake that steps in changes. Needs `"whenEntered": "."`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = -1, max = 1))]
    pub grows: Option<i8>,
    /// The tile that it becomes as soon as a body covers it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub when_entered: Option<Tile>,
    /// The tile that it becomes once it has been covered and no longer is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub when_left: Option<Tile>,
    /// The tile that it becomes once the cell above it has been covered and no longer is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub when_stepped_off: Option<Tile>,
    /// While this is true, it stops, holds and grows nothing. It never shuts on a body.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub air_while: Option<Condition>,
    /// Unless this is true, it stops, holds and grows nothing. It never shuts on a body.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub air_unless: Option<Condition>,
    /// The exits are shut unless all tiles of this symbol pass this test.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exit_needs: Option<Test>,
    /// Whether its two cells are a further pair of portals. It then has no other rule field.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub portal: bool,
}

/// How a body enters a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Way {
    /// A snake's head moves in.
    Step,
    /// A body is pushed in.
    Push,
    /// A body falls in.
    Fall,
    /// A body comes out of a portal there.
    Jump,
}

impl Way {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Step, Self::Push, Self::Fall, Self::Jump];
}

/// A snake or a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum BodyKind {
    /// Any snake.
    Snake,
    /// Any block.
    Block,
}

impl BodyKind {
    /// Both.
    pub const ALL: [Self; 2] = [Self::Snake, Self::Block];
}

/// True when every cell that now has a tile passes a test, and so also when none has that tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Condition {
    /// A defined tile, or `F`.
    pub tile: Tile,
    /// The test.
    pub is: Test,
}

/// What a condition asks of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Test {
    /// It is no longer there.
    Gone,
    /// A snake covers it.
    Snake,
    /// A block covers it.
    Block,
    /// A snake or a block covers it.
    Body,
}

impl Test {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Block, Self::Snake, Self::Body, Self::Gone];

    /// Whether a tile that is still there passes, given what covers it.
    pub fn is_passed_under(self, cover: Option<BodyKind>) -> bool {
        match self {
            Self::Gone => false,
            Self::Snake => cover == Some(BodyKind::Snake),
            Self::Block => cover == Some(BodyKind::Block),
            Self::Body => cover.is_some(),
        }
    }
}

/// What makes a tile become another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// `whenEntered`.
    Entered,
    /// `whenLeft`.
    Left,
    /// `whenSteppedOff`.
    SteppedOff,
}

impl Trigger {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Entered, Self::Left, Self::SteppedOff];

    /// The name of its field in a file.
    pub(crate) fn field(self) -> &'static str {
        match self {
            Self::Entered => "whenEntered",
            Self::Left => "whenLeft",
            Self::SteppedOff => "whenSteppedOff",
        }
    }
}

impl TileDefinition {
    /// Each `when` field that is given, with its tile. A valid definition has at most one.
    pub fn changes(&self) -> impl Iterator<Item = (Trigger, Tile)> + use<> {
        let fields = [self.when_entered, self.when_left, self.when_stepped_off];
        Trigger::ALL.into_iter().zip(fields).filter_map(|(trigger, tile)| Some((trigger, tile?)))
    }

    /// Makes this the only `when` field.
    pub fn set_change(&mut self, change: Option<(Trigger, Tile)>) {
        [self.when_entered, self.when_left, self.when_stepped_off] =
            Trigger::ALL.map(|trigger| change.filter(|it| it.0 == trigger).map(|it| it.1));
    }

    /// Its `airWhile` and `airUnless`.
    pub fn conditions(&self) -> impl Iterator<Item = Condition> + use<> {
        self.air_while.into_iter().chain(self.air_unless)
    }

    /// The tiles that it becomes, or that its conditions name.
    pub fn named_tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        self.changes().map(|(_, tile)| tile).chain(self.conditions().map(|it| it.tile))
    }

    /// The same, to be changed.
    pub fn named_tiles_mut(&mut self) -> impl Iterator<Item = &mut Tile> {
        let changes = [&mut self.when_entered, &mut self.when_left, &mut self.when_stepped_off];
        let conditions = self.air_while.iter_mut().chain(&mut self.air_unless);
        changes.into_iter().flatten().chain(conditions.map(|it| &mut it.tile))
    }

    /// Only the fields that decide how it plays, with each list in one order.
    pub fn rules(&self) -> Self {
        fn ordered<T: PartialEq>(all: impl IntoIterator<Item = T>, given: &[T]) -> Vec<T> {
            all.into_iter().filter(|it| given.contains(it)).collect()
        }
        Self {
            name: None,
            description: None,
            look: None,
            colour: None,
            stops: ordered(Way::ALL, &self.stops),
            going: ordered(Direction::ALL, &self.going),
            kills: ordered(BodyKind::ALL, &self.kills),
            ..*self
        }
    }

    /// Whether it stops a body, unless a condition makes it air. A jump has no direction.
    pub fn would_stop(&self, kind: BodyKind, way: Way, direction: Option<Direction>) -> bool {
        self.stops.contains(&way)
            && self.lets != Some(kind)
            && (self.going.is_empty() || direction.is_some_and(|it| self.going.contains(&it)))
    }

    /// Whether it stops both kinds of body in this way from every side, unless a condition makes it air.
    pub fn always_stops(&self, way: Way) -> bool {
        self.stops.contains(&way) && self.lets.is_none() && self.going.is_empty()
    }
}
