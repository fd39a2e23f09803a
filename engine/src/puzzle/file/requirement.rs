//! One entry of `design.require`: what it means, and the checks of its cells.

use std::borrow::Cow;
use std::fmt;

use schemars::{JsonSchema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

use super::grid::Grid;
use crate::format::{Code, Report, SYMBOL_PATTERN, Unplaced};
use crate::puzzle::{
    Board, BodyKind, Cell, Direction, Move, Playfield, Position, Puzzle, State, Status, Tile,
    TileRow, TileTable,
};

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

    fn includes(self, board: &Board, cell: Cell) -> bool {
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
        match *self {
            Self { before: Some([first, second]), .. } => write!(f, "eat {first} before {second}"),
            Self { visit: Some(place), .. } => write!(f, "visit {place}"),
            Self { rest_on: Some(place), .. } => write!(f, "rest on {place}"),
            Self { stand_on: Some(Support::Fruit), .. } => f.write_str("stand on fruit"),
            Self { stand_on: Some(Support::Block), .. } => f.write_str("stand on a block"),
            Self { stand_on: Some(Support::Snake), .. } => f.write_str("stand on another snake"),
            Self { block_at: Some(place), .. } => write!(f, "bring a block to {place}"),
            Self { jump: Some(BodyKind::Snake), .. } => {
                f.write_str("take a snake through a portal")
            }
            Self { jump: Some(BodyKind::Block), .. } => {
                f.write_str("send a block through a portal")
            }
            _ => f.write_str("do nothing"),
        }
    }
}

impl Requirement {
    /// Those that name no cell, and so suit any level. The rarer ones come first.
    pub fn mechanics() -> impl Iterator<Item = Self> {
        let jumps = [BodyKind::Block, BodyKind::Snake]
            .map(|kind| Self { jump: Some(kind), ..Self::default() });
        let supports = [Support::Block, Support::Snake, Support::Fruit]
            .map(|support| Self { stand_on: Some(support), ..Self::default() });
        jumps.into_iter().chain(supports)
    }

    /// The cells that it names.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let places = [self.visit, self.rest_on, self.block_at].into_iter().flatten();
        self.before.into_iter().flatten().chain(places.filter_map(Place::cell))
    }

    /// The same, to be changed.
    pub fn cells_mut(&mut self) -> impl Iterator<Item = &mut Cell> {
        let places = [&mut self.visit, &mut self.rest_on, &mut self.block_at].into_iter().flatten();
        let single =
            places.filter_map(|it| if let Place::Cell(cell) = it { Some(cell) } else { None });
        self.before.iter_mut().flatten().chain(single)
    }

    /// The tile that it names, if it names one.
    pub fn tile(&self) -> Option<Tile> {
        let place = self.visit.or(self.rest_on).or(self.block_at)?;
        if let Place::Tile(tile) = place { Some(tile) } else { None }
    }

    /// The same, to be changed.
    pub fn tile_mut(&mut self) -> Option<&mut Tile> {
        let place = self.visit.as_mut().or(self.rest_on.as_mut()).or(self.block_at.as_mut())?;
        if let Place::Tile(tile) = place { Some(tile) } else { None }
    }

    /// To bring a block to any cell with this tile, to visit one, and to rest on one, as far as it allows each.
    pub fn uses_of(table: &TileTable, tile: Tile) -> impl Iterator<Item = Self> + use<> {
        let place = |is_possible: bool| is_possible.then_some(Place::Tile(tile));
        let uses = [
            Self { block_at: place(table.has_room(tile)), ..Self::default() },
            Self { visit: place(table.has_room(tile)), ..Self::default() },
            Self { rest_on: place(table.can_hold_up(tile)), ..Self::default() },
        ];
        uses.into_iter().filter(|it| it.tile().is_some())
    }

    /// As it is displayed, but with its tile's name in place of the symbol.
    pub fn with_names(&self, table: &TileTable) -> String {
        match self.tile().and_then(|tile| Some((Place::Tile(tile), table.tile_for(tile)?))) {
            Some((place, tile)) => self.to_string().replace(&place.to_string(), table[tile].noun()),
            None => self.to_string(),
        }
    }

    /// Whether a position meets it. A `jump` is met by a move, and never by a position.
    pub fn is_met(&self, board: &Board, state: &State) -> bool {
        self.is_met_in(&(board, state))
    }

    /// The same for a position in any form.
    pub fn is_met_in(&self, position: &impl Position) -> bool {
        let board = position.board();
        let is_uneaten = |cell| position.tile(cell) == board.tile(cell);
        let rests_on = |place: Place| {
            let mut below = position.snakes().flatten().map(|cell| cell.toward(Direction::Down));
            below.any(|cell| place.includes(board, cell) && position.ground(cell).is_some())
        };
        self.before.is_some_and(|[first, second]| !is_uneaten(first) && is_uneaten(second))
            || self
                .visit
                .is_some_and(|it| position.snakes().flatten().any(|at| it.includes(board, at)))
            || self.rest_on.is_some_and(rests_on)
            || self.stand_on.is_some_and(|support| stands_on(position, support))
            || self
                .block_at
                .is_some_and(|it| position.block_cells().any(|at| it.includes(board, at)))
    }

    /// Whether it is met at the start, or as these moves are played.
    pub fn is_met_by(&self, puzzle: &Puzzle, moves: &[Move]) -> bool {
        let board = puzzle.board();
        let mut field = Playfield::new(board, puzzle.start().clone());
        self.is_met(board, field.state())
            || moves.iter().any(|&played| {
                _ = field.play(board, played, None);
                self.jump.is_some_and(|kind| field.has_jumped(kind))
                    || field.state().status() == Status::Playing
                        && self.is_met(board, field.state())
            })
    }

    pub(super) fn check(&self, grid: &Grid, pointer: &str, report: &mut Report) {
        let Self { before, visit, rest_on, stand_on, block_at, jump } = *self;
        let places = [visit, rest_on, block_at].map(|it| it.is_some());
        let given =
            places.into_iter().chain([before.is_some(), stand_on.is_some(), jump.is_some()]);
        if given.filter(|&is_given| is_given).count() != 1 {
            let message = "a requirement has exactly one of `before`, `visit`, `rest_on`, \
                           `stand_on`, `block_at` and `jump`";
            return report.problem(Code::BadRequirement, message).at(pointer);
        }
        if let Some([cell, _]) = before.filter(|[first, second]| first == second) {
            let message = format!("`before` names the fruit at {cell} twice");
            return report.problem(Code::BadRequirement, message).cell(cell).at(pointer);
        }
        let is_fruit = |table: &TileTable, tile| table[tile].is_food();
        let [first, second] = [0, 1].map(|index| before.map(|it| Place::Cell(it[index])));
        let needs: [(_, _, _, fn(&TileTable, Tile) -> bool); 5] = [
            ("before/0", first, "fruit", is_fruit),
            ("before/1", second, "fruit", is_fruit),
            ("visit", visit, "room for a snake", TileTable::has_room),
            ("block_at", block_at, "room for a block", TileTable::has_room),
            ("rest_on", rest_on, "a tile that holds a snake up", TileTable::can_hold_up),
        ];
        for (field, place, wanted, fits) in needs {
            if let Some(message) = place.and_then(|place| misfit(grid, place, wanted, fits)) {
                let problem = report.problem(Code::BadRequirement, message);
                let cell = place.and_then(Place::cell);
                cell.into_iter().fold(problem, Unplaced::cell).at(&format!("{pointer}/{field}"));
            }
        }
    }
}

/// Why a place is not what a requirement needs, if it is not.
fn misfit(
    grid: &Grid,
    place: Place,
    wanted: &str,
    fits: fn(&TileTable, Tile) -> bool,
) -> Option<String> {
    let tile = match place {
        Place::Cell(cell) if grid.excludes(cell) => {
            return Some(format!("the required cell {}", grid.outside(cell)));
        }
        Place::Cell(cell) => grid.tile(cell)?,
        Place::Tile(written) => match grid.table.tile_for(written) {
            Some(tile) => tile,
            None => {
                return Some(format!(
                    "the requirement names {written}, which is no tile of this level"
                ));
            }
        },
    };
    let found = grid.table[tile].noun();
    (!fits(&grid.table, tile))
        .then(|| format!("the requirement needs {wanted} at {place}, but finds {found}"))
}

fn stands_on(position: &impl Position, support: Support) -> bool {
    let is_fruit = |cell| position.ground(cell).map(TileRow::is_food);
    position.snakes().enumerate().any(|(snake, cells)| {
        let mut below = cells.map(|cell| cell.toward(Direction::Down));
        let others = || position.snakes().enumerate().filter(|other| other.0 != snake);
        let holds = |cell| match support {
            Support::Fruit => is_fruit(cell) == Some(true),
            Support::Block => position.block_cells().any(|at| at == cell),
            Support::Snake => others().any(|(_, mut other)| other.any(|at| at == cell)),
        };
        below.clone().any(holds) && below.all(|cell| is_fruit(cell) != Some(false))
    })
}
