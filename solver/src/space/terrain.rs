//! The board as one flat array of flags, with a border so that no step needs a range check.

use std::ops::{Index, IndexMut};

use gullet_engine::puzzle::{Board, Cell, Direction, MAX_SIDE, Tile};

/// A bit for each kind of tile.
pub(super) type Tiles = u8;

pub(super) const TILE_BITS: u32 = 7;
/// Walls, and the top and sides of the grid.
pub(super) const WALL: Tiles = 1;
pub(super) const FRUIT: Tiles = 1 << 1;
pub(super) const SPIKES: Tiles = 1 << 2;
/// Water, and the void under the grid.
pub(super) const WATER_OR_VOID: Tiles = 1 << 3;
pub(super) const EXIT: Tiles = 1 << 4;
pub(super) const PORTAL: [Tiles; 2] = [1 << 5, 1 << 6];
/// Tiles that no body can ever cover.
const NO_ROOM: Tiles = WALL | SPIKES | WATER_OR_VOID;

/// `portal` says which of the pair this is, if it is a portal.
fn tile_flags(tile: Tile, portal: usize) -> Tiles {
    match tile {
        Tile::Air => 0,
        Tile::Wall => WALL,
        Tile::Fruit => FRUIT,
        Tile::Spikes => SPIKES,
        Tile::Water => WATER_OR_VOID,
        Tile::Exit => EXIT,
        Tile::Portal => PORTAL[portal],
        // Searching it as air would give false proofs. A test tries every one of `Tile::ALL`.
    }
}

/// A cell's index in a [`Plane`], or the difference of two.
pub(super) type Spot = i32;

/// The step to the cell below. Columns lie whole in memory, so a fall's cells can be read at once.
pub(super) const DOWN: Spot = 1;
/// How many cells of a column are read at once.
pub(super) const COLUMN_READ: usize = 8;

const PLANE_CELLS: usize = (MAX_SIDE + 2).pow(2).next_power_of_two();

/// A value for every spot. Indexes wrap round, which spares the bounds check.
#[derive(Clone)]
pub(super) struct Plane<T>(Box<[T; PLANE_CELLS + COLUMN_READ]>);

impl<T: Copy> Plane<T> {
    pub fn filled(value: T) -> Self {
        Self(Box::new([value; PLANE_CELLS + COLUMN_READ]))
    }

    /// The values of the first `count` spots.
    pub fn first(&self, count: usize) -> &[T] {
        &self.0[..count]
    }

    pub fn first_mut(&mut self, count: usize) -> &mut [T] {
        &mut self.0[..count]
    }

    /// The values at a spot and below it.
    #[inline(always)]
    pub fn column_from(&self, spot: Spot) -> [T; COLUMN_READ] {
        std::array::from_fn(|below| self.0[spot as usize % PLANE_CELLS + below])
    }
}

impl<T> Index<Spot> for Plane<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, spot: Spot) -> &T {
        &self.0[spot as usize % PLANE_CELLS]
    }
}

impl<T> IndexMut<Spot> for Plane<T> {
    #[inline(always)]
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.0[spot as usize % PLANE_CELLS]
    }
}

#[derive(Clone)]
pub(super) struct Terrain {
    /// The tiles at the start, with no bodies.
    pub flags: Plane<Tiles>,
    /// The step to the cell on the right: a column, with the border above it and the void below.
    right: Spot,
    /// The step for each of `Direction::ALL`.
    pub steps: [Spot; 4],
    pub fruit: Vec<Spot>,
    pub portals: [Cell; 2],
    width: i16,
}

impl Terrain {
    /// `flags` must be all `WALL`.
    pub fn new(board: &Board, flags: Plane<Tiles>) -> Self {
        let right = Spot::from(board.height()) + 2;
        let step = |(dx, dy)| Spot::from(dx) * right + Spot::from(dy) * DOWN;
        let mut terrain = Self {
            flags,
            right,
            steps: Direction::ALL.map(Direction::offset).map(step),
            fruit: Vec::new(),
            portals: board.portals().unwrap_or([Cell::new(0, 0); 2]),
            width: board.width(),
        };
        let void = (0..board.width()).map(|x| (Cell::new(x, board.height()), Tile::Water));
        for (cell, tile) in board.tiles().chain(void) {
            let spot = terrain.spot(cell);
            terrain.flags[spot] = tile_flags(tile, usize::from(cell == terrain.portals[1]));
        }
        terrain.fruit = board.fruit().iter().map(|&cell| terrain.spot(cell)).collect();
        terrain
    }

    /// How many spots the board and its border take, from the start of a plane.
    pub fn spot_count(&self) -> usize {
        (self.width as usize + 2) * self.right as usize
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        (Spot::from(cell.x) + 1) * self.right + Spot::from(cell.y) + 1
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        Cell::new((spot / self.right - 1) as i16, (spot % self.right - 1) as i16)
    }

    /// Every spot that a body could cover, once the fruit is gone.
    pub fn room(&self) -> impl Iterator<Item = Spot> {
        let columns = self.right..(Spot::from(self.width) + 1) * self.right;
        columns.filter(|&spot| self.flags[spot] & NO_ROOM == 0)
    }

    /// Where a cell at `spot` lands when its body enters portal `entry`, if that is in the grid.
    pub fn through_portal(&self, spot: Spot, entry: usize) -> Option<Spot> {
        let (from, to) = (self.portals[entry], self.portals[1 - entry]);
        let cell = self.cell(spot).shifted(to.x - from.x, to.y - from.y);
        let inside =
            (0..self.width).contains(&cell.x) && (0..self.right - 2).contains(&cell.y.into());
        inside.then(|| self.spot(cell))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tile_has_flags_that_leave_room_where_keys_expect_it() {
        for &tile in Tile::ALL {
            let flags = tile_flags(tile, 0);
            assert_eq!(flags == 0, tile == Tile::Air, "{tile:?}");
            assert_eq!(flags & NO_ROOM == 0, tile.is_open() || tile == Tile::Fruit, "{tile:?}");
        }
    }
}
