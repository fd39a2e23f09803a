//! Breadth-first search in layers over all cores, with exactly the result of a search on one.
//!
//! A layer holds the positions of one *rank*: the moves made, plus a [`Heuristic`]'s estimate of
//! those left. With a constant estimate that is plain breadth-first search. With a lower bound, the
//! first win is still a shortest one, and no position is visited whose rank is above that
//! solution's length. A heuristic that is not exact makes it a best-first search.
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

use rayon::prelude::*;

use super::chunk::{CHUNK, CandidateNumber, Chunk};
use super::expander::Expander;
use super::frontier::{CandidateRun, Frontier, Tagged};
use super::key_set::KeySet;
use super::tree::Link;
use super::{Choice, Found, Heuristic, Key, Rank, SearchTree, Space};
use crate::budget::{Limit, Meter};

/// Chunks in a batch: few enough that their children stay in the cache, and budgets are seen often.
const CHUNKS: usize = (CandidateNumber::MAX as usize + 1) / CHUNK;
const SHARDS_PER_THREAD: usize = 4;

/// Searches until the first win.
pub(crate) fn search<S: Space, G: Heuristic<S::Key>>(
    space: &S,
    heuristic: &mut G,
    meter: &mut Meter,
) -> Result<Found<SearchTree>, Limit> {
    let mut search = Search::new(space, meter)?;
    let start = CandidateRun {
        first_parent: 0,
        candidates: vec![Tagged { key: space.start(), tag: Link::default() }],
    };
    search.frontier.push(heuristic.estimate(space.start()).unwrap_or(0), start, meter)?;
    while let Some(rank) = search.frontier.lowest_rank() {
        if G::EXACT {
            meter.depth = rank.saturating_sub(1) as usize;
        }
        meter.tick(search.tree.positions())?;
        let used = search.fill_chunks(rank, meter);
        search.process_batch(used, rank, heuristic, meter)?;
        if let Some(solution) = search.record_batch(used, heuristic, meter)? {
            meter.count(search.tree.positions());
            return Ok(Found::Solution(solution));
        }
    }
    meter.count(search.tree.positions());
    Ok(Found::Nothing(search.tree))
}

struct Search<'a, S: Space> {
    space: &'a S,
    batch_size: usize,
    frontier: Frontier<S::Key>,
    chunks: Vec<Chunk<S::Key>>,
    /// One for each thread, made when that first needs it.
    expanders: Vec<Mutex<Option<Expander<S>>>>,
    shards: Vec<Shard<S::Key>>,
    tree: SearchTree,
}

impl<'a, S: Space> Search<'a, S> {
    fn new(space: &'a S, meter: &Meter) -> Result<Self, Limit> {
        // A candidate and its children are each held twice, in lists that may be half empty.
        let candidate_bytes = (space.branching() + 1) * (size_of::<S::Key>() + 8) * 3;
        let affordable = meter.bytes_left() / 8 / candidate_bytes as u64;
        let batch_size = affordable.clamp(1, (CHUNK * CHUNKS) as u64) as usize;
        meter.take(batch_size * candidate_bytes)?;

        let count = (rayon::current_num_threads() * SHARDS_PER_THREAD).next_power_of_two().min(64);
        let shards = (0..count).map(|index| Shard::new(index, count)).collect();
        let expanders = (0..rayon::current_num_threads()).map(|_| Mutex::new(None)).collect();
        let (frontier, tree) = (Frontier::new(), SearchTree::default());
        Ok(Self { space, batch_size, frontier, chunks: Vec::new(), expanders, shards, tree })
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

    fn process_batch(
        &mut self,
        used: usize,
        rank: Rank,
        heuristic: &impl Heuristic<S::Key>,
        meter: &Meter,
    ) -> Result<(), Limit> {
        let (chunks, shards, spread) = (&mut self.chunks[..used], &mut self.shards, used > 1);
        for_each(chunks, spread, |index, chunk| {
            chunk.split_by_shard(index);
            Ok(())
        })?;
        for_each(shards, spread, |index, shard| {
            shard.insert(chunks.iter().map(|chunk| &chunk.by_shard[index]), meter)
        })?;
        for_each(chunks, spread, |index, chunk| {
            chunk.keep_new(shards.iter().map(|shard| shard.new_in_chunk(index)));
            let mine = &self.expanders[rayon::current_thread_index().unwrap_or(0)];
            let mut mine = mine.lock().unwrap_or_else(PoisonError::into_inner);
            let expander = mine.get_or_insert_with(|| Expander::new(self.space));
            chunk.win = expander.expand(
                &chunk.positions,
                rank,
                heuristic,
                &mut chunk.children_by_rank,
                meter,
            )?;
            Ok(())
        })
    }

    /// Numbers the batch's positions and queues their children, unless one has a winning move.
    fn record_batch(
        &mut self,
        used: usize,
        heuristic: &mut impl Heuristic<S::Key>,
        meter: &Meter,
    ) -> Result<Option<Vec<Choice>>, Limit> {
        for chunk in &mut self.chunks[..used] {
            let first = self.tree.positions();
            chunk.record(&mut self.tree, meter)?;
            heuristic.see(first, &chunk.positions);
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
    work: impl Fn(usize, &mut T) -> Result<(), Limit> + Sync,
) -> Result<(), Limit> {
    if spread {
        items.par_iter_mut().with_max_len(1).enumerate().try_for_each(|(i, item)| work(i, item))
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
