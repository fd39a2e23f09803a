//! What each change of one tile would do to a puzzle.

use gullet_engine::puzzle::{Cell, Puzzle, PuzzleFile, Tile};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Algorithm, Outcome, Verdict, solve_within};
use crate::budget::{Budget, Limit, Meter, Monitor};

/// A change of one tile, and what a search made of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Edit {
    /// Where the change is.
    pub cell: Cell,
    /// What is put there.
    pub tile: Tile,
    /// The result of an exact search of the changed level.
    pub outcome: Outcome,
}

impl Edit {
    /// The tiles that are tried in each other's places.
    pub const TILES: [Tile; 4] = [Tile::Air, Tile::Wall, Tile::Spikes, Tile::Fruit];
}

/// Tries each of `tiles` on every cell that holds another of [`Edit::TILES`] and no body, leaving out
/// edits that make the level invalid. `found` is given each as it is settled, the quick ones first.
///
/// All share the budget's time, and each has the rest of the budget to itself. Once the time has run
/// out, all that are left are undecided, whether they are valid or not.
pub fn suggest(
    file: &PuzzleFile,
    tiles: &[Tile],
    budget: &Budget,
    monitor: &Monitor,
    mut found: impl FnMut(Edit),
) {
    /// Edits for each thread between two reports.
    const BATCH: usize = 16;
    let Some(puzzle) = file.puzzle() else { return };
    let meter = Meter::new(budget, monitor);
    let attempt = |&(cell, tile): &(Cell, Tile), meter: Meter| {
        let outcome = match meter.may_go_on() {
            Ok(()) => {
                let mut changed = file.clone();
                changed.set_tile(cell, tile);
                solve_within(&changed.puzzle()?, Algorithm::Bfs, meter)
            }
            Err(limit) => Outcome::not_searched(limit),
        };
        Some(Edit { cell, tile, outcome })
    };
    let mut large = Vec::new();
    for batch in candidates(&puzzle, tiles).chunks(BATCH * rayon::current_num_threads()) {
        let small = batch.par_iter().filter_map(|edit| attempt(edit, meter.side_by_side()));
        for edit in small.collect::<Vec<_>>() {
            match edit.outcome.verdict {
                Verdict::Undecided(Limit::States | Limit::Memory) => {
                    large.push((edit.cell, edit.tile));
                }
                _ => found(edit),
            }
        }
    }
    large.iter().filter_map(|edit| attempt(edit, meter.for_next_search())).for_each(found);
}

fn candidates(puzzle: &Puzzle, tiles: &[Tile]) -> Vec<(Cell, Tile)> {
    let is_free = |&(cell, held): &(Cell, Tile)| {
        Edit::TILES.contains(&held) && puzzle.start().body_at(cell).is_none()
    };
    let others = |(cell, held): (Cell, Tile)| {
        tiles.iter().filter(move |&&tile| tile != held).map(move |&tile| (cell, tile))
    };
    puzzle.board().tiles().filter(is_free).flat_map(others).collect()
}
