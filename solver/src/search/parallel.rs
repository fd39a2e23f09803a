//! Spreads a search's work over rayon's current pool.
//!
//! The searches are compiled once for each width of key. Rayon's iterators are large, so they are
//! used here through `dyn`, and compiled only once.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use crate::budget::Limit;

/// Each item is a job of its own. The results are in the items' order.
pub(crate) fn map<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    try_map(items, |item| Ok(work(item))).unwrap_or_default()
}

/// As [`map`], but each thread that is free takes the first job that is left.
pub(crate) fn map_in_order<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let next = AtomicUsize::new(0);
    run(items, |item| Ok(work(item)), &|_| next.fetch_add(1, Relaxed)).unwrap_or_default()
}

/// As [`map`], but no job starts after one has failed.
pub(crate) fn try_map<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> Result<R, Limit> + Sync,
) -> Result<Vec<R>, Limit> {
    run(items, work, &|index| index)
}

/// `pick` is given each number below that of the items, and must give each once.
fn run<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> Result<R, Limit> + Sync,
    pick: &(dyn Fn(usize) -> usize + Sync),
) -> Result<Vec<R>, Limit> {
    let jobs: Vec<_> = items.into_iter().map(|item| Mutex::new((Some(item), None))).collect();
    try_each(jobs.len(), &|index| {
        let (item, result) = &mut *jobs[pick(index)].lock().unwrap_or_else(PoisonError::into_inner);
        *result = item.take().map(&work).transpose()?;
        Ok(())
    })?;
    Ok(jobs.into_iter().filter_map(|job| job.into_inner().ok()?.1).collect())
}

fn try_each(count: usize, work: &(dyn Fn(usize) -> Result<(), Limit> + Sync)) -> Result<(), Limit> {
    (0..count).into_par_iter().with_max_len(1).try_for_each(work)
}

/// The first index below `count` that passes the test. A thread takes at least `least` of them.
pub(super) fn find_first(
    count: usize,
    least: usize,
    test: &(dyn Fn(usize) -> bool + Sync),
) -> Option<usize> {
    (0..count).into_par_iter().with_min_len(least).find_first(|&index| test(index))
}
