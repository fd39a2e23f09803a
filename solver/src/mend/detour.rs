//! Searches from the moves before a break for any later waypoint, or else for a win.

use rustc_hash::FxHashMap;

use super::waypoints::{Outline, Waypoints};
use crate::budget::{Limit, Meter};
use crate::search::best_first::{BestFirst, QUEUES, Ranking};
use crate::search::{Found, Heuristic, Rank, quick_log2};
use crate::space::{Codec, Distances, PackedPosition, PuzzleSpace};

/// One queue goes breadth first, and each of the others makes for the waypoint this far past the break.
const LEADS: [usize; QUEUES - 1] = [1, 6, 20];
/// What it costs a position that twice as many before it had their heads, and their blocks, in the same places.
const COST_OF_COMMON_HEADS: f32 = 3.0;
const COST_OF_COMMON_BLOCKS: f32 = 1.0;
/// The search looks at whether it has rejoined after this many positions.
const SLICE: usize = 512;

pub(super) struct Detour<const N: usize> {
    /// Its positions, from the first that the search was given.
    pub line: Vec<[u64; N]>,
    /// The waypoint that the last of them is. With none, that has a winning move.
    pub rejoins: Option<usize>,
}

/// `lead_in` is the line up to the break, any of whose positions the detour may leave from.
pub(super) fn search<const N: usize>(
    space: &PuzzleSpace<N>,
    distances: &Distances<N>,
    lead_in: &[[u64; N]],
    (waypoints, reached): (&Waypoints, usize),
    most_positions: usize,
    meter: &Meter,
) -> Result<Option<Detour<N>>, Limit> {
    let last = waypoints.after(reached).last();
    let ranking = Rejoining {
        codec: &space.codec,
        distances,
        waypoints,
        reached,
        targets: LEADS.map(|lead| waypoints.after(reached).nth(lead).or(last)),
        depths: lead_in.iter().map(|&key| (key, 0)).collect(),
        counts: FxHashMap::default(),
        outline: Outline::default(),
        rejoined: None,
    };
    let meter = meter.for_next_search();
    let mut search = BestFirst::from_key(space, lead_in[0], ranking, &meter)?;
    while search.positions() < most_positions {
        if search.positions() > meter.max_states() {
            return Err(Limit::States);
        }
        // The table of depths may be half empty, and is copied as it grows.
        meter.take(SLICE * 3 * (size_of::<[u64; N]>() + 8))?;
        let found = search.search_until(search.positions() + SLICE, &meter)?;
        match (search.ranking().rejoined, found) {
            (Some((key, waypoint)), _) => {
                return Ok(search
                    .line_to(key)
                    .map(|line| Detour { line, rejoins: Some(waypoint) }));
            }
            (_, Some(Found::Solution(line))) => return Ok(Some(Detour { line, rejoins: None })),
            (_, Some(Found::Nothing(()))) => break,
            (_, None) => {}
        }
    }
    Ok(None)
}

struct Rejoining<'a, const N: usize> {
    codec: &'a Codec<N>,
    distances: &'a Distances<N>,
    waypoints: &'a Waypoints,
    reached: usize,
    /// With no waypoint left, a queue makes for the exit.
    targets: [Option<&'a Outline>; QUEUES - 1],
    /// The moves from the lead-in to each position.
    depths: FxHashMap<[u64; N], Rank>,
    counts: FxHashMap<u64, u32>,
    outline: Outline,
    /// The first position that is a later waypoint.
    rejoined: Option<([u64; N], usize)>,
}

impl<const N: usize> Ranking<[u64; N]> for Rejoining<'_, N> {
    fn ranks(&mut self, parent: [u64; N], key: [u64; N]) -> Option<[Rank; QUEUES]> {
        let (to_win, depth) = (self.distances.estimate(key)?, self.depths[&parent] + 1);
        let depth = *self.depths.entry(key).or_insert(depth);
        if depth == 0 {
            return Some([0; QUEUES]);
        }
        self.waypoints.read(&PackedPosition { codec: self.codec, key }, &mut self.outline);
        let waypoint = self.waypoints.find(&self.outline).filter(|&it| it > self.reached);
        self.rejoined = self.rejoined.or(waypoint.map(|waypoint| (key, waypoint)));
        let mut doublings = |feature| {
            let count = self.counts.entry(feature).or_default();
            *count += 1;
            quick_log2(*count as f32)
        };
        let commonness = COST_OF_COMMON_HEADS * doublings(self.outline.heads())
            + COST_OF_COMMON_BLOCKS * doublings(self.outline.blocks());
        Some(std::array::from_fn(|queue| match queue.checked_sub(1).map(|it| self.targets[it]) {
            None => depth,
            Some(target) => {
                target.map_or(2 * to_win, |it| self.outline.distance(it)) + commonness as Rank
            }
        }))
    }
}
