//! Positions that wait to be looked at, in layers by rank.

use std::collections::BTreeMap;

use super::Rank;
use super::tree::Link;
use crate::budget::{Limit, Meter};

/// A key with a two-byte tag, and no padding.
#[derive(Clone, Copy)]
#[repr(C, packed(2))]
pub(super) struct Tagged<K: Copy, T: Copy> {
    pub key: K,
    pub tag: T,
}

/// Children of neighbouring parents that have one rank. Some may have been seen before.
pub(super) struct CandidateRun<K: Copy> {
    /// The position that the links count their parents from.
    pub first_parent: usize,
    pub candidates: Vec<Tagged<K, Link>>,
}

impl<K: Copy> CandidateRun<K> {
    /// With room for its place in a queue, and for the allocator's headers and gaps.
    fn bytes(&self) -> usize {
        let contents = self.candidates.capacity() * size_of::<Tagged<K, Link>>();
        contents + contents / 4 + 4 * size_of::<Self>()
    }
}

/// The lowest rank leaves first, and within a rank what came last: that is nearest to a win.
pub(super) struct Frontier<K: Copy> {
    layers: BTreeMap<Rank, Vec<CandidateRun<K>>>,
    bytes: usize,
    /// The allocator keeps what small lists free, so the most that was ever held stays charged to
    /// the budget.
    most_bytes: usize,
}

impl<K: Copy> Frontier<K> {
    pub fn new() -> Self {
        Self { layers: BTreeMap::new(), bytes: 0, most_bytes: 0 }
    }

    pub fn lowest_rank(&self) -> Option<Rank> {
        self.layers.keys().next().copied()
    }

    /// The keys of each run with their rank, the lowest rank first.
    pub fn into_keys(self) -> Vec<(Rank, Vec<K>)> {
        let keys = |run: CandidateRun<K>| run.candidates.into_iter().map(|it| it.key).collect();
        let layer =
            |(rank, runs): (Rank, Vec<_>)| runs.into_iter().map(move |run| (rank, keys(run)));
        self.layers.into_iter().flat_map(layer).collect()
    }

    pub fn push(&mut self, rank: Rank, run: CandidateRun<K>, meter: &Meter) -> Result<(), Limit> {
        self.bytes += run.bytes();
        meter.take(self.bytes.saturating_sub(self.most_bytes))?;
        self.most_bytes = self.most_bytes.max(self.bytes);
        self.layers.entry(rank).or_default().push(run);
        Ok(())
    }

    /// Moves up to `room` positions of one rank to `runs`, and says how many that was.
    pub fn take(&mut self, rank: Rank, room: usize, runs: &mut Vec<CandidateRun<K>>) -> usize {
        let Some(layer) = self.layers.get_mut(&rank) else { return 0 };
        let mut taken = 0;
        while let Some(mut run) = layer.pop_if(|_| taken < room) {
            self.bytes -= run.bytes();
            if run.candidates.len() > room - taken {
                let rest =
                    CandidateRun { candidates: run.candidates.split_off(room - taken), ..run };
                self.bytes += rest.bytes();
                layer.push(rest);
            }
            taken += run.candidates.len();
            runs.push(run);
        }
        if layer.is_empty() {
            self.layers.remove(&rank);
        }
        taken
    }
}
