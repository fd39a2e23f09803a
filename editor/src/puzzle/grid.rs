//! A level's fields as a designer thinks of them. They may have any fault, uneven rows included.

use std::collections::HashMap;

use gullet_engine::puzzle::{Cell, Design, MAX_SIDE, Material, PuzzleFile, Rules, Tile, TileTable};

pub trait Grid {
    /// Columns and rows.
    fn size(&self) -> [usize; 2];
    fn contains(&self, cell: Cell) -> bool;
    fn symbol(&self, cell: Cell) -> Option<char>;
    /// Gives each cell's material, however its key is spelled. It reads all the keys, so keep it for many cells.
    fn materials(&self) -> impl Fn(Cell) -> Material + use<Self>;
    /// The material is only for a wall. Outside the grid, nothing happens.
    fn paint(&mut self, cell: Cell, tile: Tile, material: Material);
    /// Under the Snakebird rules, or the Snakefall rules, which have the same pieces.
    fn is_snakebird(&self) -> bool;
    /// Whether the tile at a cell is one that a body may start on.
    fn allows_start(&self, cell: Cell) -> bool;
    /// The snakes, from whichever field holds them.
    fn all_snakes(&self) -> Vec<Vec<Cell>>;
    fn set_snakes(&mut self, snakes: Vec<Vec<Cell>>);
    fn body_cells(&self) -> Vec<Cell>;
    fn bodies_mut(&mut self) -> impl Iterator<Item = &mut Vec<Cell>>;
    /// The cells that requirements and waypoints name, and the pinned ones.
    fn locked_cells_mut(&mut self) -> impl Iterator<Item = &mut Cell>;
}

pub fn material_key(cell: Cell) -> String {
    format!("{},{}", cell.x, cell.y)
}

/// A design with nothing left in it goes from the file.
pub fn edit_design(file: &mut PuzzleFile, change: impl FnOnce(&mut Design)) {
    change(file.design.get_or_insert_default());
    file.design.take_if(|design| *design == Design::default());
}

impl Grid for PuzzleFile {
    fn size(&self) -> [usize; 2] {
        let widest = self.grid.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        [widest, self.grid.len()].map(|side| side.min(2 * MAX_SIDE))
    }

    fn contains(&self, cell: Cell) -> bool {
        let [columns, rows] = self.size();
        (cell.x as usize) < columns && (cell.y as usize) < rows
    }

    fn symbol(&self, cell: Cell) -> Option<char> {
        self.grid.get(cell.y as usize)?.chars().nth(cell.x as usize)
    }

    fn materials(&self) -> impl Fn(Cell) -> Material + use<> {
        let entries = self.cell_materials.iter();
        let by_cell: HashMap<Cell, Material> = entries
            .filter_map(|(key, &material)| Some((Self::material_cell(key)?, material)))
            .collect();
        move |cell| by_cell.get(&cell).copied().unwrap_or_default()
    }

    fn paint(&mut self, cell: Cell, tile: Tile, material: Material) {
        if self.symbol(cell).is_none() && !self.contains(cell) {
            return;
        }
        self.set_tile(cell, tile);
        let held =
            || self.cell_materials.iter().find(|(key, _)| Self::material_cell(key) == Some(cell));
        if TileTable::plain()[tile].is_ground
            && material != held().map_or(Material::Wall, |(_, &held)| held)
        {
            self.cell_materials.retain(|key, _| Self::material_cell(key) != Some(cell));
            self.cell_materials
                .extend((material != Material::Wall).then(|| (material_key(cell), material)));
        }
    }

    fn is_snakebird(&self) -> bool {
        self.rules.unwrap_or_default() != Rules::Classic
    }

    fn allows_start(&self, cell: Cell) -> bool {
        self.tile_at(cell).is_some_and(|tile| self.table()[tile].allows_start())
    }

    fn all_snakes(&self) -> Vec<Vec<Cell>> {
        self.snake.iter().chain(&self.snakes).cloned().collect()
    }

    fn set_snakes(&mut self, mut snakes: Vec<Vec<Cell>>) {
        snakes.retain(|cells| !cells.is_empty());
        let keeps_list = !self.snakes.is_empty() && self.is_snakebird();
        self.snake = if snakes.len() > 1 || keeps_list { None } else { snakes.pop() };
        self.snakes = snakes;
    }

    fn body_cells(&self) -> Vec<Cell> {
        self.snake.iter().chain(&self.snakes).chain(&self.blocks).flatten().copied().collect()
    }

    fn bodies_mut(&mut self) -> impl Iterator<Item = &mut Vec<Cell>> {
        self.snake.iter_mut().chain(&mut self.snakes).chain(&mut self.blocks)
    }

    fn locked_cells_mut(&mut self) -> impl Iterator<Item = &mut Cell> {
        self.design.iter_mut().flat_map(|Design { require, pinned, waypoints, .. }| {
            let waypoints = waypoints.iter_mut().flat_map(|it| it.cells_mut());
            require.iter_mut().flat_map(|it| it.cells_mut()).chain(pinned).chain(waypoints)
        })
    }
}
