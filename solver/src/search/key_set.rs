//! A hash set of whole keys, built for inserting many at once.
//!
//! A large set misses the cache on nearly every insert. Given a batch, it can ask for the memory of
//! later keys while it works on earlier ones, which no general-purpose set allows.

use std::marker::PhantomData;

use memmap2::MmapMut;
use prefetch_index::prefetch_index;

use crate::budget::{Limit, Meter};
use crate::space::Key;

/// How many keys ahead memory is asked for: about as many misses as a core can have in flight.
const LOOKAHEAD: usize = 16;

/// Open addressing with linear probing, in which an empty slot is all zeros.
pub(super) struct KeySet<K> {
    /// Mapped rather than allocated: it starts as zeros, can use huge pages, and when outgrown it
    /// returns to the system at once.
    memory: Option<MmapMut>,
    len: usize,
    keys: PhantomData<K>,
}

impl<K: Key> KeySet<K> {
    pub fn new() -> Self {
        Self { memory: None, len: 0, keys: PhantomData }
    }

    fn slots(&mut self) -> &mut [K] {
        self.memory.as_deref_mut().map(bytemuck::cast_slice_mut).unwrap_or_default()
    }

    /// Inserts `keys` in order, and sets each that was already there to zeros.
    pub fn keep_new(&mut self, keys: &mut [K], meter: &Meter) -> Result<(), Limit> {
        self.reserve(keys.len(), meter)?;
        let slots = self.slots();
        let mut added = 0;
        for index in 0..keys.len() {
            if let Some(&later) = keys.get(index + LOOKAHEAD) {
                prefetch_index(&*slots, home(later, slots.len()));
            }
            let is_new = insert(slots, keys[index]);
            added += usize::from(is_new);
            keys[index] = if is_new { keys[index] } else { K::zeroed() };
        }
        self.len += added;
        Ok(())
    }

    /// Keeps the set at most four fifths full, growing by half so that it is never far below that.
    fn reserve(&mut self, extra: usize, meter: &Meter) -> Result<(), Limit> {
        const PAGE: usize = 4096;
        let (needed, old_slots) = ((self.len + extra) * 5 / 4 + 1, self.slots().len());
        if needed <= old_slots || extra == 0 {
            return Ok(());
        }
        let bytes = (needed.max(old_slots * 3 / 2) * size_of::<K>()).next_multiple_of(PAGE);
        meter.take(bytes)?;
        let mut memory = MmapMut::map_anon(bytes).map_err(|_| Limit::Memory)?;
        // Only advice: without huge pages the set is slower, but no less right.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        // A key's home rises with its hash, so this writes the new table nearly in order.
        let slots: &mut [K] = bytemuck::cast_slice_mut(&mut memory);
        for &key in self.slots().iter().filter(|&&key| key != K::zeroed()) {
            insert(slots, key);
        }
        self.memory = Some(memory);
        meter.give_back(old_slots * size_of::<K>());
        Ok(())
    }
}

#[inline(always)]
fn home<K: Key>(key: K, slots: usize) -> usize {
    ((u128::from(key.mix()) * slots as u128) >> 64) as usize
}

#[inline(always)]
fn insert<K: Key>(slots: &mut [K], key: K) -> bool {
    let mut index = home(key, slots.len());
    while slots[index] != key && slots[index] != K::zeroed() {
        index = if index + 1 == slots.len() { 0 } else { index + 1 };
    }
    std::mem::replace(&mut slots[index], key) != key
}
