//! Where a block can ever get to from where it lies. One that has dropped into a pit, or has been pushed
//! into a corner, can no longer help anywhere else.

use gullet_engine::puzzle::{Cell, Direction};

use super::cell_set::CellSet;
use super::ground::Ground;

/// A block is placed by its *anchor*, and this is its cells as offsets from that.
#[derive(Clone, PartialEq)]
pub(super) struct Shape(pub Vec<(i16, i16)>);

impl Shape {
    /// A block's anchor, which is the top cell of its leftmost column, and its shape.
    pub fn of(cells: &[Cell]) -> (Cell, Self) {
        let mut cells = cells.to_vec();
        cells.sort();
        (cells[0], Self(cells.iter().map(|it| (it.x - cells[0].x, it.y - cells[0].y)).collect()))
    }

    /// The anchors at which it covers any of `cells`. Some may lie outside the grid.
    pub fn touching(&self, cells: &CellSet) -> CellSet {
        cells.spread(self.0.iter().map(|&(dx, dy)| (-dx, -dy)))
    }

    /// All that it covers at any of these anchors.
    pub fn covered(&self, anchors: &CellSet) -> CellSet {
        anchors.spread(self.0.iter().copied())
    }

    /// The anchors at which all of it has room.
    pub fn fitting(&self, room: &CellSet) -> CellSet {
        self.0.iter().fold(room.clone(), |all, &(dx, dy)| all & &room.shifted((-dx, -dy)))
    }
}

/// The ways in which a block of one shape could be moved, if every body were there to help.
pub(super) struct BlockMoves {
    /// Each offset, with the anchors that it could be moved from.
    moves: Vec<((i16, i16), CellSet)>,
    /// Where it could lie at rest.
    resting: CellSet,
}

impl BlockMoves {
    /// `resting` is where the block could lie, and `covered` where any body could be at rest.
    pub fn new(ground: &Ground, shape: &Shape, resting: CellSet, covered: &CellSet) -> Self {
        let fitting = shape.fitting(&ground.room);
        let push = |way: Direction| {
            let (dx, dy) = way.offset();
            let behind = shape.0.iter().map(|&(x, y)| (x - dx, y - dy));
            let behind = Shape(behind.filter(|it| !shape.0.contains(it)).collect());
            match way {
                Direction::Down => ((dx, dy), fitting.clone()),
                _ => ((dx, dy), behind.touching(covered) & &resting),
            }
        };
        let jump = |&(portal, offset)| (offset, shape.touching(&ground.room.only([portal])));
        let moves = Direction::ALL.map(push).into_iter().chain(ground.portals.iter().map(jump));
        let with_room = |((dx, dy), from): ((i16, i16), CellSet)| {
            ((dx, dy), from & &fitting & &fitting.shifted((-dx, -dy)))
        };
        Self { moves: moves.map(with_room).collect(), resting }
    }

    /// Splits the anchors into *regions*, in each of which any leads to any other. Gives each region, with
    /// every anchor that it leads to.
    pub fn regions(&self) -> impl Iterator<Item = (CellSet, CellSet)> {
        let mut left = self.resting.clone();
        std::iter::from_fn(move || {
            let first: Cell = left.cells().next()?;
            let start = left.only([first]);
            let onward = start.clone().closure(|found| self.after(found));
            let region = start.closure(|found| self.before(found) & &onward) & &self.resting;
            left = left.clone() - &region;
            Some((region, onward & &self.resting))
        })
    }

    /// The anchors that lead to one in no move, in at most one, and so on until there are no more.
    pub fn rings(&self, anchor: Cell) -> impl Iterator<Item = CellSet> {
        let wider = |ring: &CellSet| Some(self.before(ring)).filter(|wider| wider != ring);
        std::iter::successors(Some(self.resting.only([anchor])), wider)
    }

    fn after(&self, anchors: &CellSet) -> CellSet {
        let add =
            |all, (offset, from): &(_, CellSet)| all | &(from.clone() & anchors).shifted(*offset);
        self.moves.iter().fold(anchors.clone(), add)
    }

    fn before(&self, anchors: &CellSet) -> CellSet {
        let add = |all, &((dx, dy), ref from): &((i16, i16), CellSet)| {
            all | &(anchors.shifted((-dx, -dy)) & from)
        };
        self.moves.iter().fold(anchors.clone(), add)
    }
}
