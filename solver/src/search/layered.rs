//! Breadth-first search in layers over all cores, with exactly the result of a search on one.
//!
//! A layer holds the positions of one *rank*: the moves made, plus a [`Guide`]'s estimate of those
//! left. With a constant estimate that is plain breadth-first search. With a lower bound, the first
//! win is still a shortest one, and no position is visited whose rank is above that solution's
//! length. A guide that is not exact makes it a best-first search.
//!
//! Children wait in the frontier as *candidates*, repeats and all, until their layer's turn. Only
//! then are they compared with every earlier position, since moves cannot be reversed. So the first
//! time that a position is seen is at its lowest rank, and nothing but its key has to be stored.
//!
//! Seen keys are kept in hash sets, *shards*, that each own a share of the hashes. A layer is worked
//! off in batches, each cut into *chunks*, in three parallel steps with no locks:
//!
//! 1. Each chunk posts its candidates to their shards.
//! 2. Each shard inserts what was posted to it, chunk by chunk, and replies with what was new.
//! 3. Each chunk expands its new positions, and sorts their children by rank.
//!
//! Of two equal candidates the earlier always survives, so the order of positions, and with it the
//! solution, depends on neither the number of threads nor their timing. Memory is allocated for
//! whole runs of children, never for a position.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::chunk::{CHUNK, Chunk, Ticket};
use super::expander::Expander;
use super::frontier::{Frontier, Run, Tagged};
use super::key_set::KeySet;
use super::trail::Link;
use super::{Found, Guide, Rank, Trail};
use crate::budget::{Limit, Meter};
use crate::space::{Choice, Key, Space};

/// Chunks in a batch: few enough that their children stay in the cache, and budgets are seen often.
const CHUNKS: usize = (Ticket::MAX as usize + 1) / CHUNK;
const SHARDS_PER_THREAD: usize = 4;

/// Searches until the first win.
pub(crate) fn search<S: Space, G: Guide<S::Key>>(
    space: &S,
    guide: &mut G,
    meter: &mut Meter,
) -> Result<Found<Trail>, Limit> {
    let mut search = Search::new(space, meter)?;
    let start = Run {
        first_parent: 0,
        candidates: vec![Tagged { key: space.start(), tag: Link::default() }],
    };
    search.frontier.push(guide.estimate(space.start()).unwrap_or(0), start, meter)?;
    while let Some(rank) = search.frontier.lowest_rank() {
        if G::EXACT {
            meter.depth = rank.saturating_sub(1) as usize;
        }
        meter.tick(search.trail.positions())?;
        let used = search.fill_chunks(rank, meter);
        search.work_off(used, rank, guide, meter)?;
        if let Some(solution) = search.gather(used, guide, meter)? {
            meter.count(search.trail.positions());
            return Ok(Found::Solution(solution));
        }
    }
    meter.count(search.trail.positions());
    Ok(Found::Nothing(search.trail))
}

struct Search<'a, S: Space> {
    space: &'a S,
    batch_size: usize,
    frontier: Frontier<S::Key>,
    chunks: Vec<Chunk<S::Key>>,
    /// One for each thread, made when that first needs it.
    expanders: Vec<Mutex<Option<Expander<S>>>>,
    shards: Vec<Shard<S::Key>>,
    trail: Trail,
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
        let (frontier, trail) = (Frontier::new(), Trail::default());
        Ok(Self { space, batch_size, frontier, chunks: Vec::new(), expanders, shards, trail })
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

    fn work_off(
        &mut self,
        used: usize,
        rank: Rank,
        guide: &impl Guide<S::Key>,
        meter: &Meter,
    ) -> Result<(), Limit> {
        let (chunks, shards, spread) = (&mut self.chunks[..used], &mut self.shards, used > 1);
        for_each(chunks, spread, |index, chunk| {
            chunk.post(index);
            Ok(())
        })?;
        for_each(shards, spread, |index, shard| {
            shard.receive(chunks.iter().map(|chunk| &chunk.posts[index]), meter)
        })?;
        for_each(chunks, spread, |index, chunk| {
            chunk.keep(shards.iter().map(|shard| shard.reply(index)));
            let mine = &self.expanders[rayon::current_thread_index().unwrap_or(0)];
            let mut mine = mine.lock().unwrap_or_else(PoisonError::into_inner);
            let expander = mine.get_or_insert_with(|| Expander::new(self.space));
            chunk.win =
                expander.expand(&chunk.positions, rank, guide, &mut chunk.offspring, meter)?;
            Ok(())
        })
    }

    /// Numbers the batch's positions and queues their children, unless one has a winning move.
    fn gather(
        &mut self,
        used: usize,
        guide: &mut impl Guide<S::Key>,
        meter: &Meter,
    ) -> Result<Option<Vec<Choice>>, Limit> {
        for chunk in &mut self.chunks[..used] {
            let first = self.trail.positions();
            chunk.record(&mut self.trail, meter)?;
            guide.see(first, &chunk.positions);
            if let Some((winner, choice)) = chunk.win {
                return Ok(Some([self.trail.path_to(first + winner), vec![choice]].concat()));
            }
            for (rank, candidates) in chunk.offspring.drain(..) {
                self.frontier.push(rank, Run { first_parent: first, candidates }, meter)?;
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
    inbox: Vec<Tagged<K, Ticket>>,
    /// A bit for each ticket, set if its candidate is new.
    new: Vec<u64>,
}

impl<K: Key> Shard<K> {
    fn new(index: usize, count: usize) -> Self {
        Self { seen: KeySet::new(index as f64 / count as f64), inbox: Vec::new(), new: Vec::new() }
    }

    fn receive<'a>(
        &mut self,
        posts: impl ExactSizeIterator<Item = &'a Vec<Tagged<K, Ticket>>>,
        meter: &Meter,
    ) -> Result<(), Limit> {
        self.new.clear();
        self.new.resize(posts.len() * CHUNK / 64, 0);
        self.inbox.clear();
        posts.for_each(|post| self.inbox.extend_from_slice(post));
        self.seen.insert_all(&mut self.inbox, &mut self.new, meter)
    }

    fn reply(&self, chunk: usize) -> &[u64] {
        &self.new[chunk * CHUNK / 64..][..CHUNK / 64]
    }
}
