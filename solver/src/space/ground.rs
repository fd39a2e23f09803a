//! What is true of a board in every position: where there is room, and where a tile could hold a body up.

use gullet_engine::puzzle::{Board, BodyKind, Cell, Direction, TileRow};

use super::cell_set::CellSet;
use super::terrain::Terrain;

pub(super) struct Ground {
    pub room: CellSet,
    pub exits: CellSet,
    /// Where a tile could hold a body up, by whether any fruit is left and by kind of body.
    supported: [[CellSet; 2]; 2],
    /// Each end of each pair of portals, with the offset of a jump from it.
    pub portals: Vec<(Cell, (i16, i16))>,
}

impl Ground {
    pub fn new(board: &Board, terrain: &Terrain) -> Self {
        let (table, room) =
            (board.table(), CellSet::of(board, terrain.room().map(|it| terrain.cell(it))));
        let could_be = |property: &dyn Fn(&TileRow) -> bool| {
            let has_it =
                |row: &&TileRow| table.stages(row.tile).iter().any(|&it| property(&table[it]));
            CellSet::of(
                board,
                table.rows().iter().filter(has_it).flat_map(|it| board.find(it.tile)),
            )
        };
        let fruit = CellSet::of(board, board.fruit().iter().copied());
        let supported = |has_fruit: bool, kind| {
            let floors = could_be(&|row| row.holds_up(kind));
            let floors = if has_fruit { floors } else { floors - &fruit };
            (floors.shifted(Direction::Up.offset()) | &could_be(&|it| it.definition.holds)) & &room
        };
        let ends = board.portals().iter().flat_map(|&[a, b]| [(a, b), (b, a)]);
        Self {
            exits: CellSet::of(board, board.exits()),
            supported: [false, true].map(|fruit| BodyKind::ALL.map(|kind| supported(fruit, kind))),
            portals: ends.map(|(from, to)| (from, (to.x - from.x, to.y - from.y))).collect(),
            room,
        }
    }

    pub fn supported(&self, has_fruit: bool, kind: BodyKind) -> &CellSet {
        &self.supported[usize::from(has_fruit)][kind as usize]
    }

    /// Every cell that a snake could cover while it covers one of `cells`.
    pub fn within_a_snake_of(&self, cells: CellSet, length: usize) -> CellSet {
        (1..length).fold(cells & &self.room, |near, _| near.with_neighbours() & &self.room)
    }
}
