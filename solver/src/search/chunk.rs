//! One thread's share of a batch: candidates in, and their new positions' children out.

use super::Rank;
use super::expander::Children;
use super::frontier::{Run, Tagged};
use super::trail::{Link, Trail};
use crate::budget::{Limit, Meter};
use crate::space::{Choice, Key, each_bit};

/// The most candidates in a chunk.
pub(super) const CHUNK: usize = Link::PARENTS;

/// A candidate's number in its batch: the chunk's index times `CHUNK`, plus its place there.
pub(super) type Ticket = u16;

pub(super) struct Chunk<K: Key> {
    pub runs: Vec<Run<K>>,
    /// The candidates, by shard.
    pub posts: Vec<Vec<Tagged<K, Ticket>>>,
    /// The candidates that proved new, and their links.
    pub positions: Vec<K>,
    links: Vec<Link>,
    /// For each run of candidates, its first parent and where its links end.
    stretches: Vec<(usize, usize)>,
    /// The first of the positions that has a winning move, and that move.
    pub win: Option<(usize, Choice)>,
    /// The positions' children, by rank.
    pub offspring: Vec<(Rank, Children<K>)>,
}

impl<K: Key> Chunk<K> {
    pub fn new(shards: usize) -> Self {
        Self {
            runs: Vec::new(),
            posts: vec![Vec::new(); shards],
            positions: Vec::new(),
            links: Vec::new(),
            stretches: Vec::new(),
            win: None,
            offspring: Vec::new(),
        }
    }

    /// Sorts the candidates by shard, using bits of the hash that a `KeySet` does not.
    pub fn post(&mut self, index: usize) {
        self.posts.iter_mut().for_each(Vec::clear);
        let (posts, mut ticket) = (self.posts.as_mut_slice(), index * CHUNK);
        for run in &self.runs {
            for &Tagged { key, .. } in &run.candidates {
                let shard = (key.mix() >> 16) as usize & (posts.len() - 1);
                posts[shard].push(Tagged { key, tag: ticket as Ticket });
                ticket += 1;
            }
        }
    }

    /// Keeps the candidates whose bit is set in any of the replies, in their first order.
    pub fn keep<'a>(&mut self, replies: impl Iterator<Item = &'a [u64]>) {
        let mut is_new = [0_u64; CHUNK / 64];
        for reply in replies {
            is_new.iter_mut().zip(reply).for_each(|(all, new)| *all |= new);
        }
        self.positions.clear();
        self.links.clear();
        self.stretches.clear();
        let mut first = 0;
        for Run { first_parent, candidates } in self.runs.drain(..) {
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
            self.stretches.push((first_parent, self.links.len()));
        }
    }

    /// Gives the positions their numbers.
    pub fn record(&self, trail: &mut Trail, meter: &Meter) -> Result<(), Limit> {
        let mut start = 0;
        self.stretches.iter().try_for_each(|&(first_parent, end)| {
            trail.extend(first_parent, &self.links[std::mem::replace(&mut start, end)..end], meter)
        })
    }
}
