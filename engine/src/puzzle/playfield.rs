//! A position laid out on a grid, so that the rules can look any cell up at once.

use super::{Board, Body, BodyKind, Cell, Condition, Position, State, Status, Tile};

/// Some bodies, by their places among all bodies, snakes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BodySet(u128);

impl BodySet {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// Whether it has no body.
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// Its bodies, the lowest first.
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let lowest = (!self.is_empty()).then(|| self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(lowest)
        })
    }

    /// Whether it has a body.
    #[inline]
    pub fn contains(self, body: usize) -> bool {
        self.0 >> (body % 128) & 1 == 1
    }

    pub(super) fn insert(&mut self, body: usize) {
        self.0 |= 1 << (body % 128);
    }

    pub(super) fn remove(&mut self, body: usize) {
        self.0 &= !(1 << (body % 128));
    }

    pub(super) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// What a cell holds now.
#[derive(Clone, Copy)]
pub(super) struct Square {
    /// The number of its tile's row in the table.
    pub row: u8,
    body: u8,
}

impl Square {
    const NO_BODY: u8 = u8::MAX;

    pub fn body(self) -> Option<usize> {
        (self.body != Self::NO_BODY).then_some(self.body.into())
    }
}

/// A position that moves are played on. It can take its last move back, so a search keeps one playfield
/// and tries every move on it. Others call [`step`](super::step).
#[derive(Clone)]
pub struct Playfield {
    pub(super) state: State,
    /// Row by row, with a border of one cell so that no step or fall needs a range check.
    squares: Vec<Square>,
    stride: isize,
    /// What the last move has changed, and how that was before.
    moved: BodySet,
    old_bodies: Vec<Vec<Cell>>,
    old_tiles: Vec<(usize, Tile)>,
    pub(super) jumped: BodySet,
    pub(super) scratch: Scratch,
}

/// Lists that the rules fill during a move. They are kept only to spare allocations.
#[derive(Clone, Default)]
pub(super) struct Scratch {
    /// What lay on each pair of portals before the latest step, push or drop.
    pub on_portals: Vec<[Option<usize>; 2]>,
    /// The cells that "have been covered", for `whenLeft` and `whenSteppedOff`.
    pub covered: Vec<Cell>,
    /// The cells that are about to change.
    pub changing: Vec<Cell>,
}

impl Playfield {
    /// Lays a position out.
    pub fn new(board: &Board, state: State) -> Self {
        let (table, stride) = (board.table(), board.width() as isize + 2);
        let outside = Square { row: table.number_of_outside(), body: Square::NO_BODY };
        let mut field = Self {
            squares: vec![outside; stride as usize * (board.height() as usize + 2)],
            stride,
            moved: BodySet::NONE,
            old_bodies: vec![Vec::new(); state.bodies.len()],
            old_tiles: Vec::new(),
            jumped: BodySet::NONE,
            scratch: Scratch::default(),
            state,
        };
        let changed = board.changing_cells().iter().copied().zip(&field.state.tiles);
        for (cell, tile) in board.tiles().chain(changed.map(|(cell, &tile)| (cell, tile))) {
            field.squares[index(stride, cell)].row = table.number(tile);
        }
        (0..field.state.bodies.len()).for_each(|body| field.draw(body));
        field
    }

    /// The position.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Puts a body, counted with the snakes first, on these cells. With none, it is gone.
    pub fn set_body(&mut self, body: usize, cells: impl IntoIterator<Item = Cell>) {
        self.erase(body);
        self.state.bodies[body].clear();
        self.state.bodies[body].extend(cells);
        self.draw(body);
    }

    /// Puts a tile in one of the board's changing cells.
    pub fn set_tile(&mut self, board: &Board, changing_index: usize, tile: Tile) {
        self.state.tiles[changing_index] = tile;
        let cell = board.changing_cells()[changing_index];
        self.squares[index(self.stride, cell)].row = board.table().number(tile);
    }

    /// The bodies that the last move has moved or removed.
    pub fn moved_bodies(&self) -> BodySet {
        self.moved
    }

    /// The places among the board's changing cells of those that it has changed.
    pub fn changed_tiles(&self) -> impl Iterator<Item = usize> {
        self.old_tiles.iter().map(|&(index, _)| index)
    }

    /// Whether it has taken such a body through a portal.
    pub fn has_jumped(&self, kind: BodyKind) -> bool {
        self.jumped.iter().any(|body| self.kind(body) == kind)
    }

    /// Takes the last move back, if it was not refused.
    pub fn undo(&mut self, board: &Board) {
        for body in std::mem::take(&mut self.moved).iter() {
            self.erase(body);
            std::mem::swap(&mut self.state.bodies[body], &mut self.old_bodies[body]);
            self.draw(body);
        }
        while let Some((index, tile)) = self.old_tiles.pop() {
            self.set_tile(board, index, tile);
        }
        self.state.status = Status::Playing;
    }

    pub(super) fn begin_move(&mut self) {
        (self.moved, self.jumped) = (BodySet::NONE, BodySet::NONE);
        self.old_tiles.clear();
    }

    /// The cell must be in the grid or next to it.
    pub(super) fn square(&self, cell: Cell) -> Square {
        self.squares[index(self.stride, cell)]
    }

    pub(super) fn cells(&self, body: usize) -> &[Cell] {
        &self.state.bodies[body]
    }

    pub(super) fn kind(&self, body: usize) -> BodyKind {
        self.state.body(body).kind()
    }

    /// The bodies of a set, as events name them.
    pub(super) fn named(&self, bodies: BodySet) -> Vec<Body> {
        bodies.iter().map(|body| self.state.body(body)).collect()
    }

    /// Changes a body's cells, as part of a move.
    pub(super) fn move_body(&mut self, body: usize, change: impl FnOnce(&mut Vec<Cell>)) {
        if !self.moved.contains(body) {
            self.moved.insert(body);
            self.old_bodies[body].clone_from(&self.state.bodies[body]);
        }
        self.erase(body);
        change(&mut self.state.bodies[body]);
        self.draw(body);
    }

    pub(super) fn shift_body(&mut self, body: usize, offset: (i16, i16)) {
        self.move_body(body, |cells| cells.iter_mut().for_each(|it| *it = beside(*it, offset)));
    }

    /// Turns the tile at a cell into what it becomes, as part of a move.
    pub(super) fn change_tile(&mut self, board: &Board, cell: Cell) {
        let Some(index) = board.changing_index(cell) else { return };
        let old = self.state.tiles[index];
        self.old_tiles.push((index, old));
        self.set_tile(board, index, board.table()[old].becomes().unwrap_or(old));
    }

    /// Bodies that move together are redrawn one by one, so another may already have taken a cell.
    fn erase(&mut self, body: usize) {
        for &cell in &self.state.bodies[body] {
            let square = &mut self.squares[index(self.stride, cell)];
            square.body = if square.body == body as u8 { Square::NO_BODY } else { square.body };
        }
    }

    fn draw(&mut self, body: usize) {
        for &cell in &self.state.bodies[body] {
            self.squares[index(self.stride, cell)].body = body as u8;
        }
    }
}

fn index(stride: isize, cell: Cell) -> usize {
    ((cell.y as isize + 1) * stride + cell.x as isize + 1) as usize
}

/// As [`Cell::shifted`], for cells of the grid, where nothing can overflow.
pub(super) fn beside(cell: Cell, (dx, dy): (i16, i16)) -> Cell {
    Cell::new(cell.x + dx, cell.y + dy)
}

impl Position for (&Board, &Playfield) {
    fn board(&self) -> &Board {
        self.0
    }

    fn snakes(&self) -> impl Iterator<Item = impl Iterator<Item = Cell> + Clone> {
        self.1.state.snakes().iter().map(|snake| snake.iter().copied())
    }

    fn blocks(&self) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        self.1.state.blocks().iter().map(|block| block.iter().copied())
    }

    fn tile(&self, cell: Cell) -> Option<Tile> {
        self.0.tile_in(&self.1.state, cell)
    }

    /// The rules ask this after every step and drop, so it reads the squares directly.
    fn meets(&self, Condition { tile, is }: Condition) -> bool {
        let row = self.0.table().number(tile);
        let passes =
            |&cell: &Cell| self.1.square(cell).row != row || is.is_passed_under(self.cover(cell));
        self.0.tested_cells(tile).iter().all(passes)
    }

    fn cover(&self, cell: Cell) -> Option<BodyKind> {
        self.1.square(cell).body().map(|body| self.1.kind(body))
    }
}
