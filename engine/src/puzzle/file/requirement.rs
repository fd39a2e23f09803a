//! One entry of `design.require`: what it means, and the checks of its cells.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::grid::Grid;
use crate::format::{Code, Report};
use crate::puzzle::{
    Board, Body, Cell, Direction, Event, Move, Observer, Puzzle, State, Status, Tile, step,
};

/// One thing that every solution must do. Give exactly one of the fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Requirement {
    /// The fruit at the first cell is gone while the fruit at the second remains.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before: Option<[Cell; 2]>,
    /// A snake covers this cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub visit: Option<Cell>,
    /// A snake's segment is directly above this wall or uneaten fruit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rest_on: Option<Cell>,
    /// A snake is directly above such a thing, and above no wall.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stand_on: Option<Support>,
    /// A block covers this cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub block_at: Option<Cell>,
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

/// A snake or a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum BodyKind {
    /// Any snake.
    Snake,
    /// Any block.
    Block,
}

/// Ends the sentence "every solution must".
impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self { before: Some([first, second]), .. } => write!(f, "eat {first} before {second}"),
            Self { visit: Some(cell), .. } => write!(f, "visit {cell}"),
            Self { rest_on: Some(cell), .. } => write!(f, "rest on {cell}"),
            Self { stand_on: Some(Support::Fruit), .. } => f.write_str("stand on fruit"),
            Self { stand_on: Some(Support::Block), .. } => f.write_str("stand on a block"),
            Self { stand_on: Some(Support::Snake), .. } => f.write_str("stand on another snake"),
            Self { block_at: Some(cell), .. } => write!(f, "bring a block to {cell}"),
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
        let single = [self.visit, self.rest_on, self.block_at];
        self.before.into_iter().flatten().chain(single.into_iter().flatten())
    }

    /// The same, to be changed.
    pub fn cells_mut(&mut self) -> impl Iterator<Item = &mut Cell> {
        let single = [&mut self.visit, &mut self.rest_on, &mut self.block_at];
        self.before.iter_mut().flatten().chain(single.into_iter().flatten())
    }

    /// Whether a position meets it. A `jump` is met by a move, and never by a position.
    pub fn is_met(&self, board: &Board, state: &State) -> bool {
        self.is_met_in(board, &(board, state))
    }

    /// The same for a position in any form.
    pub fn is_met_in(&self, board: &Board, position: &impl Position) -> bool {
        let is_solid = |cell| board.tile(cell) == Some(Tile::Wall) || position.has_fruit(cell);
        let is_covered = |cell| position.snakes().any(|mut snake| snake.any(|at| at == cell));
        self.before.is_some_and(|[first, second]| !is_solid(first) && is_solid(second))
            || self.visit.is_some_and(is_covered)
            || self
                .rest_on
                .is_some_and(|cell| is_solid(cell) && is_covered(cell.toward(Direction::Up)))
            || self.stand_on.is_some_and(|support| stands_on(board, position, support))
            || self.block_at.is_some_and(|cell| position.has_block(cell))
    }

    /// Whether it is met at the start, or as these moves are played.
    pub fn is_met_by(&self, puzzle: &Puzzle, moves: &[Move]) -> bool {
        let (board, mut state) = (puzzle.board(), puzzle.start().clone());
        let mut jumps = JumpWatcher { wanted: self.jump, was_seen: false };
        self.is_met(board, &state)
            || moves.iter().any(|&played| {
                _ = step(board, &mut state, played, &mut jumps);
                jumps.was_seen || state.status() == Status::Playing && self.is_met(board, &state)
            })
    }

    pub(super) fn check(&self, grid: &Grid, pointer: &str, report: &mut Report) {
        let Self { before, visit, rest_on, stand_on, block_at, jump } = *self;
        let cells = [visit, rest_on, block_at].map(|it| it.is_some());
        let given = cells.into_iter().chain([before.is_some(), stand_on.is_some(), jump.is_some()]);
        if given.filter(|&is_given| is_given).count() != 1 {
            let message = "a requirement has exactly one of `before`, `visit`, `rest_on`, \
                           `stand_on`, `block_at` and `jump`";
            return report.problem(Code::BadRequirement, message).at(pointer);
        }
        if let Some([cell, _]) = before.filter(|[first, second]| first == second) {
            let message = format!("`before` names the fruit at {cell} twice");
            return report.problem(Code::BadRequirement, message).cell(cell).at(pointer);
        }
        let mut expect = |field: &str, cell: Option<Cell>, wanted: &str, fits: fn(Tile) -> bool| {
            let Some(cell) = cell else { return };
            let message = match grid.tile(cell) {
                _ if grid.excludes(cell) => format!("the required cell {}", grid.outside(cell)),
                Some(tile) if !fits(tile) => {
                    format!("the requirement needs {wanted} at {cell}, but finds {}", tile.noun())
                }
                _ => return,
            };
            report
                .problem(Code::BadRequirement, message)
                .cell(cell)
                .at(&format!("{pointer}/{field}"));
        };
        let is_room = |tile: Tile| tile.is_open() || tile == Tile::Fruit;
        expect("before/0", before.map(|it| it[0]), "fruit", |tile| tile == Tile::Fruit);
        expect("before/1", before.map(|it| it[1]), "fruit", |tile| tile == Tile::Fruit);
        expect("visit", visit, "room for a snake", is_room);
        expect("block_at", block_at, "room for a block", is_room);
        expect("rest_on", rest_on, "a wall or fruit", |it| matches!(it, Tile::Wall | Tile::Fruit));
    }
}

/// What a requirement asks of a position. A search answers from its packed keys, with no [`State`].
pub trait Position {
    /// The cells of each snake.
    fn snakes(&self) -> impl Iterator<Item = impl Iterator<Item = Cell> + Clone>;
    /// Whether a block covers a cell.
    fn has_block(&self, cell: Cell) -> bool;
    /// Whether a cell holds an uneaten fruit.
    fn has_fruit(&self, cell: Cell) -> bool;
}

impl Position for (&Board, &State) {
    fn snakes(&self) -> impl Iterator<Item = impl Iterator<Item = Cell> + Clone> {
        self.1.snakes().iter().map(|snake| snake.iter().copied())
    }

    fn has_block(&self, cell: Cell) -> bool {
        matches!(self.1.body_at(cell), Some(Body::Block(_)))
    }

    fn has_fruit(&self, cell: Cell) -> bool {
        self.0.tile_in(self.1, cell) == Some(Tile::Fruit)
    }
}

fn stands_on(board: &Board, position: &impl Position, support: Support) -> bool {
    position.snakes().enumerate().any(|(snake, cells)| {
        let mut below = cells.map(|cell| cell.toward(Direction::Down));
        let others = || position.snakes().enumerate().filter(|other| other.0 != snake);
        let holds = |cell| match support {
            Support::Fruit => position.has_fruit(cell),
            Support::Block => position.has_block(cell),
            Support::Snake => others().any(|(_, mut other)| other.any(|at| at == cell)),
        };
        below.clone().all(|cell| board.tile(cell) != Some(Tile::Wall)) && below.any(holds)
    })
}

struct JumpWatcher {
    wanted: Option<BodyKind>,
    was_seen: bool,
}

impl Observer for JumpWatcher {
    fn notice(&mut self, event: Event, _: &State) {
        self.was_seen |= matches!(
            (event, self.wanted),
            (Event::Jumped(Body::Snake(_)), Some(BodyKind::Snake))
                | (Event::Jumped(Body::Block(_)), Some(BodyKind::Block))
        );
    }
}
