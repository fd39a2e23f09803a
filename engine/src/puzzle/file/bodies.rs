//! Checks the `snake`, `snakes` and `blocks` fields.

use std::collections::HashMap;

use super::PuzzleFile;
use super::grid::Grid;
use crate::format::Code;
use crate::format::{Report, count};
use crate::puzzle::{
    Board, Body, Cell, MAX_BLOCKS, MAX_SNAKE_CELLS, MAX_SNAKES, Position, Rules, State, unsupported,
};

/// Checks every body, and returns the snakes from whichever field holds them.
pub(super) fn check(
    file: &PuzzleFile,
    rules: Rules,
    grid: &Grid,
    report: &mut Report,
) -> Vec<Vec<Cell>> {
    check_fields(file, rules, report);
    let snakes: Vec<Vec<Cell>> = if file.snakes.is_empty() {
        file.snake.iter().cloned().collect()
    } else {
        file.snakes.clone()
    };
    let fruit = grid.find(|row| row.definition.grows == Some(1)).len();
    let mut checker = Checker { file, grid, report, taken: HashMap::new() };
    for (index, cells) in snakes.iter().enumerate() {
        checker.place(Body::Snake(index), cells);
        checker.check_snake(Body::Snake(index), cells, fruit);
    }
    for (index, cells) in file.blocks.iter().enumerate() {
        checker.place(Body::Block(index), cells);
    }
    snakes
}

fn check_fields(file: &PuzzleFile, rules: Rules, report: &mut Report) {
    match (&file.snake, file.snakes.is_empty()) {
        (None, true) if report.is_sound("/snakes") => {
            report
                .problem(Code::NoSnake, "the level has no `snake`: list its cells, head first")
                .at("");
        }
        (Some(_), false) => {
            let message = "the level has both `snake` and `snakes`: keep one";
            report.problem(Code::SnakeAndSnakes, message).at("/snake");
        }
        _ => {}
    }
    let lists =
        [("snakes", file.snakes.len(), MAX_SNAKES), ("blocks", file.blocks.len(), MAX_BLOCKS)];
    for (field, length, limit) in lists {
        if length > 0 && rules == Rules::Classic {
            let message = format!("`{field}` needs \"rules\": \"snakebird\"");
            report.problem(Code::NeedsSnakebird, message).at(&format!("/{field}"));
        }
        if length > limit {
            let message = format!("the level has {length} {field}: the limit is {limit}");
            report.problem(Code::Limit, message).at(&format!("/{field}/{limit}"));
        }
    }
}

/// What a message calls a body, and the pointer to its list of cells.
fn identify(file: &PuzzleFile, body: Body) -> (String, String) {
    match body {
        Body::Snake(_) if file.snakes.is_empty() => ("the snake".to_owned(), "/snake".to_owned()),
        Body::Snake(index) => (format!("snake {}", index + 1), format!("/snakes/{index}")),
        Body::Block(index) => (format!("block {}", index + 1), format!("/blocks/{index}")),
    }
}

struct Checker<'a, 'text> {
    file: &'a PuzzleFile,
    grid: &'a Grid,
    report: &'a mut Report<'text>,
    taken: HashMap<Cell, Body>,
}

impl Checker<'_, '_> {
    fn place(&mut self, body: Body, cells: &[Cell]) {
        let (name, list) = identify(self.file, body);
        if cells.is_empty() && self.report.is_sound(&list) {
            self.report
                .problem(Code::EmptyBody, format!("{name} is empty: it needs a cell"))
                .at(&list);
        }
        for (index, &cell) in cells.iter().enumerate() {
            let pointer = format!("{list}/{index}");
            if !self.report.is_sound(&pointer) {
                continue;
            }
            let (code, message) = match (self.taken.insert(cell, body), self.grid.row(cell)) {
                _ if self.grid.excludes(cell) => {
                    (Code::OutsideGrid, format!("{name} at {}", self.grid.outside(cell)))
                }
                (Some(other), _) if other == body => {
                    (Code::Overlap, format!("{name} overlaps itself: {cell} is listed twice"))
                }
                (Some(other), _) => (
                    Code::Overlap,
                    format!("{name} overlaps {} at {cell}", identify(self.file, other).0),
                ),
                (None, Some(tile)) if !tile.allows_start() => {
                    (Code::StartOnTile, format!("{name} starts on {} at {cell}", tile.noun()))
                }
                _ => continue,
            };
            self.report.problem(code, message).cell(cell).at(&pointer);
        }
    }

    fn check_snake(&mut self, body: Body, cells: &[Cell], fruit: usize) {
        let (name, list) = identify(self.file, body);
        for (index, &[before, cell]) in cells.array_windows().enumerate() {
            let pointers = [index, index + 1].map(|index| format!("{list}/{index}"));
            let sound = pointers.iter().all(|pointer| self.report.is_sound(pointer));
            if sound && before != cell && before.direction_to(cell).is_none() {
                let message = format!("{name} has a gap: {cell} is not next to {before}");
                self.report.problem(Code::SnakeGap, message).cell(cell).at(&pointers[1]);
            }
        }
        let grown = cells.len() + fruit;
        if grown > MAX_SNAKE_CELLS && !cells.is_empty() {
            let message = format!(
                "{name} is too long: with {fruit} fruit it grows to {}, and the limit is {MAX_SNAKE_CELLS}",
                count(grown, "cell")
            );
            self.report.problem(Code::Limit, message).cell(cells[0]).at(&list);
        }
    }
}

/// A Snakebird level must start at rest. A classic snake may start in the air, but rarely should.
/// Snakefall allows any start.
pub(super) fn check_at_rest(file: &PuzzleFile, board: &Board, start: &State, report: &mut Report) {
    for body in unsupported(board, start) {
        let (name, list) = identify(file, body);
        let problem = match board.rules() {
            Rules::Classic => {
                let message = "the snake starts in the air, and only falls after its first move";
                report.problem(Code::StartsInAir, message)
            }
            Rules::Snakefall => return,
            Rules::Snakebird => {
                let message = format!("{name} would fall: a Snakebird level must start at rest");
                report.problem(Code::NotAtRest, message)
            }
        };
        problem.cell(start.cells(body)[0]).at(&list);
    }
    if board.rules() == Rules::Snakebird && (board, start).is_exit_open() {
        for (index, snake) in start.snakes().iter().enumerate() {
            if board.row(snake[0]).is_some_and(|row| row.is_exit) {
                let (name, list) = identify(file, Body::Snake(index));
                let message = format!(
                    "{name} would leave by the open exit at {}: a Snakebird level must start at rest",
                    snake[0]
                );
                report.problem(Code::NotAtRest, message).cell(snake[0]).at(&list);
            }
        }
    }
}
