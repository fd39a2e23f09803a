//! Makes puzzles in code. They pass the same checks as a file's fields, with no text to parse.

use std::sync::Arc;

use super::{Cell, Puzzle, PuzzleFile, Rules, Tile, TileTable};
use crate::format::{Problem, Report};

/// Why some tiles and bodies do not make a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadPuzzle(String);

impl Puzzle {
    /// `rows` go from the top, and each snake's cells from its head.
    pub fn new(
        rules: Rules,
        table: &Arc<TileTable>,
        rows: &[Vec<Tile>],
        snakes: Vec<Vec<Cell>>,
        blocks: Vec<Vec<Cell>>,
    ) -> Result<Self, BadPuzzle> {
        let grid = rows.iter().map(|row| row.iter().map(|tile| tile.symbol()).collect()).collect();
        let parts = PuzzleFile::of_parts(rules, grid, snakes, blocks);
        PuzzleFile { tiles: table.definitions(), ..parts }.built_with(Arc::clone(table))
    }

    fn to_file(&self) -> PuzzleFile {
        let (board, start) = (&self.board, &self.start);
        let row = |y| {
            (0..board.width())
                .filter_map(|x| board.tile(Cell::new(x, y)))
                .map(Tile::symbol)
                .collect()
        };
        let grid = (0..board.height()).map(row).collect();
        let materials = self
            .materials
            .iter()
            .map(|(cell, &material)| (format!("{},{}", cell.x, cell.y), material));
        PuzzleFile {
            tiles: board.table().definitions(),
            facing: self.facing,
            cell_materials: materials.collect(),
            ..PuzzleFile::of_parts(
                board.rules(),
                grid,
                start.snakes().to_vec(),
                start.blocks().to_vec(),
            )
        }
    }
}

impl PuzzleFile {
    fn of_parts(
        rules: Rules,
        grid: Vec<String>,
        mut snakes: Vec<Vec<Cell>>,
        blocks: Vec<Vec<Cell>>,
    ) -> Self {
        let snake = if snakes.len() == 1 { snakes.pop() } else { None };
        Self { rules: Some(rules), grid, snake, snakes, blocks, ..Self::default() }
    }

    fn built_with(&self, table: Arc<TileTable>) -> Result<Puzzle, BadPuzzle> {
        let mut report = Report::default();
        self.check_with(table, &mut report).ok_or_else(|| {
            let first_error = report.finish().0.into_iter().find(Problem::is_error);
            BadPuzzle(first_error.map(|error| error.message).unwrap_or_default())
        })
    }
}

impl From<Puzzle> for PuzzleFile {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.to_file()
    }
}

impl TryFrom<PuzzleFile> for Puzzle {
    type Error = BadPuzzle;

    fn try_from(file: PuzzleFile) -> Result<Self, BadPuzzle> {
        file.built_with(file.table())
    }
}
