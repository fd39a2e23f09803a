//! Checks the `grid` field.

use std::sync::Arc;

use super::PuzzleFile;
use crate::format::{Code, Report, Unplaced, count, quote_char};
use crate::puzzle::{Cell, MAX_FRUIT, MAX_SIDE, Rules, Tile, TileRow, TileTable};

/// A grid that may have faults. A cell that could not be read is `None`.
pub(super) struct Grid {
    pub table: Arc<TileTable>,
    rows: Vec<Vec<Option<Tile>>>,
    width: usize,
}

impl Grid {
    /// Whether the cell is certainly outside. Nothing is, of a grid that could not be read.
    pub fn excludes(&self, cell: Cell) -> bool {
        let outside = cell.x as usize >= self.width || cell.y as usize >= self.rows.len();
        outside && self.width > 0
    }

    /// Says that a cell is outside, and what is inside.
    pub fn outside(&self, cell: Cell) -> String {
        let last = Cell::new(self.width as i16 - 1, self.rows.len() as i16 - 1);
        format!("{cell} is outside the grid, which runs from [0, 0] to {last}")
    }

    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        *self.rows.get(cell.y as usize)?.get(cell.x as usize)?
    }

    pub fn row(&self, cell: Cell) -> Option<&TileRow> {
        self.tile(cell).map(|tile| &self.table[tile])
    }

    /// The cells whose tile is as wanted, row by row.
    pub fn find(&self, is_wanted: impl Fn(&TileRow) -> bool) -> Vec<Cell> {
        let rows = self.table.rows().iter();
        let wanted: Vec<Tile> = rows.filter(|row| is_wanted(row)).map(|row| row.tile).collect();
        let row = |(y, row): (i16, &Vec<_>)| (0..row.len() as i16).map(move |x| Cell::new(x, y));
        let cells = (0..).zip(&self.rows).flat_map(row);
        cells.filter(|&cell| self.tile(cell).is_some_and(|it| wanted.contains(&it))).collect()
    }

    pub fn into_tiles(self) -> Option<Vec<Vec<Tile>>> {
        self.rows.into_iter().map(|row| row.into_iter().collect()).collect()
    }
}

/// The pointer to a cell's row in the file, and its place in that.
pub(crate) fn place_of_tile(cell: Cell) -> (String, usize) {
    (format!("/grid/{}", cell.y), cell.x.max(0) as usize)
}

impl Unplaced<'_, '_> {
    fn at_tile(self, cell: Cell) {
        let (row, column) = place_of_tile(cell);
        self.cell(cell).at_character(&row, column);
    }
}

pub(super) fn read(
    file: &PuzzleFile,
    table: Arc<TileTable>,
    rules: Rules,
    report: &mut Report,
) -> Grid {
    let rows = &file.grid;
    let lengths: Vec<usize> = rows.iter().map(|row| row.chars().count()).collect();
    if !check_size(&lengths, report) {
        return Grid { table, rows: Vec::new(), width: 0 };
    }
    let width = check_even(&lengths, report);
    let mut read_row = |(y, row): (i16, &String)| {
        let read_tile = |(x, symbol)| {
            let tile = Tile::from_symbol(symbol, &file.tiles);
            check_tile(symbol, tile, Cell::new(x, y), &table, rules, report);
            tile
        };
        (0..).zip(row.chars()).map(read_tile).collect()
    };
    let grid = Grid { rows: (0..).zip(rows).map(&mut read_row).collect(), width, table };
    check_contents(&grid, rules, report);
    grid
}

fn check_size(lengths: &[usize], report: &mut Report) -> bool {
    let widest = lengths.iter().copied().max().unwrap_or(0);
    if widest == 0 && report.is_sound("/grid") {
        report.problem(Code::EmptyGrid, "the grid is empty: it needs a row of tiles").at("/grid");
    }
    if lengths.len() > MAX_SIDE {
        let message =
            format!("the grid has {}: the limit is {MAX_SIDE}", count(lengths.len(), "row"));
        report.problem(Code::Limit, message).at(&format!("/grid/{MAX_SIDE}"));
    }
    if let Some(row) = lengths.iter().position(|&length| length > MAX_SIDE) {
        let columns = count(lengths[row], "column");
        let message =
            format!("the grid is too wide: row {row} has {columns}, and the limit is {MAX_SIDE}");
        report.problem(Code::Limit, message).at(&format!("/grid/{row}"));
    }
    (1..=MAX_SIDE).contains(&widest) && lengths.len() <= MAX_SIDE
}

/// Blames the rows that differ from most others, and returns the width of those others.
fn check_even(lengths: &[usize], report: &mut Report) -> usize {
    let votes = |length: &usize| lengths.iter().filter(|&other| other == length).count();
    let width = lengths.iter().copied().filter(|&n| n > 0).rev().max_by_key(votes).unwrap_or(0);
    for (row, &length) in lengths.iter().enumerate() {
        let pointer = format!("/grid/{row}");
        if length != width && report.is_sound(&pointer) {
            let cells = count(length, "cell");
            let message =
                format!("uneven rows: row {row} has {cells}, but the others have {width}");
            let cell = Cell::new(length.min(width) as i16, row as i16);
            report.problem(Code::UnevenRows, message).cell(cell).at(&pointer);
        }
    }
    width
}

fn check_tile(
    symbol: char,
    tile: Option<Tile>,
    cell: Cell,
    table: &TileTable,
    rules: Rules,
    report: &mut Report,
) {
    let is_allowed = |row: &&TileRow| rules != Rules::Classic || row.is_classic;
    match tile.map(|tile| &table[tile]) {
        None => {
            let choice = |row: &TileRow| match row.tile.is_built_in() {
                true => format!("{} {}", row.tile, row.name().to_lowercase()),
                false => format!("{} {}", row.tile, row.name()),
            };
            let mut choices: Vec<String> =
                table.rows().iter().filter(is_allowed).map(choice).collect();
            let (last, symbol) = (choices.pop().unwrap_or_default(), quote_char(symbol));
            let message =
                format!("unknown tile {symbol} at {cell}: use {} or {last}", choices.join(", "));
            report.problem(Code::UnknownTile, message).at_tile(cell);
        }
        // Under the classic rules, a defined tile is blamed once, on `tiles`.
        Some(row) if row.tile.is_built_in() && !is_allowed(&row) => {
            let message = format!(
                "the tile `{symbol}` at {cell} is {}, which needs \"rules\": \"snakebird\"",
                row.noun()
            );
            report.problem(Code::NeedsSnakebird, message).at_tile(cell);
        }
        Some(_) => {}
    }
}

fn check_contents(grid: &Grid, rules: Rules, report: &mut Report) {
    if grid.find(|row| row.is_exit).is_empty() && report.is_sound("/grid") {
        report.problem(Code::NoExit, "the level has no exit: add an `E` to the grid").at("/grid");
    }
    let fruit = grid.find(TileRow::is_food);
    if let Some(&extra) = fruit.get(MAX_FRUIT) {
        let message = format!("the level has {} fruit: the limit is {MAX_FRUIT}", fruit.len());
        report.problem(Code::Limit, message).at_tile(extra);
    }
    let pairs = grid.table.rows().iter().filter(|row| row.definition.portal);
    for pair in pairs.filter(|_| rules != Rules::Classic) {
        let portals = grid.find(|row| row.tile == pair.tile);
        if let [odd] | [_, _, odd, ..] = portals.as_slice() {
            let found = count(portals.len(), "portal");
            let kind =
                if pair.tile.is_built_in() { String::new() } else { format!(" {}", pair.tile) };
            let message = format!("the level has {found}{kind}: it needs two or none");
            report.problem(Code::PortalCount, message).at_tile(*odd);
        }
    }
}
