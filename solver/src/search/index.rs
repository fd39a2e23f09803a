//! Numbers positions, for searches that need more of them than whether they were seen.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::Key;
use crate::budget::{Limit, Meter, QUICK_STEPS_PER_CHECK};

/// Keys in the order of their discovery.
pub(crate) struct PositionIndex<K> {
    keys: Vec<K>,
    numbers: HashTable<u32>,
}

impl<K: Key> PositionIndex<K> {
    pub fn new() -> Self {
        Self { keys: Vec::new(), numbers: HashTable::new() }
    }

    pub fn keys(&self) -> &[K] {
        &self.keys
    }

    pub fn into_keys(self, meter: &Meter) -> Vec<K> {
        meter.give_back(self.numbers.allocation_size());
        self.keys
    }

    /// The positions from the start, whose number is 0, to this one.
    pub fn line_to(&self, number: u32, parents: &[u32]) -> Vec<K> {
        let back = std::iter::successors(Some(number as usize), |&at| {
            (at > 0).then(|| parents[at] as usize)
        });
        let mut line: Vec<K> = back.map(|at| self.keys[at]).collect();
        line.reverse();
        line
    }

    pub fn find(&self, key: K) -> Option<u32> {
        self.numbers.find(key.mix().rotate_left(32), |&n| self.keys[n as usize] == key).copied()
    }

    /// Makes room for `extra` calls of `number`.
    pub fn reserve(&mut self, extra: usize, meter: &Meter) -> Result<(), Limit> {
        let needed = self.keys.len() + extra;
        u32::try_from(needed).map_err(|_| Limit::States)?;
        meter.reserve(&mut self.keys, extra)?;
        if needed > self.numbers.capacity() {
            // A power of two of buckets, at most seven eighths full, each with a control byte.
            let bytes = (needed * 8 / 7 + 1).next_power_of_two() * (size_of::<u32>() + 1);
            meter.take(bytes)?;
            // Letting the table grow by itself would take seconds that nothing can interrupt.
            meter.give_back(std::mem::take(&mut self.numbers).allocation_size());
            let hash = |&number: &u32| self.keys[number as usize].mix().rotate_left(32);
            self.numbers.try_reserve(needed, hash).map_err(|_| Limit::Memory)?;
            for number in 0..self.keys.len() as u32 {
                meter.may_take_step(number as usize, QUICK_STEPS_PER_CHECK)?;
                self.numbers.insert_unique(hash(&number), number, hash);
            }
        }
        Ok(())
    }

    /// The key's number, and whether it is new.
    #[inline]
    pub fn number(&mut self, key: K) -> (u32, bool) {
        let keys = &mut self.keys;
        let hash = |&number: &u32| keys[number as usize].mix().rotate_left(32);
        match self.numbers.entry(key.mix().rotate_left(32), |&n| keys[n as usize] == key, hash) {
            Entry::Occupied(known) => (*known.get(), false),
            Entry::Vacant(free) => {
                keys.push(key);
                (*free.insert(keys.len() as u32 - 1).get(), true)
            }
        }
    }
}
