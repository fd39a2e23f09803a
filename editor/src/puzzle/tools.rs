//! Turns the cells that a stroke passes over into edits. Tools know nothing but the level's fields.

use std::collections::BTreeSet;

use gullet_engine::puzzle::{Cell, Direction, Material, PuzzleFile, Tile};

use super::Lock;
use super::grid::Grid;
use super::selection::{self, Area};

pub const MATERIALS: [(Material, &str); 4] = [
    (Material::Wall, "Earth"),
    (Material::WallAlt, "Sandstone"),
    (Material::Stone, "Stone"),
    (Material::Metal, "Metal"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Brush,
    Line,
    Rectangle,
    Fill,
    Eraser,
    Picker,
    Select,
    /// A brush that first shows what it would do to par.
    WhatIf,
    Require(Lock),
}

/// What a tool draws with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// Air takes off a body if there is one, and otherwise the tile.
    Tile(Tile),
    /// Redraws the snake with this index, or adds one, from head to tail.
    Snake(usize),
    /// Adds cells to the block with this index, or to a new one.
    Block(usize),
}

impl Ink {
    pub fn needs_snakebird(self) -> bool {
        matches!(self, Self::Block(_) | Self::Tile(Tile::Portal | Tile::Water))
    }

    pub fn first_of_its_kind(self) -> Self {
        match self {
            Self::Tile(_) => self,
            Self::Snake(_) => Self::Snake(0),
            Self::Block(_) => Self::Block(0),
        }
    }
}

/// What the designer has in hand.
#[derive(Clone, Copy)]
pub struct Kit {
    pub tool: Tool,
    pub ink: Ink,
    pub material: Material,
}

impl Default for Kit {
    fn default() -> Self {
        Self { tool: Tool::Brush, ink: Ink::Tile(Tile::Wall), material: Material::Wall }
    }
}

impl Kit {
    /// An undo may have taken away what the ink was for.
    pub fn fit(&mut self, file: &PuzzleFile) {
        self.ink = match (self.ink, file.is_snakebird()) {
            (Ink::Snake(_), false) => Ink::Snake(0),
            (ink, false) if ink.needs_snakebird() => Ink::Tile(Tile::Wall),
            (Ink::Snake(index), _) => Ink::Snake(index.min(file.all_snakes().len())),
            (Ink::Block(index), _) => Ink::Block(index.min(file.blocks.len())),
            (ink, _) => ink,
        };
    }

    /// Takes an ink, and returns the tool to use it with.
    pub fn dip(&mut self, ink: Ink) -> Tool {
        if self.ink.first_of_its_kind() != ink {
            self.ink = ink;
        }
        match (self.tool, ink) {
            (Tool::Line | Tool::Rectangle | Tool::Fill | Tool::WhatIf, Ink::Tile(_)) => self.tool,
            _ => Tool::Brush,
        }
    }

    pub fn next_material(&mut self) {
        let now =
            MATERIALS.iter().position(|&(material, _)| material == self.material).unwrap_or(0);
        (self.ink, self.material) =
            (Ink::Tile(Tile::Wall), MATERIALS[(now + 1) % MATERIALS.len()].0);
    }

    /// The tile to try on every cell.
    pub fn what_if(&self) -> Option<Tile> {
        if let (Tool::WhatIf, Ink::Tile(tile)) = (self.tool, self.ink) { Some(tile) } else { None }
    }

    /// Takes what is at a cell as the ink.
    pub fn pick(&mut self, cell: Cell, file: &PuzzleFile) {
        let among = |bodies: &[Vec<Cell>]| bodies.iter().position(|body| body.contains(&cell));
        let body =
            among(&file.all_snakes()).map(Ink::Snake).or(among(&file.blocks).map(Ink::Block));
        self.ink = body.or(file.tile(cell).map(Ink::Tile)).unwrap_or(self.ink);
        if self.ink == Ink::Tile(Tile::Wall) {
            self.material = file.materials()(cell);
        }
    }
}

/// One press, drag and release. It is applied anew, to the level as it was, whenever it changes.
pub struct Stroke {
    kit: Kit,
    /// Each cell that the pointer has been in, next to the one before.
    trail: Vec<Cell>,
    /// The selection that it drags.
    carried: Option<Area>,
}

impl Stroke {
    pub fn begin(kit: Kit, cell: Cell, selection: Option<Area>) -> Self {
        let carried = selection.filter(|area| kit.tool == Tool::Select && area.contains(cell));
        Self { kit, trail: vec![cell], carried }
    }

    /// Goes from neighbour to neighbour, so that a fast drag leaves no gaps. Says whether it moved.
    pub fn extend(&mut self, to: Cell) -> bool {
        let [_, last] = self.ends();
        self.trail.extend(line(last, to).skip(1));
        last != to
    }

    fn ends(&self) -> [Cell; 2] {
        [self.trail[0], self.trail[self.trail.len() - 1]]
    }

    /// What is selected once it has been applied to `file`.
    pub fn selection(&self, file: &PuzzleFile) -> Option<Area> {
        let [from, to] = self.ends();
        match self.carried {
            Some(area) => {
                Some(area.moved(to.x.saturating_sub(from.x), to.y.saturating_sub(from.y), file))
            }
            None => Area::between(from, to).within(file).filter(|_| self.kit.tool == Tool::Select),
        }
    }

    pub fn apply(&self, file: &mut PuzzleFile) {
        let [from, to] = self.ends();
        let cells: Vec<Cell> = match self.kit.tool {
            Tool::Brush | Tool::Eraser => self.trail.clone(),
            Tool::WhatIf => vec![to],
            Tool::Line => line(from, to).collect(),
            Tool::Rectangle => {
                Area::between(from, to).within(file).into_iter().flat_map(Area::cells).collect()
            }
            Tool::Fill => region(to, file),
            Tool::Select | Tool::Picker | Tool::Require(_) => {
                if let (Some(from), Some(to)) = (self.carried, self.selection(file)) {
                    selection::carry(file, from, to);
                }
                return;
            }
        };
        match (self.kit.tool, self.kit.ink) {
            (Tool::Eraser, _) | (Tool::Brush, Ink::Tile(Tile::Air)) => erase(&cells, file),
            (_, Ink::Tile(tile)) => {
                // Only the brush paints under a body, where a solid tile is an error.
                let bodies = if self.kit.tool == Tool::Brush || tile.is_open() {
                    Vec::new()
                } else {
                    file.body_cells()
                };
                cells
                    .into_iter()
                    .filter(|cell| !bodies.contains(cell))
                    .for_each(|cell| file.paint(cell, tile, self.kit.material));
            }
            (_, Ink::Snake(index)) => draw_snake(index, &cells, file),
            (_, Ink::Block(index)) => {
                cells.into_iter().for_each(|cell| grow_block(index, cell, file));
            }
        }
    }
}

/// The cells from one to another, each next to the one before.
fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let (dx, dy) = (i64::from(to.x) - i64::from(from.x), i64::from(to.y) - i64::from(from.y));
    std::iter::successors(Some(from), move |&at| {
        let (done_x, done_y) = (i64::from(at.x.abs_diff(from.x)), i64::from(at.y.abs_diff(from.y)));
        let across = (2 * done_x + 1) * dy.abs() < (2 * done_y + 1) * dx.abs();
        let next = if across {
            at.shifted(dx.signum() as i16, 0)
        } else {
            at.shifted(0, dy.signum() as i16)
        };
        (at != to).then_some(next)
    })
}

/// The cells that look like `start`, and are joined to it by others that do.
fn region(start: Cell, file: &PuzzleFile) -> Vec<Cell> {
    let material = file.materials();
    let look = |cell| (file.tile(cell), material(cell));
    let (mut found, mut waiting) = (BTreeSet::new(), vec![start]);
    while let Some(cell) = waiting.pop() {
        if file.symbol(cell).is_some() && look(cell) == look(start) && found.insert(cell) {
            waiting.extend(Direction::ALL.map(|way| cell.toward(way)));
        }
    }
    found.into_iter().collect()
}

/// A tile that a body covers is spared. A snake loses all from there to its tail.
fn erase(cells: &[Cell], file: &mut PuzzleFile) {
    let (covered, mut snakes) = (file.body_cells(), file.all_snakes());
    if cells.iter().any(|cell| covered.contains(cell)) {
        for snake in &mut snakes {
            snake.truncate(snake.iter().take_while(|cell| !cells.contains(cell)).count());
        }
        file.set_snakes(snakes);
        file.blocks.iter_mut().for_each(|block| block.retain(|cell| !cells.contains(cell)));
        file.blocks.retain(|block| !block.is_empty());
    }
    cells
        .iter()
        .filter(|cell| !covered.contains(cell))
        .for_each(|&cell| file.paint(cell, Tile::Air, Material::Wall));
}

/// Dragging back along the snake shortens it again.
fn draw_snake(index: usize, cells: &[Cell], file: &mut PuzzleFile) {
    let mut snakes = file.all_snakes();
    snakes.resize(snakes.len().max(index + 1), Vec::new());
    let (old, taken) = (std::mem::take(&mut snakes[index]), file.body_cells());
    let is_free = |cell| {
        file.tile(cell).is_some_and(Tile::is_open)
            && (old.contains(&cell) || !taken.contains(&cell))
    };
    let snake = &mut snakes[index];
    for &cell in cells {
        let joins = snake.last().is_none_or(|tail| tail.direction_to(cell).is_some());
        match snake.iter().position(|&drawn| drawn == cell) {
            Some(earlier) => snake.truncate(earlier + 1),
            None if joins && is_free(cell) => snake.push(cell),
            None => {}
        }
    }
    if let (0, Some(facing), [head, neck, ..]) = (index, &mut file.facing, snake.as_slice()) {
        *facing = neck.direction_to(*head).unwrap_or(*facing);
    }
    if !snake.is_empty() {
        file.set_snakes(snakes);
    }
}

fn grow_block(index: usize, cell: Cell, file: &mut PuzzleFile) {
    if file.tile(cell).is_some_and(Tile::is_open) && !file.body_cells().contains(&cell) {
        match file.blocks.get_mut(index) {
            Some(block) => block.push(cell),
            None => file.blocks.push(vec![cell]),
        }
    }
}
