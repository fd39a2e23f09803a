//! A level's fields as a designer thinks of them. They may have any fault, uneven rows included.

use gullet_engine::puzzle::{Cell, MAX_SIDE, Material, PuzzleFile, Rules, Tile};

pub trait Grid {
    /// Columns and rows.
    fn size(&self) -> [usize; 2];
    fn contains(&self, cell: Cell) -> bool;
    fn symbol(&self, cell: Cell) -> Option<char>;
    fn tile(&self, cell: Cell) -> Option<Tile>;
    fn set_tile(&mut self, cell: Cell, tile: Tile);
    fn material(&self, cell: Cell) -> Material;
    fn is_snakebird(&self) -> bool;
    /// The snakes, from whichever field holds them.
    fn all_snakes(&self) -> Vec<Vec<Cell>>;
    fn set_snakes(&mut self, snakes: Vec<Vec<Cell>>);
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

    fn tile(&self, cell: Cell) -> Option<Tile> {
        Tile::from_symbol(self.symbol(cell)?)
    }

    /// Painting past the end of a short row fills it up to there with air.
    fn set_tile(&mut self, cell: Cell, tile: Tile) {
        if !self.contains(cell) || self.tile(cell) == Some(tile) {
            return;
        }
        let row = &mut self.grid[cell.y as usize];
        let mut symbols: Vec<char> = row.chars().collect();
        symbols.resize(symbols.len().max(cell.x as usize + 1), Tile::Air.symbol());
        symbols[cell.x as usize] = tile.symbol();
        *row = symbols.into_iter().collect();
        if tile != Tile::Wall {
            self.cell_materials.retain(|key, _| Self::material_cell(key) != Some(cell));
        }
    }

    fn material(&self, cell: Cell) -> Material {
        self.cell_materials.get(&format!("{},{}", cell.x, cell.y)).copied().unwrap_or_default()
    }

    fn is_snakebird(&self) -> bool {
        self.rules == Some(Rules::Snakebird)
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
}
