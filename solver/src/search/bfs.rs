//! Breadth-first search over all cores, with exactly the result of a search on one.
//!
//! Moves cannot be reversed, so a new position must be compared with every earlier one. Those are
//! kept in hash sets, *shards*, that each own a share of the hashes. A layer is worked off in
//! batches, each cut into *chunks* of consecutive positions, in three parallel steps with no locks:
//!
//! 1. Each chunk expands its positions, and posts each child to its shard.
//! 2. Each shard inserts what was posted to it, chunk by chunk, and strikes out what it had.
//! 3. Each chunk collects its surviving children, in the order in which it made them.
//!
//! Of two equal children the earlier always survives, so the order of positions, and with it the
//! solution, depends on neither the number of threads nor their timing. Buffers are reused from
//! batch to batch: nothing is allocated for a position.

use bytemuck::Zeroable;
use rayon::prelude::*;

use super::key_set::KeySet;
use super::{Found, Trail};
use crate::budget::{Limit, Meter};
use crate::space::{Choice, Key, Space};

/// Positions in a chunk: enough to outweigh handing it to a thread.
const CHUNK: usize = 1024;
/// Chunks in a batch: few enough that their children stay in the cache, and budgets are seen often.
const CHUNKS: usize = 32;
const SHARDS_PER_THREAD: usize = 4;

/// Finds a shortest solution. `watch` is shown each layer, with the number of its first position.
pub(crate) fn search<S: Space>(
    space: &S,
    meter: &mut Meter,
    watch: &mut dyn FnMut(usize, &[S::Key]),
) -> Result<Found<Trail>, Limit> {
    let mut search = Search::new(space, meter)?;
    let mut layer = meter.filled(space.start(), 1)?;
    let mut next = Vec::new();
    meter.tick(1)?;
    while !layer.is_empty() {
        watch(search.trail.expanded(), &layer);
        let mut rest = layer.as_slice();
        while !rest.is_empty() {
            let affordable = (meter.states_left() / space.branching() as u64).max(1);
            let size = (rest.len().min(search.batch_size) as u64).min(affordable) as usize;
            let batch;
            (batch, rest) = rest.split_at(size);
            if let Some(solution) = search.work_off(batch, &mut next, meter)? {
                return Ok(Found::Solution(solution));
            }
            meter.tick(search.trail.discovered())?;
        }
        meter.depth += 1;
        std::mem::swap(&mut layer, &mut next);
        next.clear();
    }
    Ok(Found::Nothing(search.trail))
}

struct Search<'a, S: Space> {
    space: &'a S,
    batch_size: usize,
    chunks: Vec<Chunk<S>>,
    shards: Vec<Shard<S::Key>>,
    trail: Trail,
}

impl<'a, S: Space> Search<'a, S> {
    fn new(space: &'a S, meter: &Meter) -> Result<Self, Limit> {
        // A child is held three times over, in lists that may be half empty.
        let position_bytes = space.branching() * (3 * size_of::<S::Key>() + 3) * 2;
        let affordable = meter.bytes_left() / 8 / position_bytes as u64;
        let batch_size = affordable.clamp(1, (CHUNK * CHUNKS) as u64) as usize;
        meter.take(batch_size * position_bytes)?;

        let count = (rayon::current_num_threads() * SHARDS_PER_THREAD).next_power_of_two().min(64);
        let mut shards: Vec<Shard<S::Key>> = (0..count).map(|_| Shard::new()).collect();
        let start = space.start();
        shards[shard_of(start, count)].seen.keep_new(&mut [start], meter)?;
        Ok(Self { space, batch_size, chunks: Vec::new(), shards, trail: Trail::default() })
    }

    /// Adds the new children of `batch` to `next`, unless one of its positions has a winning move.
    fn work_off(
        &mut self,
        batch: &[S::Key],
        next: &mut Vec<S::Key>,
        meter: &Meter,
    ) -> Result<Option<Vec<Choice>>, Limit> {
        let used = batch.len().div_ceil(CHUNK);
        while self.chunks.len() < used {
            self.chunks.push(Chunk::new(self.space, self.shards.len()));
        }
        let (chunks, shards, spread) = (&mut self.chunks[..used], &mut self.shards, used > 1);

        for_each(chunks, spread, |index, chunk| {
            chunk.expand(&batch[index * CHUNK..batch.len().min((index + 1) * CHUNK)]);
            Ok(())
        })?;
        for (index, chunk) in chunks.iter().enumerate() {
            if let Some((parent, choice)) = chunk.win {
                let mut solution =
                    self.trail.path_to(self.trail.expanded() + index * CHUNK + parent);
                solution.push(choice);
                return Ok(Some(solution));
            }
        }
        for_each(shards, spread, |index, shard| {
            shard.receive(chunks.iter().map(|chunk| chunk.outboxes[index].as_slice()), meter)
        })?;
        for_each(chunks, spread, |index, chunk| {
            chunk.collect(shards.iter().map(|shard| &shard.inbox[shard.starts[index]..]));
            Ok(())
        })?;
        for chunk in chunks {
            meter.reserve(next, chunk.survivors.len())?;
            next.extend_from_slice(&chunk.survivors);
            self.trail.extend(&chunk.children, &chunk.choices, meter)?;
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

/// Uses bits of the hash that a `KeySet` does not. `shards` is a power of two.
#[inline(always)]
fn shard_of<K: Key>(key: K, shards: usize) -> usize {
    (key.mix() >> 16) as usize & (shards - 1)
}

struct Chunk<S: Space> {
    space: S,
    /// The first of its positions that has a winning move, and that move.
    win: Option<(usize, Choice)>,
    /// The children, by shard.
    outboxes: Vec<Vec<S::Key>>,
    /// The shard of each child.
    routes: Vec<u8>,
    /// The move to each child, and after `collect` to each survivor.
    choices: Vec<Choice>,
    /// How many children each position has, and after `collect` how many survived.
    children: Vec<u8>,
    survivors: Vec<S::Key>,
}

impl<S: Space> Chunk<S> {
    fn new(space: &S, shards: usize) -> Self {
        Self {
            space: space.clone(),
            win: None,
            outboxes: vec![Vec::new(); shards],
            routes: Vec::new(),
            choices: Vec::new(),
            children: Vec::new(),
            survivors: Vec::new(),
        }
    }

    fn expand(&mut self, positions: &[S::Key]) {
        self.outboxes.iter_mut().for_each(Vec::clear);
        self.routes.clear();
        self.choices.clear();
        self.children.clear();
        for (index, &key) in positions.iter().enumerate() {
            let before = self.routes.len();
            let wins = self.space.expand(key, |choice, child| {
                let shard = shard_of(child, self.outboxes.len());
                self.outboxes[shard].push(child);
                self.routes.push(shard as u8);
                self.choices.push(choice);
            });
            if wins != 0 {
                self.win = Some((index, wins.trailing_zeros() as Choice));
                return;
            }
            self.children.push((self.routes.len() - before) as u8);
        }
    }

    /// `replies` are this chunk's outboxes, as the shards have left them.
    fn collect<'k>(&mut self, replies: impl Iterator<Item = &'k [S::Key]>) {
        let mut replies: Vec<_> = replies.map(<[_]>::iter).collect();
        self.survivors.resize(self.routes.len(), Zeroable::zeroed());
        let (mut read, mut kept) = (0, 0);
        for children in &mut self.children {
            let kept_before = kept;
            for _ in 0..*children {
                let reply = replies[usize::from(self.routes[read])].next();
                let key = reply.copied().unwrap_or_else(Zeroable::zeroed);
                // Whether a child survives cannot be predicted, so this does not branch on it.
                (self.survivors[kept], self.choices[kept]) = (key, self.choices[read]);
                kept += usize::from(key != Zeroable::zeroed());
                read += 1;
            }
            *children = (kept - kept_before) as u8;
        }
        self.survivors.truncate(kept);
        self.choices.truncate(kept);
    }
}

struct Shard<K> {
    seen: KeySet<K>,
    inbox: Vec<K>,
    /// Where each chunk's keys begin in `inbox`.
    starts: Vec<usize>,
}

impl<K: Key> Shard<K> {
    fn new() -> Self {
        Self { seen: KeySet::new(), inbox: Vec::new(), starts: Vec::new() }
    }

    fn receive<'k>(
        &mut self,
        posts: impl Iterator<Item = &'k [K]>,
        meter: &Meter,
    ) -> Result<(), Limit> {
        self.inbox.clear();
        self.starts.clear();
        for post in posts {
            self.starts.push(self.inbox.len());
            self.inbox.extend_from_slice(post);
        }
        self.seen.keep_new(&mut self.inbox, meter)
    }
}
