//! The exact search of large spaces: A* in sorted, compressed lists, over all cores.
//!
//! A position's *rank* is its depth plus its [`Heuristic`]'s estimate. Positions wait in *buckets* of
//! one rank and one estimate, and the lowest rank goes first, so the first win is a shortest one.
//!
//! Equal positions have equal estimates. So a bucket is rid of repeats by one merge with the sorted
//! list of visited positions that have its estimate, and there is no hash table. Threads take ranges
//! of keys and share nothing, and the result does not depend on how many they are. Positions are also
//! expanded in sorted order, where each has most bodies in common with the one before.
//!
//! Only a position's depth is kept with it. The way back from a win is found by looking, among those
//! one move less deep, for one that leads there.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use super::layered::Unfinished;
use super::sorted_keys::{Depth, PageBuffers, SortedKeys};
use super::{Found, Heuristic, Key, Rank, Space, parallel};
use crate::budget::{EXPANSIONS_PER_CHECK, Limit, Meter};

/// A range with fewer keys than this is not worth another thread.
const LEAST_IN_RANGE: usize = 256;
const RANGES_PER_THREAD: usize = 4;
/// A rank's first round takes at most one of this many parts of its positions.
const FIRST_ROUND_PARTS: usize = 16;
const LEAST_PAGES_FOR_THREAD: usize = 64;

/// A bucket's rank and estimate.
type Place = (Rank, Rank);
type Visited<K> = SortedKeys<K, true>;
type Run<K> = SortedKeys<K, false>;

/// Positions that wait. Some are in more than one run, or have been visited.
struct Bucket<K> {
    runs: Vec<Run<K>>,
    len: usize,
}

pub(crate) struct CompactSearch<'a, S: Space, H> {
    heuristic: &'a H,
    waiting: BTreeMap<Place, Bucket<S::Key>>,
    /// By estimate.
    visited: Vec<Visited<S::Key>>,
    positions: usize,
    /// The rank that is being worked off, and the highest estimate that its first round takes.
    round: (Rank, Rank),
    /// Positions of this rank or more cannot be on a solution that is shorter than one that is known.
    pub known_length: Rank,
    threads: Vec<Mutex<Option<Box<Expander<S>>>>>,
    space: S,
}

/// What one thread works with.
struct Expander<S: Space> {
    space: S,
    keys: Vec<S::Key>,
    /// By how far their rank is above their parents'.
    children: Vec<Vec<S::Key>>,
    pages: PageBuffers<S::Key>,
    /// What the budget has been charged for these lists.
    charged: usize,
}

/// What came of one range of a bucket.
struct Expanded<K> {
    visited: Visited<K>,
    new: usize,
    winner: Option<K>,
    /// Each with its rise in rank and its length.
    runs: Vec<(Rank, usize, Run<K>)>,
}

impl<'a, S: Space, H: Heuristic<S::Key>> CompactSearch<'a, S, H> {
    /// Goes on from where a search in hash sets has stopped.
    pub fn new(
        space: &S,
        heuristic: &'a H,
        Unfinished { visited, waiting }: Unfinished<S::Key>,
        meter: &Meter,
    ) -> Result<Self, Limit> {
        let positions = visited.iter().map(|(_, keys)| keys.len()).sum();
        let by_place = |batches: Vec<(Rank, Vec<S::Key>)>| {
            // For each estimate, the keys of each rank.
            let mut lists: Vec<Vec<(Rank, Vec<S::Key>)>> = Vec::new();
            for (rank, keys) in batches {
                for key in keys {
                    let estimate = heuristic.estimate(key).unwrap_or(0) as usize;
                    lists.resize_with(lists.len().max(estimate + 1), Vec::new);
                    match lists[estimate].last_mut().filter(|it| it.0 == rank) {
                        Some((_, keys)) => keys.push(key),
                        None => lists[estimate].push((rank, vec![key])),
                    }
                }
            }
            for (_, keys) in lists.iter_mut().flatten() {
                keys.sort_unstable();
                keys.dedup();
            }
            lists
        };
        let mut lists = parallel::map([visited, waiting], by_place).into_iter();
        let (visited, waiting) =
            (lists.next().unwrap_or_default(), lists.next().unwrap_or_default());
        let visited = parallel::map((0..).zip(visited), |(estimate, ranks): (Rank, _)| {
            let (mut list, mut pages) = (Visited::default(), PageBuffers::default());
            for (rank, mut keys) in ranks {
                list.insert(&mut keys, (rank - estimate) as Depth, &mut pages);
            }
            list
        });
        meter.take(visited.iter().map(Visited::bytes).sum())?;
        let mut buckets = BTreeMap::new();
        for (estimate, ranks) in (0..).zip(waiting) {
            for (rank, keys) in ranks {
                let run = Run::new(&keys, &mut PageBuffers::default());
                meter.take(run.bytes())?;
                buckets.insert((rank, estimate), Bucket { runs: vec![run], len: keys.len() });
            }
        }
        Ok(Self {
            heuristic,
            waiting: buckets,
            visited,
            positions,
            round: (0, 0),
            known_length: Rank::MAX,
            threads: (0..rayon::current_num_threads()).map(|_| Mutex::new(None)).collect(),
            space: space.clone(),
        })
    }

    pub fn positions(&self) -> usize {
        self.positions
    }

    /// How many positions have been found and not yet visited. Many are counted more than once.
    pub fn waiting(&self) -> usize {
        self.waiting.values().map(|bucket| bucket.len).sum()
    }

    /// The most positions that the next step can visit.
    pub fn next_step(&self) -> usize {
        let lowest = self.waiting.keys().next().map(|it| it.0);
        let layer = self.waiting.iter().take_while(|(place, _)| Some(place.0) == lowest);
        layer.map(|(_, bucket)| bucket.len).max().unwrap_or(0)
    }

    /// No solution has this many moves or fewer.
    pub fn depth(&self) -> usize {
        self.round.0.saturating_sub(1) as usize
    }

    /// Works off one bucket. `Found::Nothing` means that no solution is shorter than `known_length`.
    pub fn step(&mut self, meter: &Meter) -> Result<Option<Found<()>>, Limit> {
        let Some(((rank, estimate), bucket)) = self.next_bucket() else {
            return Ok(Some(Found::Nothing(())));
        };
        let depth = Depth::try_from(rank - estimate).map_err(|_| Limit::States)?;
        self.visited.resize_with(self.visited.len().max(estimate as usize + 1), Visited::default);
        let mut visited = std::mem::take(&mut self.visited[estimate as usize]);
        let (lows, mut pages) = (bucket.range_starts(self.threads.len()), PageBuffers::default());
        let old_bytes = visited.bytes();
        let mut parts: Vec<_> =
            lows[1..].iter().rev().map(|&low| visited.split_off(low, &mut pages)).collect();
        parts.push(visited);
        parts.reverse();

        let work = |(index, part): (usize, Visited<S::Key>)| {
            meter.may_go_on()?;
            self.my_expander(|expander| {
                expander.read(&bucket, lows[index], lows.get(index + 1).copied());
                expander.expand(
                    part,
                    (depth, estimate),
                    self.known_length - rank,
                    self.heuristic,
                    meter,
                )
            })
        };
        let ranges = parallel::try_map(parts.into_iter().enumerate(), work)?;

        let (mut parts, mut winner) = (Vec::new(), None);
        for range in ranges {
            parts.push(range.visited);
            (self.positions, winner) = (self.positions + range.new, winner.or(range.winner));
            for (rise, len, run) in range.runs {
                let place = (rank + rise, estimate + rise - 1);
                let bucket =
                    self.waiting.entry(place).or_insert(Bucket { runs: Vec::new(), len: 0 });
                bucket.len += len;
                bucket.runs.push(run);
            }
        }
        self.visited[estimate as usize] = Visited::join(parts);
        meter.give_back(old_bytes + bucket.runs.iter().map(Run::bytes).sum::<usize>());
        meter.take(self.visited[estimate as usize].bytes())?;
        let solution = winner.map(|winner| self.line_to(winner, depth));
        Ok(solution.map(|line| Found::Solution(self.space.choices(&line))))
    }

    /// A bucket's children of the same rank have the next lower estimate, so a rank is worked off from
    /// its highest estimate down. But the few positions with the lowest estimates get a round of their
    /// own first, since one of them may win and spare the rest.
    fn next_bucket(&mut self) -> Option<(Place, Bucket<S::Key>)> {
        let lowest = self.waiting.keys().next().map_or(self.known_length, |&(rank, _)| rank);
        if lowest >= self.known_length {
            return None;
        }
        let layer = || self.waiting.range((lowest, 0)..(lowest + 1, 0));
        if lowest > self.round.0 {
            let mut room = layer().map(|(_, bucket)| bucket.len).sum::<usize>() / FIRST_ROUND_PARTS;
            let first = layer().take_while(|(_, bucket)| {
                room.checked_sub(bucket.len).map(|left| room = left).is_some()
            });
            self.round = (lowest, first.last().map_or(0, |(place, _)| place.1));
        }
        let (&place, _) = self.waiting.range(..=self.round).next_back().or_else(|| {
            self.round.1 = 0;
            layer().next_back()
        })?;
        self.waiting.remove_entry(&place)
    }

    fn line_to(&self, winner: S::Key, depth: Depth) -> Vec<S::Key> {
        let mut line = vec![winner];
        for depth in (0..depth).rev() {
            let parent = self.parent(line[line.len() - 1], depth);
            line.push(parent.expect("every visited position but the start has a visited parent"));
        }
        line.reverse();
        line
    }

    /// The first parent in the lists' order. A move lowers the estimate by one at most.
    fn parent(&self, child: S::Key, depth: Depth) -> Option<S::Key> {
        let highest = (self.heuristic.estimate(child)? as usize + 1).min(self.visited.len() - 1);
        self.visited[..=highest].iter().rev().find_map(|list| {
            let in_page = |page| {
                let mut candidates =
                    list.at_depth(page, depth).filter(|&key| self.space.may_lead_to(key, child));
                candidates.find(|&key| {
                    let mut leads_there = false;
                    self.my_expander(|it| {
                        it.space.expand(key, |_, next| leads_there |= next == child)
                    });
                    leads_there
                })
            };
            let has_parent = |page| in_page(page).is_some();
            in_page(parallel::find_first(list.pages(), LEAST_PAGES_FOR_THREAD, &has_parent)?)
        })
    }

    fn my_expander<R>(&self, work: impl FnOnce(&mut Expander<S>) -> R) -> R {
        let mine = &self.threads[rayon::current_thread_index().unwrap_or(0) % self.threads.len()];
        let mut mine = mine.lock().unwrap_or_else(PoisonError::into_inner);
        work(mine.get_or_insert_with(|| Box::new(Expander::new(self.space.clone()))))
    }
}

impl<K: Key> Bucket<K> {
    /// Cuts it into ranges of about equal size. There are more in a huge one, to spare memory.
    fn range_starts(&self, threads: usize) -> Vec<K> {
        let wanted = (threads * RANGES_PER_THREAD).max(self.len.isqrt() / 32);
        let ranges = wanted.min(self.len / LEAST_IN_RANGE);
        let mut starts = vec![K::zeroed()];
        if ranges > 1 {
            let mut samples: Vec<K> = self.runs.iter().flat_map(Run::samples).collect();
            samples.sort_unstable();
            starts.extend((1..ranges).map(|range| samples[samples.len() * range / ranges]));
            starts.dedup();
        }
        starts
    }
}

impl<S: Space> Expander<S> {
    fn new(space: S) -> Self {
        Self {
            space,
            keys: Vec::new(),
            children: Vec::new(),
            pages: PageBuffers::default(),
            charged: 0,
        }
    }

    fn read(&mut self, bucket: &Bucket<S::Key>, low: S::Key, high: Option<S::Key>) {
        self.keys.clear();
        bucket.runs.iter().for_each(|run| run.read_range(low, high, &mut self.keys));
        // The stable sort merges runs that are already sorted.
        self.keys.sort();
        self.keys.dedup();
    }

    /// Visits the keys that have been read, and keeps their children that rise by less than `room`.
    fn expand(
        &mut self,
        mut visited: Visited<S::Key>,
        (depth, estimate): (Depth, Rank),
        room: Rank,
        heuristic: &impl Heuristic<S::Key>,
        meter: &Meter,
    ) -> Result<Expanded<S::Key>, Limit> {
        let needed = self.keys.capacity() * size_of::<S::Key>() * (2 + self.space.branching() / 2);
        meter.take(needed.saturating_sub(self.charged))?;
        self.charged = self.charged.max(needed);

        self.keys.retain(|&key| !heuristic.rules_out(key));
        visited.insert(&mut self.keys, depth, &mut self.pages);
        let Self { space, keys, children, pages, .. } = self;
        let mut winner = None;
        for (step, &key) in keys.iter().enumerate() {
            meter.may_take_step(step, EXPANSIONS_PER_CHECK)?;
            let wins = space.expand(key, |_, child| {
                let Some(after) = heuristic.estimate_inline(child) else { return };
                let rise = (1 + after - estimate) as usize;
                if rise >= children.len() {
                    children.resize_with(rise + 1, Vec::new);
                }
                children[rise].push(child);
            });
            winner = winner.or((wins != 0).then_some(key));
        }
        let mut runs = Vec::new();
        for (rise, list) in (0..).zip(children) {
            if rise < room && !list.is_empty() {
                list.sort_unstable();
                list.dedup();
                let run = Run::new(list, pages);
                meter.take(run.bytes())?;
                runs.push((rise, list.len(), run));
            }
            list.clear();
        }
        Ok(Expanded { visited, new: keys.len(), winner, runs })
    }
}
