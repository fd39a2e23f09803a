//! Shares many small puzzles out among the threads.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

use super::Searcher;
use crate::budget::{Limit, Meter};

/// Works on all of `items` side by side, and then again, one at a time, on those whose searches were too
/// large for that. `limit` says what cut a result short, if anything did.
pub(crate) fn small_then_large<T: Sync, R: Send>(
    items: &[T],
    meter: &Meter,
    work: impl Fn(&T, &mut Searcher, &Meter) -> Option<R> + Sync,
    limit: impl Fn(&R) -> Option<Limit>,
    mut report: impl FnMut(R),
) {
    let (small, mut large) = (meter.side_by_side(), Vec::new());
    let attempt = |index, searcher: &mut Searcher| (index, work(&items[index], searcher, &small));
    side_by_side(items.len(), attempt, |(index, result)| match result {
        Some(result) if matches!(limit(&result), Some(Limit::States | Limit::Memory)) => {
            large.push(&items[index]);
        }
        result => result.into_iter().for_each(&mut report),
    });
    let mut searcher = Searcher::default();
    large.into_iter().filter_map(|item| work(item, &mut searcher, meter)).for_each(report);
}

/// Works on each number below `count`, with one searcher on each thread. The calling thread works too,
/// and between its items it reports the results that are ready, in order. So no thread waits for another.
pub(crate) fn side_by_side<R: Send>(
    count: usize,
    work: impl Fn(usize, &mut Searcher) -> R + Sync,
    mut report: impl FnMut(R),
) {
    let (next, results) = (AtomicUsize::new(0), Mutex::new(BTreeMap::new()));
    let results = || results.lock().unwrap_or_else(PoisonError::into_inner);
    let work_until_none_left = |after_each: &mut dyn FnMut()| {
        let mut searcher = Searcher::default();
        while let index = next.fetch_add(1, Relaxed)
            && index < count
        {
            let result = work(index, &mut searcher);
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
