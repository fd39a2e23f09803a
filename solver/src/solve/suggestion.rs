//! What each change of one tile would do to a puzzle.

use gullet_engine::puzzle::{Cell, PuzzleFile, Tile};
use serde::{Deserialize, Serialize};

use super::{Outcome, Searcher, small_then_large};
use crate::budget::{Budget, Meter, Monitor};

/// A change of one tile, and what a search made of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    /// Where the change is.
    pub cell: Cell,
    /// What is put there.
    pub tile: Tile,
    /// The result of an exact search of the changed level.
    pub outcome: Outcome,
}

impl Edit {
    /// The tiles that are tried in each other's places: those of the classic rules and the level's own, but
    /// for exits and portals, of which the number matters.
    pub fn tiles(file: &PuzzleFile) -> Vec<Tile> {
        let table = file.table();
        let offered = table.rows().iter().filter(|row| row.is_classic || !row.tile.is_built_in());
        offered.filter(|row| !row.is_exit && !row.definition.portal).map(|row| row.tile).collect()
    }

    /// The edits that [`suggest`] tries.
    pub fn candidates(file: &PuzzleFile, tiles: &[Tile]) -> Vec<(Cell, Tile)> {
        let Some(puzzle) = file.puzzle() else { return Vec::new() };
        let swappable = Self::tiles(file);
        let is_free = |&(cell, held): &(Cell, Tile)| {
            swappable.contains(&held) && puzzle.start().body_at(cell).is_none()
        };
        let others = |(cell, held): (Cell, Tile)| {
            tiles.iter().filter(move |&&tile| tile != held).map(move |&tile| (cell, tile))
        };
        puzzle.board().tiles().filter(is_free).flat_map(others).collect()
    }
}

/// Tries each of `tiles` on every cell that holds another of [`Edit::tiles`] and no body, leaving out
/// edits that make the level invalid. `found` is given each as it is settled, the quick ones first.
///
/// All share the budget's time, and each has the rest of the budget to itself. Once the time has run
/// out, all that are left are undecided, whether they are valid or not.
pub fn suggest(
    file: &PuzzleFile,
    tiles: &[Tile],
    budget: &Budget,
    monitor: &Monitor,
    found: impl FnMut(Edit),
) {
    try_edits(file, &Edit::candidates(file, tiles), budget, monitor, found);
}

/// Does what [`suggest`] does, for some of its [candidates](Edit::candidates).
pub fn try_edits(
    file: &PuzzleFile,
    edits: &[(Cell, Tile)],
    budget: &Budget,
    monitor: &Monitor,
    found: impl FnMut(Edit),
) {
    let attempt = |&(cell, tile): &(Cell, Tile), searcher: &mut Searcher, meter: &Meter| {
        let outcome = match meter.may_go_on() {
            Ok(()) => {
                // The file, unlike the puzzle, knows the cells that its requirements name.
                let mut changed = file.clone();
                changed.set_tile(cell, tile);
                searcher.solve(&changed.puzzle()?, meter)
            }
            Err(limit) => Outcome::not_searched(limit),
        };
        Some(Edit { cell, tile, outcome })
    };
    let meter = Meter::new(budget, monitor);
    small_then_large(edits, &meter, attempt, |edit| edit.outcome.limit(), found);
}
