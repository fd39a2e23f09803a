//! Breadth-first search in layers over all cores, with exactly the result of a search on one.
//!
//! A layer holds the positions of one *rank*: the moves made, plus a [`Heuristic`]'s estimate of
//! those left. With a constant estimate that is plain breadth-first search. With a lower bound, the
//! first win is still a shortest one, and no position is visited whose rank is above that
//! solution's length.
//!
//! Children wait in the frontier as *candidates*, repeats and all, until their layer's turn. Only
//! then are they compared with every earlier position, since moves cannot be reversed. So the first
//! time that a position is seen is at its lowest rank, and nothing but its key has to be stored.
//!
//! Seen keys are kept in hash sets, *shards*, that each own a share of the hashes. A layer is
//! worked off in batches, each cut into *chunks*, in three parallel steps with no locks:
//!
//! 1. Each chunk splits its candidates by shard.
//! 2. Each shard inserts its candidates, chunk by chunk, and marks those that were new.
//! 3. Each chunk expands its new positions, and sorts their children by rank.
//!
//! Of two equal candidates the earlier always survives, so the order of positions, and with it the
//! solution, depends on neither the number of threads nor their timing. Memory is allocated for
//! whole runs of children, never for a position.

use std::sync::{Mutex, PoisonError};

use super::chunk::{CHUNK, CandidateNumber, Chunk, shard_of};
use super::expander::Expander;
use super::frontier::{CandidateRun, Frontier, Tagged};
use super::key_set::KeySet;
use super::tree::Link;
use super::{Choice, Found, Heuristic, Key, Rank, SearchTree, Space, parallel};
use crate::budget::{Limit, Meter};

/// Chunks in a batch: few enough that their children stay in the cache, and budgets are seen often.
const CHUNKS: usize = (CandidateNumber::MAX as usize + 1) / CHUNK;
const SHARDS_PER_THREAD: usize = 4;

/// Up to this many bytes of keys, the sets fit the cache, and buffers are worth keeping for the next
/// search. Clearing larger ones would slow down a tiny search that came next.
const SMALL_KEY_BYTES: usize = 128 << 10;

/// Searches until the first win.
pub(crate) fn search<S: Space>(
    space: &S,
    heuristic: &mut impl Heuristic<S::Key>,
    meter: &mut Meter,
) -> Result<Found<SearchTree>, Limit> {
    let mut search = Search::default();
    Ok(match search.run(&mut space.clone(), heuristic, meter)? {
        Found::Solution(choices) => Found::Solution(choices),
        Found::Nothing(()) => Found::Nothing(search.tree),
    })
}

/// What a search had when it reached its limit of positions, as lists of keys with their rank, the lowest first.
pub(crate) struct Unfinished<K> {
    pub visited: Vec<(Rank, Vec<K>)>,
    pub waiting: Vec<(Rank, Vec<K>)>,
}

impl<K: Key> Unfinished<K> {
    /// Of a search that has visited nothing.
    pub fn at_the_start(space: &impl Space<Key = K>, heuristic: &impl Heuristic<K>) -> Self {
        let start = heuristic.estimate(space.start()).map(|rank| (rank, vec![space.start()]));
        Self { visited: Vec::new(), waiting: start.into_iter().collect() }
    }
}

/// How a search ended, or else what another needs to go on from there.
pub(crate) enum FirstSearch<K> {
    Ended(Found<()>),
    Stopped(Unfinished<K>),
}

/// Searches until the first win, or until the meter's limit of positions.
pub(crate) fn start<S: Space>(
    space: &mut S,
    heuristic: &mut impl Heuristic<S::Key>,
    meter: &mut Meter,
) -> Result<FirstSearch<S::Key>, Limit> {
    let mut search = Search { visited: Some(Vec::new()), ..Search::default() };
    match search.run(space, heuristic, meter) {
        Err(Limit::States) => {
            let visited = search.visited.unwrap_or_default();
            Ok(FirstSearch::Stopped(Unfinished { visited, waiting: search.frontier.into_keys() }))
        }
        found => found.map(FirstSearch::Ended),
    }
}

/// The buffers of a search. They serve any number of searches in turn, of any spaces.
pub(crate) struct Search<K: Key> {
    /// Whether the last search ran to its end and was small.
    is_reusable: bool,
    batch_size: usize,
    frontier: Frontier<K>,
    chunks: Vec<Chunk<K>>,
    /// For batches that stay on the calling thread.
    expander: Expander<K>,
    shards: Vec<Shard<K>>,
    tree: SearchTree,
    /// Each chunk's new positions and their rank, if these are kept.
    visited: Option<Vec<(Rank, Vec<K>)>>,
}

/// What a thread needs to expand chunks. It is made when that thread first takes one.
type ThreadState<S> = Mutex<Option<Box<(S, Expander<<S as Space>::Key>)>>>;

impl<K: Key> Default for Search<K> {
    fn default() -> Self {
        Self {
            is_reusable: false,
            batch_size: 0,
            frontier: Frontier::new(),
            chunks: Vec::new(),
            expander: Expander::new(),
            shards: Vec::new(),
            tree: SearchTree::default(),
            visited: None,
        }
    }
}

impl<K: Key> Search<K> {
    /// Searches until the first win.
    pub fn run<S: Space<Key = K>, G: Heuristic<K>>(
        &mut self,
        space: &mut S,
        heuristic: &mut G,
        meter: &mut Meter,
    ) -> Result<Found<()>, Limit> {
        self.reset(space.branching(), meter)?;
        let threads: Vec<ThreadState<S>> =
            (0..rayon::current_num_threads()).map(|_| Mutex::new(None)).collect();
        let start = Tagged { key: space.start(), tag: Link::default() };
        let rank = heuristic.estimate(start.key).unwrap_or(0);
        self.frontier.push(
            rank,
            CandidateRun { first_parent: 0, candidates: vec![start] },
            meter,
        )?;
        let mut solution = None;
        while solution.is_none()
            && let Some(rank) = self.frontier.lowest_rank()
        {
            meter.depth = rank.saturating_sub(1) as usize;
            meter.tick(self.tree.positions())?;
            let used = self.fill_chunks(rank, meter);
            if self.is_small() && (used == 1 || meter.is_side_by_side()) {
                self.process_small_batch(used, rank, space, heuristic, meter)?;
            } else {
                self.process_batch(used, rank, (space, &threads), heuristic, meter)?;
            }
            solution = self.record_batch(used, rank, heuristic, meter)?;
        }
        meter.count(self.tree.positions());
        self.is_reusable = self.is_small();
        Ok(solution.map_or(Found::Nothing(()), Found::Solution))
    }

    fn is_small(&self) -> bool {
        self.tree.positions() * size_of::<K>() <= SMALL_KEY_BYTES
    }

    /// Empties the buffers, and charges those that are kept to the new search's budget.
    fn reset(&mut self, branching: usize, meter: &Meter) -> Result<(), Limit> {
        // A candidate and its children are each held twice, in lists that may be half empty.
        let candidate_bytes = (branching + 1) * (size_of::<K>() + 8) * 3;
        let affordable = meter.bytes_left() / 8 / candidate_bytes as u64;
        let batch_size = affordable.clamp(1, (CHUNK * CHUNKS) as u64) as usize;
        meter.take(batch_size * candidate_bytes)?;

        // Even one thread gains from several shards, which grow in turn, unless its search is small.
        let shards = match meter.is_side_by_side() {
            true => 1,
            false => (rayon::current_num_threads() * SHARDS_PER_THREAD).next_power_of_two().min(64),
        };
        let fits = (self.batch_size, self.shards.len()) == (batch_size, shards);
        if !(std::mem::take(&mut self.is_reusable) && fits && meter.take(self.clear()).is_ok()) {
            let shards = (0..shards).map(|index| Shard::new(index, shards)).collect();
            *self = Self { batch_size, shards, visited: self.visited.take(), ..Self::default() };
        }
        Ok(())
    }

    /// Returns the bytes that the sets and the tree still hold. The rest is charged with a batch.
    fn clear(&mut self) -> usize {
        self.frontier = Frontier::new();
        self.chunks.iter_mut().for_each(|chunk| chunk.children_by_rank.clear());
        self.tree.clear() + self.shards.iter_mut().map(|shard| shard.seen.clear()).sum::<usize>()
    }

    /// Deals out the next batch, and says how many chunks that took.
    fn fill_chunks(&mut self, rank: Rank, meter: &Meter) -> usize {
        let mut room = meter.states_left().saturating_add(1).min(self.batch_size as u64) as usize;
        let mut used = 0;
        while room > 0 && self.frontier.lowest_rank() == Some(rank) {
            if used == self.chunks.len() {
                self.chunks.push(Chunk::new(self.shards.len()));
            }
            room -= self.frontier.take(rank, room.min(CHUNK), &mut self.chunks[used].runs);
            used += 1;
        }
        used
    }

    /// The three steps cost more than they save while the sets fit the cache and one thread works.
    fn process_small_batch(
        &mut self,
        used: usize,
        rank: Rank,
        space: &mut impl Space<Key = K>,
        heuristic: &impl Heuristic<K>,
        meter: &Meter,
    ) -> Result<(), Limit> {
        let shards = self.shards.as_mut_slice();
        for chunk in &mut self.chunks[..used] {
            chunk.keep_if(|key| shards[shard_of(key, shards.len())].seen.insert_one(key, meter))?;
            self.expander.expand(space, chunk, rank, heuristic, meter)?;
        }
        Ok(())
    }

    fn process_batch<S: Space<Key = K>>(
        &mut self,
        used: usize,
        rank: Rank,
        (space, threads): (&S, &[ThreadState<S>]),
        heuristic: &impl Heuristic<K>,
        meter: &Meter,
    ) -> Result<(), Limit> {
        let (chunks, shards) = (&mut self.chunks[..used], &mut self.shards);
        let spread = used > 1 && !meter.is_side_by_side();
        for_each(chunks, spread, &|index, chunk| {
            chunk.split_by_shard(index);
            Ok(())
        })?;
        for_each(shards, spread, &|index, shard| {
            shard.insert(chunks.iter().map(|chunk| &chunk.by_shard[index]), meter)
        })?;
        for_each(chunks, spread, &|index, chunk| {
            chunk.keep_new(shards.iter().map(|shard| shard.new_in_chunk(index)));
            let mine = &threads[rayon::current_thread_index().unwrap_or(0)];
            let mut mine = mine.lock().unwrap_or_else(PoisonError::into_inner);
            let (space, expander) =
                &mut **mine.get_or_insert_with(|| Box::new((space.clone(), Expander::new())));
            expander.expand(space, chunk, rank, heuristic, meter)
        })
    }

    /// Numbers the batch's positions and queues their children, unless one has a winning move.
    fn record_batch(
        &mut self,
        used: usize,
        rank: Rank,
        heuristic: &mut impl Heuristic<K>,
        meter: &Meter,
    ) -> Result<Option<Vec<Choice>>, Limit> {
        for chunk in &mut self.chunks[..used] {
            let first = self.tree.positions();
            chunk.record(&mut self.tree, meter)?;
            heuristic.see(first, &chunk.positions);
            if let Some(visited) = &mut self.visited {
                // They are copied again when they are handed over.
                meter.take(3 * size_of_val(&chunk.positions[..]))?;
                visited.push((rank, chunk.positions.clone()));
            }
            if let Some((winner, choice)) = chunk.win {
                return Ok(Some([self.tree.path_to(first + winner), vec![choice]].concat()));
            }
            for (rank, candidates) in chunk.children_by_rank.drain(..) {
                self.frontier.push(
                    rank,
                    CandidateRun { first_parent: first, candidates },
                    meter,
                )?;
            }
        }
        Ok(None)
    }
}

/// Small levels never wake another thread.
fn for_each<T: Send>(
    items: &mut [T],
    spread: bool,
    work: &(dyn Fn(usize, &mut T) -> Result<(), Limit> + Sync),
) -> Result<(), Limit> {
    if spread {
        parallel::try_map(items.iter_mut().enumerate(), |(i, item)| work(i, item)).map(drop)
    } else {
        items.iter_mut().enumerate().try_for_each(|(i, item)| work(i, item))
    }
}

struct Shard<K: Copy> {
    seen: KeySet<K>,
    pending: Vec<Tagged<K, CandidateNumber>>,
    /// A bit for each candidate of the batch, set if it is new.
    new: Vec<u64>,
}

impl<K: Key> Shard<K> {
    fn new(index: usize, count: usize) -> Self {
        Self {
            seen: KeySet::new(index as f64 / count as f64),
            pending: Vec::new(),
            new: Vec::new(),
        }
    }

    fn insert<'a>(
        &mut self,
        by_shard: impl ExactSizeIterator<Item = &'a Vec<Tagged<K, CandidateNumber>>>,
        meter: &Meter,
    ) -> Result<(), Limit> {
        self.new.clear();
        self.new.resize(by_shard.len() * CHUNK / 64, 0);
        self.pending.clear();
        by_shard.for_each(|list| self.pending.extend_from_slice(list));
        self.seen.insert_all(&mut self.pending, &mut self.new, meter)
    }

    fn new_in_chunk(&self, chunk: usize) -> &[u64] {
        &self.new[chunk * CHUNK / 64..][..CHUNK / 64]
    }
}
