//! The part of a puzzle that no move changes.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Cell, State, Status, Tile, TileRow, TileTable};

/// The rules that a puzzle is played by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Rules {
    /// 404 Snake: one snake, which can step onto spikes.
    #[default]
    Classic,
    /// Snakebird: several snakes, blocks, portals, water and tiles of the level's own.
    Snakebird,
    /// Snakefall, the fans' editor: as Snakebird, but for portals, and a level need not start at rest.
    Snakefall,
}

/// The grid of a puzzle, what its tiles do, and the rules that it is played by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    table: Arc<TileTable>,
    width: i16,
    height: i16,
    tiles: Vec<Tile>,
    changing_cells: Vec<Cell>,
    /// For each cell, row by row, its place in `changing_cells`.
    changing_indexes: Vec<Option<u16>>,
    /// How many of `changing_cells` start with fruit.
    fruit: usize,
    portals: Vec<[Cell; 2]>,
    /// For each row of the table that a condition names, the cells that can ever hold it.
    tested_cells: Vec<Vec<Cell>>,
}

impl Board {
    /// `rows` are equally long, and within the limits.
    pub(super) fn new(rules: Rules, table: Arc<TileTable>, rows: &[Vec<Tile>]) -> Self {
        let (width, height) = (rows.first().map_or(0, Vec::len) as i16, rows.len() as i16);
        let tiles = rows.concat();
        let mut by_row = vec![Vec::new(); table.rows().len()];
        for (cell, tile) in cells(width).zip(&tiles) {
            let (number, row) = (table.number(*tile), &table[*tile]);
            if !tile.is_built_in() || row.becomes().is_some() || row.definition.portal {
                by_row[usize::from(number)].push(cell);
            }
        }
        let cells_of = |wanted: &dyn Fn(&TileRow) -> bool| {
            let lists = table.rows().iter().zip(&by_row).filter(|(row, _)| wanted(row));
            let mut cells: Vec<Cell> = lists.flat_map(|(_, cells)| cells).copied().collect();
            cells.sort_unstable_by_key(|cell| (cell.y, cell.x));
            cells
        };

        let mut changing_cells = cells_of(&TileRow::is_food);
        let fruit = changing_cells.len();
        changing_cells.extend(cells_of(&|row| row.becomes().is_some() && !row.is_food()));
        let mut changing_indexes = vec![None; tiles.len()];
        for (index, cell) in (0..).zip(&changing_cells) {
            changing_indexes[(cell.y * width + cell.x) as usize] = Some(index);
        }

        let pairs = table.rows().iter().zip(&by_row).filter(|(row, _)| row.definition.portal);
        let mut portals: Vec<[Cell; 2]> =
            pairs.filter_map(|(_, cells)| cells.as_slice().try_into().ok()).collect();
        portals.sort_unstable_by_key(|[first, _]| (first.y, first.x));

        let conditions = || table.defined().iter().flat_map(|row| row.definition.conditions());
        let tested_cells = table.rows().iter().map(|tested| {
            let is_tested = tested.definition.exit_needs.is_some()
                || conditions().any(|it| it.tile == tested.tile);
            cells_of(&|row| is_tested && table.stages(row.tile).contains(&tested.tile))
        });
        let tested_cells = tested_cells.collect();
        Self {
            rules,
            table,
            width,
            height,
            tiles,
            changing_cells,
            changing_indexes,
            fruit,
            portals,
            tested_cells,
        }
    }

    /// The position before the first move, with these bodies.
    pub(super) fn start(&self, snakes: Vec<Vec<Cell>>, blocks: &[Vec<Cell>]) -> State {
        let (count, mut bodies) = (snakes.len(), snakes);
        bodies.extend_from_slice(blocks);
        let tiles = self.changing_cells.iter().filter_map(|&cell| self.tile(cell)).collect();
        State { bodies, snakes: count, tiles, fruit: self.fruit, status: Status::Playing }
    }

    /// The same with tiles that play alike, and are named or drawn differently.
    pub(super) fn with_table(&self, table: Arc<TileTable>) -> Self {
        Self { table, ..self.clone() }
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// What each tile does.
    pub fn table(&self) -> &TileTable {
        &self.table
    }

    /// Whether the grid has only built-in tiles.
    pub fn is_plain(&self) -> bool {
        self.table.defined().is_empty() || self.tiles.iter().all(|tile| tile.is_built_in())
    }

    /// The defined tiles that the grid has, or that its tiles can become.
    pub fn used_definitions(&self) -> impl Iterator<Item = &TileRow> {
        let drawn = self.table.defined().iter().filter(|row| self.tiles.contains(&row.tile));
        let used: Vec<Tile> = drawn.flat_map(|row| self.table.stages(row.tile)).collect();
        self.table.defined().iter().filter(move |row| used.contains(&row.tile))
    }

    /// The number of columns.
    pub fn width(&self) -> i16 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> i16 {
        self.height
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let inside = (0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y);
        inside.then(|| (cell.y * self.width + cell.x) as usize)
    }

    /// The tile as it is at the start, or `None` outside the grid.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.index(cell).map(|index| self.tiles[index])
    }

    /// That tile's row of the table.
    pub fn row(&self, cell: Cell) -> Option<&TileRow> {
        self.tile(cell).map(|tile| &self.table[tile])
    }

    /// The tile as it is in `state`, where eaten fruit is air.
    pub fn tile_in(&self, state: &State, cell: Cell) -> Option<Tile> {
        self.changing_index(cell).map(|index| state.tiles[index]).or_else(|| self.tile(cell))
    }

    /// Every cell with its tile, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        cells(self.width).zip(self.tiles.iter().copied())
    }

    /// The cells that hold `tile` at the start, row by row.
    pub fn find(&self, tile: Tile) -> impl Iterator<Item = Cell> {
        self.tiles().filter(move |&(_, held)| held == tile).map(|(cell, _)| cell)
    }

    /// The cells where snakes leave, row by row.
    pub fn exits(&self) -> impl Iterator<Item = Cell> {
        self.tiles().filter(|&(_, tile)| self.table[tile].is_exit).map(|(cell, _)| cell)
    }

    /// Whether a body could ever cover a cell.
    pub fn has_room(&self, cell: Cell) -> bool {
        self.tile(cell).is_some_and(|tile| self.table.has_room(tile))
    }

    /// The cells whose tile can become another: the [fruit](Self::fruit), and then the rest row by row.
    pub fn changing_cells(&self) -> &[Cell] {
        &self.changing_cells
    }

    /// A cell's place among those.
    pub fn changing_index(&self, cell: Cell) -> Option<usize> {
        self.changing_indexes[self.index(cell)?].map(usize::from)
    }

    /// The cells that start with fruit, or with a defined tile that is [like it](TileRow::is_food), row by row.
    pub fn fruit(&self) -> &[Cell] {
        &self.changing_cells[..self.fruit]
    }

    /// How much longer a snake can get.
    pub fn most_growth(&self) -> usize {
        let rows = self.changing_cells.iter().filter_map(|&cell| self.row(cell));
        rows.filter(|row| row.definition.grows == Some(1)).count()
    }

    /// The pairs of portals, in the order in which they fire.
    pub fn portals(&self) -> &[[Cell; 2]] {
        &self.portals
    }

    /// The cells that can ever hold a tile, if a condition names it or the exits wait for it.
    pub fn tested_cells(&self, tile: Tile) -> &[Cell] {
        &self.tested_cells[usize::from(self.table.number(tile))]
    }
}

/// The cells of a grid of this width, row by row and with no end.
fn cells(width: i16) -> impl Iterator<Item = Cell> {
    (0..).flat_map(move |y| (0..width.max(1)).map(move |x| Cell::new(x, y)))
}
