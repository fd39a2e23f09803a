//! Keeps the latest searches on the workers' side, since a `PuzzleSearch` cannot be sent in a reply.
//!
//! A change of name, look or locks is checked against the kept search, and a tab and the project view
//! never repeat each other's.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use gullet_engine::level::Reading;
use gullet_engine::puzzle::Puzzle;
use gullet_solver::{Budget, Monitor, Outcome, PuzzleSearch};

/// Of short searches, and again of long ones.
const MOST_SEARCHES: usize = 32;
/// A search of fewer positions is over within a few frames.
const LEAST_POSITIONS_OF_LONG: u64 = 100_000;

/// Each has the time that it was given. One that is asked for with more time goes on from where it stopped.
type Searches = VecDeque<(Puzzle, Option<Duration>, Arc<PuzzleSearch>)>;

/// The short searches and the long ones, each with the latest used first. Every stroke adds a short
/// one, which must not push a long one out. Short ones are kept since their locks may take long.
static KEPT: Mutex<[Searches; 2]> = Mutex::new([VecDeque::new(), VecDeque::new()]);

/// `None` unless the level is a valid puzzle. `watch` is told of a new search's progress.
pub fn search(
    level: &Reading,
    budget: &Budget,
    monitor: &Monitor,
    mut watch: impl FnMut(&Outcome),
) -> Option<Arc<PuzzleSearch>> {
    let puzzle = level.puzzle()?.without_look();
    let kept = || KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    let mut too_short = None;
    for searches in kept().iter_mut() {
        searches.retain(|(known, _, search)| *known != puzzle || search.suffices_for(level));
        match searches.iter().position(|(known, ..)| *known == puzzle) {
            Some(index) if searches[index].1 >= budget.time => {
                searches.make_contiguous()[..=index].rotate_right(1);
                return Some(Arc::clone(&searches[0].2));
            }
            Some(index) => too_short = searches.remove(index),
            None => {}
        }
    }
    // Only the latest search keeps the memory that it needs to go on.
    let others: Vec<_> = kept().iter().flatten().map(|it| Arc::clone(&it.2)).collect();
    others.iter().for_each(|search| search.free());
    let resumed = too_short.and_then(|(_, time, search)| {
        search.resume(level.puzzle()?, &budget.after(time?), monitor, &mut watch)
    });
    let search = Arc::new(resumed.or_else(|| PuzzleSearch::new(level, budget, monitor, watch))?);
    if !monitor.is_cancelled() {
        let is_long = search.outcome().states >= LEAST_POSITIONS_OF_LONG;
        let searches = &mut kept()[usize::from(is_long)];
        searches.push_front((puzzle, budget.time, Arc::clone(&search)));
        searches.truncate(MOST_SEARCHES);
    }
    Some(search)
}
