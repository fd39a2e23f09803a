//! The board as one flat array of flags, with a border so that no step needs a range check.

use std::ops::{Index, IndexMut};

use gullet_engine::puzzle::{
    BodyKind, Cell, Condition, Direction, MAX_SIDE, Puzzle, Test, TileRow, Way,
};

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

/// The flags of a cell that starts with this row's tile, but for a portal's. They say all that a built-in
/// tile does. Of a defined tile they say only what is true in every position.
fn tile_flags(puzzle: &Puzzle, row: &TileRow) -> Tiles {
    let table = puzzle.board().table();
    let is_shut = |row: &TileRow| {
        let rules = &row.definition;
        Way::ALL.iter().all(|&way| rules.always_stops(way))
            && rules.air_while.is_none_or(|it| constant(puzzle, it) == Some(false))
            && rules.air_unless.is_none_or(|it| constant(puzzle, it) == Some(true))
    };
    if row.is_exit {
        EXIT
    } else if row.is_food() {
        FRUIT
    } else if !is_shut(row) || !table.stages(row.tile).iter().all(|&it| is_shut(&table[it])) {
        0
    } else {
        match BodyKind::ALL.map(|kind| row.kills(kind)) {
            [true, true] => WATER_OR_VOID,
            [true, false] => SPIKES,
            [false, _] => WALL,
        }
    }
}

/// The value of a condition, if it is plain without a search that no move can change it. A door that is
/// thus known to stay shut is a wall to the lower bound.
fn constant(puzzle: &Puzzle, Condition { tile, is }: Condition) -> Option<bool> {
    let (board, cells) = (puzzle.board(), puzzle.board().tested_cells(tile));
    let never_passes = |&cell: &Cell| {
        let is_walled_in = Direction::ALL.iter().all(|&way| !board.has_room(cell.toward(way)))
            && board.portals().is_empty()
            && puzzle.start().body_at(cell).is_none();
        let has_no_cover = is == Test::Block && puzzle.start().blocks().is_empty();
        board.changing_index(cell).is_none()
            && (is == Test::Gone || has_no_cover || is_walled_in || !board.has_room(cell))
    };
    if cells.is_empty() { Some(true) } else { cells.iter().any(never_passes).then_some(false) }
}

/// Each cell with its flags, row by row.
fn cell_flags(puzzle: &Puzzle) -> impl Iterator<Item = (Cell, Tiles)> {
    let mut by_symbol = [0; 128];
    for row in puzzle.board().table().rows() {
        by_symbol[row.tile.symbol() as usize] = tile_flags(puzzle, row);
    }
    puzzle.board().tiles().map(move |(cell, tile)| (cell, by_symbol[tile.symbol() as usize]))
}

/// How many cells a body could ever cover.
pub(super) fn room_count(puzzle: &Puzzle) -> usize {
    cell_flags(puzzle).filter(|(_, flags)| flags & NO_ROOM == 0).count()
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
    pub portals: Vec<[Cell; 2]>,
    width: i16,
}

impl Terrain {
    /// `flags` must be all `WALL`.
    pub fn new(puzzle: &Puzzle, flags: Plane<Tiles>) -> Self {
        let board = puzzle.board();
        let right = Spot::from(board.height()) + 2;
        let step = |(dx, dy)| Spot::from(dx) * right + Spot::from(dy) * DOWN;
        let mut terrain = Self {
            flags,
            right,
            steps: Direction::ALL.map(Direction::offset).map(step),
            fruit: Vec::new(),
            portals: board.portals().to_vec(),
            width: board.width(),
        };
        let void = (0..board.width()).map(|x| (Cell::new(x, board.height()), WATER_OR_VOID));
        let portals = board.portals().iter().flat_map(|&pair| pair.into_iter().zip(PORTAL));
        for (cell, flags) in cell_flags(puzzle).chain(void).chain(portals) {
            let spot = terrain.spot(cell);
            terrain.flags[spot] = flags;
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

    /// Every spot that a body could cover, once any tiles have changed.
    pub fn room(&self) -> impl Iterator<Item = Spot> {
        let columns = self.right..(Spot::from(self.width) + 1) * self.right;
        columns.filter(|&spot| self.has_room(spot))
    }

    /// The cell of each rank. The rank 0 is for a body that is gone.
    pub fn cells_by_rank(&self) -> Vec<Cell> {
        std::iter::once(0).chain(self.room()).map(|spot| self.cell(spot)).collect()
    }

    pub fn has_room(&self, spot: Spot) -> bool {
        self.flags[spot] & NO_ROOM == 0
    }

    /// Where a cell at `spot` lands when its body enters end `entry` of a pair of portals, if that is in the grid.
    pub fn through_portal(&self, spot: Spot, pair: usize, entry: usize) -> Option<Spot> {
        let (from, to) = (self.portals[pair][entry], self.portals[pair][1 - entry]);
        let cell = self.cell(spot).shifted(to.x - from.x, to.y - from.y);
        let inside =
            (0..self.width).contains(&cell.x) && (0..self.right - 2).contains(&cell.y.into());
        inside.then(|| self.spot(cell))
    }
}
