//! Finds a shortest solution, by whichever search suits the space's size.

use super::compact::CompactSearch;
use super::layered::Search;
use super::{Found, Heuristic, Space};
use crate::budget::{Limit, Meter};

/// Up to this many positions, a hash set that fits the cache beats sorted lists.
const MOST_HASHED: u64 = 8_000;

pub(crate) fn search<S: Space>(
    space: &mut S,
    heuristic: &mut impl Heuristic<S::Key>,
    meter: &mut Meter,
) -> Result<Found<()>, Limit> {
    if let Some(found) = search_if_small(space, heuristic, meter)? {
        return Ok(found);
    }
    let (mut search, depth) = (CompactSearch::new(space, heuristic), meter.depth);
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

/// `None` if the space is larger, and the budget allows for that.
pub(crate) fn search_if_small<S: Space>(
    space: &mut S,
    heuristic: &mut impl Heuristic<S::Key>,
    meter: &mut Meter,
) -> Result<Option<Found<()>>, Limit> {
    let most = if meter.is_side_by_side() { u64::MAX } else { MOST_HASHED };
    let mut small = meter.for_next_search().with_states(most);
    let found = Search::default().run(space, heuristic, &mut small);
    meter.count(small.states() as usize);
    meter.depth = small.depth;
    match found {
        Err(Limit::States) if small.states() <= meter.max_states() as u64 => Ok(None),
        found => found.map(Some),
    }
}
