//! A set of hashes in a few bits each. It sometimes claims to hold one that it does not, so only a search that
//! proves nothing may use it.

use super::Zeroed;
use crate::budget::{Limit, Meter};

/// With fewer bits than this for each hash, over one claim in thirty would be false.
const LEAST_BITS_EACH: usize = 8;

/// A hash sets three bits of one word, so a test is one read of memory.
pub(crate) struct BloomFilter {
    words: Zeroed,
    len: usize,
}

impl BloomFilter {
    /// It takes at most a quarter of the memory that is left.
    pub fn new(most_bytes: u64, meter: &Meter) -> Result<Self, Limit> {
        let bytes = (meter.bytes_left() / 8).next_power_of_two().clamp(8, most_bytes) as usize;
        meter.take(bytes)?;
        Ok(Self { words: Zeroed::new(bytes).ok_or(Limit::Memory)?, len: 0 })
    }

    pub fn is_full(&mut self) -> bool {
        self.len * LEAST_BITS_EACH > self.words.words().len() * 64
    }

    /// Starts to fetch the word that `insert` will need.
    #[inline]
    pub fn prefetch(&mut self, hash: u64) {
        let words = self.words.words();
        prefetch_index::prefetch_index(&*words, (hash >> 32) as usize & (words.len() - 1));
    }

    /// Says whether it is new.
    #[inline]
    pub fn insert(&mut self, hash: u64) -> bool {
        let words = self.words.words();
        let bits = 1 << (hash & 63) | 1 << (hash >> 6 & 63) | 1 << (hash >> 12 & 63);
        let word = &mut words[(hash >> 32) as usize & (words.len() - 1)];
        let is_new = *word & bits != bits;
        (*word, self.len) = (*word | bits, self.len + usize::from(is_new));
        is_new
    }
}
