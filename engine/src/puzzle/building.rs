//! Makes and changes puzzles in code. They pass the same checks as a file's fields, with no text to parse.

use super::{Body, Cell, Puzzle, PuzzleFile, Rules, Tile};
use crate::format::{Code, Problem, Report};

/// Why some tiles and bodies do not make a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.first().map_or("", |problem| &problem.message))]
pub struct BadPuzzle(Vec<Problem>);

impl BadPuzzle {
    /// Every error.
    pub fn problems(&self) -> &[Problem] {
        &self.0
    }
}

impl Puzzle {
    /// `rows` go from the top, and each snake's cells from its head.
    pub fn new(
        rules: Rules,
        rows: &[Vec<Tile>],
        snakes: Vec<Vec<Cell>>,
        blocks: Vec<Vec<Cell>>,
    ) -> Result<Self, BadPuzzle> {
        let grid = rows.iter().map(|row| row.iter().map(|tile| tile.symbol()).collect()).collect();
        PuzzleFile::of_parts(rules, grid, snakes, blocks).try_into()
    }

    /// A copy with one tile changed.
    pub fn with_tile(&self, cell: Cell, tile: Tile) -> Result<Self, BadPuzzle> {
        if self.board.tile(cell).is_none() {
            return Err(BadPuzzle(vec![Problem::of(
                Code::OutsideGrid,
                format!("{cell} is outside the grid"),
            )]));
        }
        let mut file = self.to_file();
        file.set_tile(cell, tile);
        file.try_into()
    }

    /// A copy in which one of its bodies starts on other cells.
    pub fn with_body(&self, body: Body, cells: Vec<Cell>) -> Result<Self, BadPuzzle> {
        let mut file = self.to_file();
        let missing =
            || BadPuzzle(vec![Problem::of(Code::BadValue, "the puzzle has no such body")]);
        *file.body_mut(body).ok_or_else(missing)? = cells;
        file.try_into()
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
            facing: self.facing,
            cell_materials: materials.collect(),
            ..PuzzleFile::of_parts(board.rules(), grid, start.snakes.clone(), start.blocks.clone())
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
}

impl From<Puzzle> for PuzzleFile {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.to_file()
    }
}

impl TryFrom<PuzzleFile> for Puzzle {
    type Error = BadPuzzle;

    fn try_from(file: PuzzleFile) -> Result<Self, BadPuzzle> {
        let mut report = Report::default();
        let puzzle = file.check(&mut report);
        puzzle.ok_or_else(|| {
            BadPuzzle(report.finish().0.into_iter().filter(Problem::is_error).collect())
        })
    }
}
