//! What each change of one tile would do to a puzzle.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

use gullet_engine::puzzle::{Cell, Puzzle, PuzzleFile, Tile};
use serde::{Deserialize, Serialize};

use super::{Algorithm, Outcome, Searcher, Verdict, solve_within};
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
    let Some(puzzle) = file.puzzle() else { return };
    let (meter, edits) = (Meter::new(budget, monitor), candidates(&puzzle, tiles));
    let attempt = |&(cell, tile): &(Cell, Tile), solve: &mut dyn FnMut(&Puzzle) -> Outcome| {
        let outcome = match meter.may_go_on() {
            Ok(()) => {
                // The file, unlike the puzzle, knows the cells that its requirements name.
                let mut changed = file.clone();
                changed.set_tile(cell, tile);
                solve(&changed.puzzle()?)
            }
            Err(limit) => Outcome::not_searched(limit),
        };
        Some(Edit { cell, tile, outcome })
    };
    let mut large = Vec::new();
    let small = |edit: &_, searcher: &mut Searcher| {
        attempt(edit, &mut |puzzle| searcher.solve(puzzle, meter.side_by_side()))
    };
    side_by_side(&edits, small, |edit| match edit {
        Some(Edit {
            cell,
            tile,
            outcome: Outcome { verdict: Verdict::Undecided(Limit::States | Limit::Memory), .. },
        }) => large.push((cell, tile)),
        Some(edit) => found(edit),
        None => {}
    });
    let alone = |edit| {
        attempt(edit, &mut |puzzle| solve_within(puzzle, Algorithm::Bfs, meter.for_next_search()))
    };
    large.iter().filter_map(alone).for_each(found);
}

/// Works through `items` with one searcher on each thread. The calling thread works too, and between
/// its items it reports the results that are ready, in order. So no thread waits for another.
fn side_by_side<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T, &mut Searcher) -> R + Sync,
    mut report: impl FnMut(R),
) {
    let (next, results) = (AtomicUsize::new(0), Mutex::new(BTreeMap::new()));
    let results = || results.lock().unwrap_or_else(PoisonError::into_inner);
    let work_until_none_left = |after_each: &mut dyn FnMut()| {
        let mut searcher = Searcher::default();
        while let index = next.fetch_add(1, Relaxed)
            && index < items.len()
        {
            let result = work(&items[index], &mut searcher);
            results().insert(index, result);
            after_each();
        }
    };
    let mut reported = 0;
    let mut report_ready = || {
        // In a closure, so that the lock is released before `report` is called.
        let take = |index| results().remove(&index);
        while let Some(result) = take(reported) {
            reported += 1;
            report(result);
        }
    };
    rayon::in_place_scope(|scope| {
        for _ in 1..rayon::current_num_threads() {
            scope.spawn(|_| work_until_none_left(&mut || ()));
        }
        work_until_none_left(&mut report_ready);
    });
    report_ready();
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
