//! Turns the cells that a stroke passes over into edits. Tools know nothing but the level's fields.

use gullet_engine::puzzle::{Cell, PuzzleFile, Tile};

use crate::document::Grid;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Paint(Tile),
    Erase,
    /// Redraws the snake with this index, or adds one, from head to tail.
    Snake(usize),
    /// Adds cells to the block with this index, or to a new one.
    Block(usize),
}

/// One press, drag and release.
pub struct Stroke {
    tool: Tool,
    /// The cell that the pointer was last in.
    last: Cell,
    /// The cells of the snake being drawn.
    snake: Vec<Cell>,
    /// The bodies that the eraser has touched, whose tiles it spares.
    cleared: Vec<Cell>,
}

impl Stroke {
    pub fn begin(tool: Tool, cell: Cell, file: &mut PuzzleFile) -> Self {
        let mut stroke = Self { tool, last: cell, snake: Vec::new(), cleared: Vec::new() };
        stroke.touch(cell, file);
        stroke
    }

    /// Goes from neighbour to neighbour, so that a fast drag leaves no gaps.
    pub fn extend(&mut self, to: Cell, file: &mut PuzzleFile) {
        let from = self.last;
        let (dx, dy) = (i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y));
        while self.last != to {
            let (done_x, done_y) =
                (i32::from(self.last.x.abs_diff(from.x)), i32::from(self.last.y.abs_diff(from.y)));
            let across = (2 * done_x + 1) * dy.abs() < (2 * done_y + 1) * dx.abs();
            self.last = if across {
                self.last.shifted(dx.signum() as i16, 0)
            } else {
                self.last.shifted(0, dy.signum() as i16)
            };
            self.touch(self.last, file);
        }
    }

    fn touch(&mut self, cell: Cell, file: &mut PuzzleFile) {
        match self.tool {
            Tool::Paint(tile) => file.set_tile(cell, tile),
            Tool::Erase => self.erase(cell, file),
            Tool::Snake(index) => self.draw_snake(index, cell, file),
            Tool::Block(index) if is_free(cell, file, None) => match file.blocks.get_mut(index) {
                Some(block) => block.push(cell),
                None => file.blocks.push(vec![cell]),
            },
            Tool::Block(_) => {}
        }
    }

    /// Takes off a body if there is one, and otherwise the tile. A snake loses all from there to its tail.
    fn erase(&mut self, cell: Cell, file: &mut PuzzleFile) {
        let mut snakes = file.all_snakes();
        if snakes.iter().chain(&file.blocks).any(|body| body.contains(&cell)) {
            self.cleared.push(cell);
            snakes
                .iter_mut()
                .for_each(|snake| snake.truncate(snake.iter().take_while(|&&c| c != cell).count()));
            file.set_snakes(snakes);
            file.blocks.iter_mut().for_each(|block| block.retain(|&c| c != cell));
            file.blocks.retain(|block| !block.is_empty());
        } else if !self.cleared.contains(&cell) {
            file.set_tile(cell, Tile::Air);
        }
    }

    /// Dragging back along the snake shortens it again.
    fn draw_snake(&mut self, index: usize, cell: Cell, file: &mut PuzzleFile) {
        let joins = self.snake.last().is_none_or(|tail| tail.direction_to(cell).is_some());
        match self.snake.iter().position(|&drawn| drawn == cell) {
            Some(earlier) => self.snake.truncate(earlier + 1),
            None if joins && is_free(cell, file, Some(index)) => self.snake.push(cell),
            None => return,
        }
        let mut snakes = file.all_snakes();
        snakes.resize(snakes.len().max(index + 1), Vec::new());
        snakes[index].clone_from(&self.snake);
        file.set_snakes(snakes);
        if let (0, Some(facing), [head, neck, ..]) =
            (index, &mut file.facing, self.snake.as_slice())
        {
            *facing = neck.direction_to(*head).unwrap_or(*facing);
        }
    }
}

/// Whether a body could be put here, if the snake that is being `redrawn` were not.
fn is_free(cell: Cell, file: &PuzzleFile, redrawn: Option<usize>) -> bool {
    let snakes = file.all_snakes();
    let others = snakes
        .iter()
        .enumerate()
        .filter(|&(index, _)| Some(index) != redrawn)
        .map(|(_, snake)| snake);
    file.tile(cell).is_some_and(Tile::is_open)
        && !others.chain(&file.blocks).any(|body| body.contains(&cell))
}
