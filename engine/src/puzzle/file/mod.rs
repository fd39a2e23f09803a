//! A puzzle as its file states it, and the checks that make it a [`Puzzle`].
//!
//! The comments on fields become the descriptions in `schemas/puzzle.schema.json`.

mod bodies;
mod design;
mod grid;
mod materials;
mod requirement;
mod requirement_check;
mod tiles;
mod waypoint;

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    Board, Body, Cell, Direction, MAX_BLOCKS, MAX_DEFINED_TILES, MAX_SIDE, MAX_SNAKES, Puzzle,
    Rules, Tile, TileDefinition, TileDefinitions, TileTable,
};
use crate::format::{Header, Report, SYMBOL_PATTERN, laid_out, schema_of};
use crate::pack::LinkedGame;

pub use design::Design;
pub(crate) use grid::place_of_tile;
pub use materials::Material;
pub use requirement::{Place, Requirement, Support};
pub use waypoint::{ChangedTile, Waypoint};

/// A gravity puzzle: eat all the fruit, then reach an exit.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(title = "Gullet puzzle")]
pub struct PuzzleFile {
    /// The fields that every kind of level has.
    #[serde(flatten)]
    pub header: Header,
    /// A line that is shown as the level starts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub intro: Option<String>,
    /// A line that is shown once it is won.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("ignoredIfMistyped" = true))]
    pub outro: Option<String>,
    /// Lines that are offered one by one, before the solver's move.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hints: Vec<String>,
    /// The rules that the level is played by. The default is `classic`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Rules>,
    /// Tiles of the level's own, each under its symbol in the grid. Needs the Snakebird or Snakefall rules.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[schemars(
        with = "BTreeMap<String, TileDefinition>",
        extend("propertyNames" = { "pattern": SYMBOL_PATTERN }, "maxProperties" = MAX_DEFINED_TILES)
    )]
    pub tiles: TileDefinitions,
    /// Equally long rows, top first: `#` wall, `.` air, `F` fruit, `^` spikes, `E` exit, and under
    /// the Snakebird or Snakefall rules `O` portal, `~` water and the symbols of `tiles`.
    #[schemars(length(min = 1, max = MAX_SIDE), inner(length(min = 1, max = MAX_SIDE)))]
    pub grid: Vec<String>,
    /// The snake's cells, head first, each next to the one before.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub snake: Option<Vec<Cell>>,
    /// Several snakes, in place of `snake`. Needs the Snakebird or Snakefall rules.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = MAX_SNAKES))]
    pub snakes: Vec<Vec<Cell>>,
    /// Pushable blocks, each a list of cells that need not touch. Needs the Snakebird or Snakefall rules.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = MAX_BLOCKS))]
    pub blocks: Vec<Vec<Cell>>,
    /// Where the head looks at first. It has no effect on play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub facing: Option<Direction>,
    /// The look of single walls, by cell: `{"2,2": "stone"}`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub cell_materials: BTreeMap<String, Material>,
    /// What the designer wants to stay true of the level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub design: Option<Design>,
    /// The game that it was shared from. A link adds this.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("ignoredIfMistyped" = true))]
    pub game: Option<Box<LinkedGame>>,
}

impl PuzzleFile {
    pub(crate) fn schema() -> &'static serde_json::Value {
        static SCHEMA: LazyLock<serde_json::Value> = LazyLock::new(|| {
            schema_of::<PuzzleFile>(include_str!("../../../../schemas/puzzle.schema.json"))
        });
        &SCHEMA
    }

    /// The puzzle that these fields make, unless they have an error.
    pub fn puzzle(&self) -> Option<Puzzle> {
        self.check(&mut Report::default())
    }

    /// The text of a file. Each field has a line, as has each row and each body.
    pub fn to_json(&self) -> String {
        laid_out(&serde_json::to_value(self).unwrap_or_default())
    }

    /// The tile at a cell, if the grid has a known symbol there.
    pub fn tile_at(&self, cell: Cell) -> Option<Tile> {
        Tile::from_symbol(
            self.grid.get(cell.y as usize)?.chars().nth(cell.x as usize)?,
            &self.tiles,
        )
    }

    /// What each of its tiles does, even if the file has errors.
    pub fn table(&self) -> Arc<TileTable> {
        TileTable::new(&self.tiles)
    }

    /// The cells of one body, in whichever field holds them.
    pub fn body_mut(&mut self, body: Body) -> Option<&mut Vec<Cell>> {
        match body {
            Body::Snake(index) => self.snake.iter_mut().chain(&mut self.snakes).nth(index),
            Body::Block(index) => self.blocks.get_mut(index),
        }
    }

    /// Puts a tile in one of the grid's rows. A row that is too short is first filled up with air,
    /// and only a wall keeps its material.
    pub fn set_tile(&mut self, cell: Cell, tile: Tile) {
        let (Some(row), Ok(x)) = (self.grid.get_mut(cell.y as usize), usize::try_from(cell.x))
        else {
            return;
        };
        let mut symbols: Vec<char> = row.chars().collect();
        if symbols.get(x).and_then(|&symbol| Tile::from_symbol(symbol, &self.tiles)) != Some(tile) {
            symbols.resize(symbols.len().max(x + 1), Tile::AIR.symbol());
            symbols[x] = tile.symbol();
            *row = symbols.into_iter().collect();
            let is_ground = TileTable::plain()[tile].is_ground;
            self.cell_materials
                .retain(|key, _| is_ground || Self::material_cell(key) != Some(cell));
        }
    }

    /// Reports every problem with what the fields mean, and builds the puzzle if none is an error.
    pub(crate) fn check(&self, report: &mut Report) -> Option<Puzzle> {
        self.check_with(self.table(), report)
    }

    /// The same, for a caller that has its table already.
    pub(super) fn check_with(&self, table: Arc<TileTable>, report: &mut Report) -> Option<Puzzle> {
        // Under rules that could not be read, nothing is blamed for needing the other ones.
        let rules = if report.is_sound("/rules") {
            self.rules.unwrap_or_default()
        } else {
            Rules::Snakebird
        };
        tiles::check(&self.tiles, &table, rules, report);
        let grid = grid::read(self, table, rules, report);
        let snakes = bodies::check(self, rules, &grid, report);
        let materials = materials::read(&self.cell_materials, &grid, report);
        if let Some(design) = &self.design {
            design.check(&grid, snakes.len(), report);
        }
        if report.has_errors() {
            return None;
        }
        let board = Board::new(rules, Arc::clone(&grid.table), &grid.into_tiles()?);
        let start = board.start(snakes, &self.blocks);
        tiles::check_position_size(&board, &start, report);
        bodies::check_at_rest(self, &board, &start, report);
        self.design.iter().for_each(|design| design.check_start(&board, &start, report));
        (!report.has_errors()).then_some(Puzzle { board, start, facing: self.facing, materials })
    }
}
