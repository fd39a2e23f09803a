//! Keeps the latest long searches, so that a tab and the project view never repeat each other's.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use gullet_engine::puzzle::Puzzle;
use gullet_solver::{Budget, Monitor, PuzzleSearch};

const MOST_SEARCHES: usize = 32;
/// A search of fewer positions is over within a few frames.
const LEAST_POSITIONS: u64 = 100_000;

static KEPT: Mutex<VecDeque<(Puzzle, Arc<PuzzleSearch>)>> = Mutex::new(VecDeque::new());

pub fn search(puzzle: &Puzzle, budget: &Budget, monitor: &Monitor) -> Arc<PuzzleSearch> {
    let (puzzle, kept) =
        (puzzle.without_look(), || KEPT.lock().unwrap_or_else(PoisonError::into_inner));
    if let Some((_, search)) = kept().iter().find(|(known, _)| *known == puzzle) {
        return Arc::clone(search);
    }
    let search = Arc::new(PuzzleSearch::new(&puzzle, budget, monitor));
    if search.outcome().states >= LEAST_POSITIONS && !monitor.is_cancelled() {
        let mut kept = kept();
        kept.push_front((puzzle, Arc::clone(&search)));
        kept.truncate(MOST_SEARCHES);
    }
    search
}
