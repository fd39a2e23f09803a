//! Finds a shortest solution: in hash sets while those are quicker, and from there on in sorted lists.

use super::compact::CompactSearch;
use super::layered::{self, FirstSearch, Unfinished};
use super::{Found, Heuristic, Space};
use crate::budget::{Limit, Meter};

/// Up to this many bytes of keys, hash sets fit the cache and beat sorted lists.
const MOST_HASHED_BYTES: u64 = 2_400_000;
/// For each byte of its keys, a search in hash sets may need about this many in all.
const BYTES_PER_KEY_BYTE: u64 = 64;

pub(crate) fn search<S: Space>(
    space: &mut S,
    heuristic: &mut impl Heuristic<S::Key>,
    meter: &mut Meter,
) -> Result<Found<()>, Limit> {
    let unfinished = match start(space, heuristic, meter)? {
        FirstSearch::Ended(found) => return Ok(found),
        FirstSearch::Stopped(unfinished) => unfinished,
    };
    meter.may_go_on()?;
    heuristic.prepare_for_a_large_search(meter);
    let (mut search, depth) =
        (CompactSearch::new(space, heuristic, unfinished, meter)?, meter.depth);
    loop {
        let found = search.step(meter);
        meter.depth = depth.max(search.depth());
        let may_go_on = meter.tick(search.positions());
        match found? {
            Some(found) => return Ok(found),
            None => may_go_on?,
        }
    }
}

/// The search in hash sets, which settles most levels.
pub(crate) fn start<S: Space>(
    space: &mut S,
    heuristic: &mut impl Heuristic<S::Key>,
    meter: &mut Meter,
) -> Result<FirstSearch<S::Key>, Limit> {
    let bytes = MOST_HASHED_BYTES.min(meter.bytes_left() / BYTES_PER_KEY_BYTE);
    let most = if meter.is_side_by_side() { u64::MAX } else { bytes / size_of::<S::Key>() as u64 };
    let mut small = meter.for_next_search().with_states(most);
    let found = layered::start(space, heuristic, &mut small);
    meter.count(small.states() as usize);
    meter.depth = small.depth;
    match found {
        Err(Limit::Memory) if !meter.is_side_by_side() => {
            Ok(FirstSearch::Stopped(Unfinished::at_the_start(space, heuristic)))
        }
        found => found,
    }
}
