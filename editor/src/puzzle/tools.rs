//! Turns the cells that a stroke passes over into edits. Tools know nothing but the level's fields.

use std::collections::BTreeSet;

use gullet_engine::puzzle::{Cell, Direction, Material, PuzzleFile, Tile};

use super::grid::{Grid, edit_design};
use super::selection::{self, Area};
use super::waypoint_tool;
use crate::command::{Paint, Tool};

pub const MATERIALS: [(Material, &str); 4] = [
    (Material::Wall, "Earth"),
    (Material::WallAlt, "Sandstone"),
    (Material::Stone, "Stone"),
    (Material::Metal, "Metal"),
];

/// The chosen tool, and what it draws with.
#[derive(Clone, Copy)]
pub struct DrawSettings {
    pub tool: Tool,
    pub paint: Paint,
    pub material: Material,
}

impl Default for DrawSettings {
    fn default() -> Self {
        Self { tool: Tool::Brush, paint: Paint::ground(), material: Material::Wall }
    }
}

impl DrawSettings {
    /// An undo may have taken away the body, the rules or the definition that the paint needs, or the
    /// waypoint on show.
    pub fn adapt_to(&mut self, file: &PuzzleFile) {
        let waypoints = file.design.as_ref().map_or(0, |design| design.waypoints.len());
        if matches!(self.tool, Tool::Waypoint(index) if index >= waypoints) {
            self.tool = Tool::Brush;
        }
        self.paint = match (self.paint, file.is_snakebird()) {
            (Paint::Snake(_), false) => Paint::Snake(0),
            (paint, false) if paint.needs_snakebird() => Paint::ground(),
            (Paint::Tile(tile), _) if file.table()[tile].tile != tile => Paint::ground(),
            (Paint::Snake(index), _) => Paint::Snake(index.min(file.all_snakes().len())),
            (Paint::Block(index), _) => Paint::Block(index.min(file.blocks.len())),
            (paint, _) => paint,
        };
    }

    /// Chooses a paint, and returns the tool to use it with.
    pub fn choose_paint(&mut self, paint: Paint) -> Tool {
        if self.paint.menu_entry() != paint {
            self.paint = paint;
        }
        match (self.tool, paint) {
            (Tool::Line | Tool::Rectangle | Tool::Fill, Paint::Tile(_)) | (Tool::WhatIf, _) => {
                self.tool
            }
            _ => Tool::Brush,
        }
    }

    pub fn next_material(&mut self) {
        let now =
            MATERIALS.iter().position(|&(material, _)| material == self.material).unwrap_or(0);
        (self.paint, self.material) = (Paint::ground(), MATERIALS[(now + 1) % MATERIALS.len()].0);
    }

    /// Takes what is at a cell as the paint.
    pub fn pick(&mut self, cell: Cell, file: &PuzzleFile) {
        let among = |bodies: &[Vec<Cell>]| bodies.iter().position(|body| body.contains(&cell));
        let body =
            among(&file.all_snakes()).map(Paint::Snake).or(among(&file.blocks).map(Paint::Block));
        self.paint = body.or(file.tile_at(cell).map(Paint::Tile)).unwrap_or(self.paint);
        if self.paint == Paint::ground() {
            self.material = file.materials()(cell);
        }
    }
}

/// One press, drag and release. It is applied anew, to the level as it was, whenever it changes.
pub struct Stroke {
    settings: DrawSettings,
    /// Each cell that the pointer has been in, next to the one before.
    trail: Vec<Cell>,
    /// The selection that it drags.
    carried: Option<Area>,
}

impl Stroke {
    pub fn begin(settings: DrawSettings, cell: Cell, selection: Option<Area>) -> Self {
        let carried = selection.filter(|area| settings.tool == Tool::Select && area.contains(cell));
        Self { settings, trail: vec![cell], carried }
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
            None => {
                Area::between(from, to).within(file).filter(|_| self.settings.tool == Tool::Select)
            }
        }
    }

    pub fn apply(&self, file: &mut PuzzleFile) {
        let [from, to] = self.ends();
        let cells: Vec<Cell> = match self.settings.tool {
            Tool::Brush | Tool::Eraser => self.trail.clone(),
            Tool::Pin => return pin(&self.trail, file),
            Tool::Waypoint(index) => return waypoint_tool::drag(index, &self.trail, file),
            Tool::Line => line(from, to).collect(),
            Tool::Rectangle => {
                Area::between(from, to).within(file).into_iter().flat_map(Area::cells).collect()
            }
            Tool::Fill => region(to, file),
            Tool::Select | Tool::Picker | Tool::Require(_) | Tool::WhatIf => {
                if let (Some(from), Some(to)) = (self.carried, self.selection(file)) {
                    selection::move_area(file, from, to);
                }
                return;
            }
        };
        match (self.settings.tool, self.settings.paint) {
            (Tool::Eraser, _) | (Tool::Brush, Paint::Tile(Tile::AIR)) => erase(&cells, file),
            (_, Paint::Tile(tile)) => {
                // Only the brush paints under a body, where a solid tile is an error.
                let bodies =
                    if self.settings.tool == Tool::Brush || file.table()[tile].allows_start() {
                        Vec::new()
                    } else {
                        file.body_cells()
                    };
                cells
                    .into_iter()
                    .filter(|cell| !bodies.contains(cell))
                    .for_each(|cell| file.paint(cell, tile, self.settings.material));
            }
            (_, Paint::Snake(index)) => draw_snake(index, &cells, file),
            (_, Paint::Block(index)) => {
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
    let look = |cell| (file.tile_at(cell), material(cell));
    let (mut found, mut waiting) = (BTreeSet::new(), vec![start]);
    while let Some(cell) = waiting.pop() {
        if file.symbol(cell).is_some() && look(cell) == look(start) && found.insert(cell) {
            waiting.extend(Direction::ALL.map(|way| cell.toward(way)));
        }
    }
    found.into_iter().collect()
}

/// A stroke that starts on a pin takes pins off.
fn pin(cells: &[Cell], file: &mut PuzzleFile) {
    let inside: BTreeSet<Cell> =
        cells.iter().copied().filter(|&cell| file.contains(cell)).collect();
    edit_design(file, |design| {
        if design.pinned.contains(&cells[0]) {
            design.pinned.retain(|cell| !inside.contains(cell));
        } else {
            let new: Vec<Cell> =
                inside.into_iter().filter(|it| !design.pinned.contains(it)).collect();
            design.pinned.extend(new);
        }
    });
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
        .for_each(|&cell| file.paint(cell, Tile::AIR, Material::Wall));
}

/// Dragging back along the snake shortens it again.
fn draw_snake(index: usize, cells: &[Cell], file: &mut PuzzleFile) {
    let mut snakes = file.all_snakes();
    snakes.resize(snakes.len().max(index + 1), Vec::new());
    let (old, taken) = (std::mem::take(&mut snakes[index]), file.body_cells());
    let is_free = |cell| file.allows_start(cell) && (old.contains(&cell) || !taken.contains(&cell));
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
    if file.allows_start(cell) && !file.body_cells().contains(&cell) {
        match file.blocks.get_mut(index) {
            Some(block) => block.push(cell),
            None => file.blocks.push(vec![cell]),
        }
    }
}
