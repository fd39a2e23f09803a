//! One thread's share of a batch: candidates in, and their new positions' children out.

use super::frontier::{CandidateRun, Tagged};
use super::tree::{Link, SearchTree};
use super::{Choice, Key, Rank, each_bit};
use crate::budget::{Limit, Meter};

/// The most candidates in a chunk.
pub(super) const CHUNK: usize = Link::PARENTS;

/// A candidate's number in its batch: the chunk's index times `CHUNK`, plus its place there.
pub(super) type CandidateNumber = u16;

pub(super) type Children<K> = Vec<Tagged<K, Link>>;

/// Uses bits of the hash that a `KeySet` does not. The number of shards is a power of two.
#[inline(always)]
pub(super) fn shard_of(key: impl Key, shards: usize) -> usize {
    (key.mix() >> 16) as usize & (shards - 1)
}

pub(super) struct Chunk<K: Key> {
    pub runs: Vec<CandidateRun<K>>,
    /// The candidates, by shard.
    pub by_shard: Vec<Vec<Tagged<K, CandidateNumber>>>,
    /// The candidates that proved new, and their links.
    pub positions: Vec<K>,
    links: Vec<Link>,
    /// For each run of candidates, its first parent and where its links end.
    groups: Vec<(usize, usize)>,
    /// The first of the positions that has a winning move, and that move.
    pub win: Option<(usize, Choice)>,
    /// The positions' children, by rank.
    pub children_by_rank: Vec<(Rank, Children<K>)>,
}

impl<K: Key> Chunk<K> {
    pub fn new(shards: usize) -> Self {
        Self {
            runs: Vec::new(),
            by_shard: vec![Vec::new(); shards],
            positions: Vec::new(),
            links: Vec::new(),
            groups: Vec::new(),
            win: None,
            children_by_rank: Vec::new(),
        }
    }

    /// Sorts the candidates by shard.
    pub fn split_by_shard(&mut self, index: usize) {
        self.by_shard.iter_mut().for_each(Vec::clear);
        let (by_shard, mut number) = (self.by_shard.as_mut_slice(), index * CHUNK);
        for run in &self.runs {
            for &Tagged { key, .. } in &run.candidates {
                let shard = shard_of(key, by_shard.len());
                by_shard[shard].push(Tagged { key, tag: number as CandidateNumber });
                number += 1;
            }
        }
    }

    /// Keeps the candidates whose bit is set by any shard, in their first order.
    pub fn keep_new<'a>(&mut self, new_by_shard: impl Iterator<Item = &'a [u64]>) {
        let mut is_new = [0_u64; CHUNK / 64];
        for new_in_shard in new_by_shard {
            is_new.iter_mut().zip(new_in_shard).for_each(|(all, new)| *all |= new);
        }
        self.positions.clear();
        self.links.clear();
        self.groups.clear();
        let mut first = 0;
        for CandidateRun { first_parent, candidates } in self.runs.drain(..) {
            let end = first + candidates.len();
            for word in first / 64..end.div_ceil(64) {
                let ours = is_new[word] & !u64::MAX.unbounded_shl((end - word * 64) as u32);
                is_new[word] ^= ours;
                for bit in each_bit(ours) {
                    let Tagged { key, tag } = candidates[word * 64 + bit - first];
                    self.positions.push(key);
                    self.links.push(tag);
                }
            }
            first = end;
            self.groups.push((first_parent, self.links.len()));
        }
    }

    /// Does the same with no split by shard, by asking about one candidate after another.
    #[inline(always)]
    pub fn keep_if(
        &mut self,
        mut is_new: impl FnMut(K) -> Result<bool, Limit>,
    ) -> Result<(), Limit> {
        let most = self.runs.iter().map(|run| run.candidates.len()).sum();
        self.positions.resize(most, K::zeroed());
        self.links.resize(most, Link::default());
        self.groups.clear();
        let mut kept = 0;
        for CandidateRun { first_parent, candidates } in self.runs.drain(..) {
            for Tagged { key, tag } in candidates {
                // Repeats cannot be predicted, so each is written and then overwritten.
                (self.positions[kept], self.links[kept]) = (key, tag);
                kept += usize::from(is_new(key)?);
            }
            self.groups.push((first_parent, kept));
        }
        self.positions.truncate(kept);
        self.links.truncate(kept);
        Ok(())
    }

    /// Gives the positions their numbers.
    pub fn record(&self, tree: &mut SearchTree, meter: &Meter) -> Result<(), Limit> {
        let mut start = 0;
        self.groups.iter().try_for_each(|&(first_parent, end)| {
            tree.extend(first_parent, &self.links[std::mem::replace(&mut start, end)..end], meter)
        })
    }
}
