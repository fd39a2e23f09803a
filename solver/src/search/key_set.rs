//! A hash set of whole keys, built for inserting many at once.
//!
//! A large set misses the cache on nearly every insert. Given a batch, it can ask for the memory of
//! later keys while it works on earlier ones, which no general-purpose set allows. What then costs
//! most is a mispredicted branch, so a key is compared with a whole bucket at once and is written
//! back whether or not it is new.

use std::hint::select_unpredictable;
use std::marker::PhantomData;

use prefetch_index::prefetch_index;

use super::Key;
use super::frontier::Tagged;
use super::zeroed::Zeroed;
use crate::budget::{Limit, Meter, QUICK_STEPS_PER_CHECK};

/// How many keys ahead memory is asked for: about as many misses as a core can have in flight.
const LOOKAHEAD: usize = 32;
/// Keys in a bucket: a cache line of the narrowest. They fill it from the front.
const BUCKET: usize = 8;
const MOST_LOAD: f64 = 0.88;
const GROWTH: f64 = 1.5;

/// Open addressing, in which an empty slot is all zeros and a full bucket spills into the next.
pub(super) struct KeySet<K> {
    memory: Zeroed,
    /// The number of buckets, before rounding.
    size: f64,
    len: usize,
    /// The most keys that fit before the set must grow.
    capacity: usize,
    keys: PhantomData<K>,
}

impl<K: Key> KeySet<K> {
    /// Sets with different `phases`, from 0 to 1, grow at different times, so that they are never
    /// all at their emptiest.
    pub fn new(phase: f64) -> Self {
        let size = 64.0 * GROWTH.powf(phase);
        Self { memory: Zeroed::default(), size, len: 0, capacity: 0, keys: PhantomData }
    }

    /// Empties the set, and returns the bytes that it still holds.
    pub fn clear(&mut self) -> usize {
        self.len = 0;
        self.memory.words().fill(0);
        size_of_val(self.memory.words())
    }

    /// Says whether the key is new. While the set fits the cache, this beats a batch.
    #[inline(always)]
    pub fn insert_one(&mut self, key: K, meter: &Meter) -> Result<bool, Limit> {
        self.reserve(1, meter)?;
        let buckets = buckets::<K>(&mut self.memory);
        let mut bucket = home(key, buckets.len());
        loop {
            if let (true, is_new) = insert(&mut buckets[bucket], key) {
                self.len += usize::from(is_new);
                return Ok(is_new);
            }
            bucket = wrap(bucket + 1, buckets.len());
        }
    }

    /// Inserts keys in order, using up the list. For each that was not there, sets the bit of `new`
    /// that its tag names.
    pub fn insert_all(
        &mut self,
        keys: &mut Vec<Tagged<K, u16>>,
        new: &mut [u64],
        meter: &Meter,
    ) -> Result<(), Limit> {
        self.reserve(keys.len(), meter)?;
        let buckets = buckets::<K>(&mut self.memory);
        // Keys that find their bucket full try the next in another round, prefetched like the first.
        for spill in 0..buckets.len() {
            let (waiting, mut spilled, count) = (keys.as_mut_slice(), 0, buckets.len());
            let bucket_of = |key| wrap(home(key, count) + spill, count);
            let mut coming = [0; LOOKAHEAD];
            let mut prefetch =
                |index: usize, waiting: &[Tagged<K, u16>], buckets: &[[K; BUCKET]]| {
                    let bucket = waiting.get(index).map_or(0, |later| bucket_of(later.key));
                    prefetch_index(buckets, bucket);
                    std::mem::replace(&mut coming[index % LOOKAHEAD], bucket)
                };
            for index in 0..LOOKAHEAD.min(waiting.len()) {
                prefetch(index, waiting, buckets);
            }
            for index in 0..waiting.len() {
                let (bucket, entry) =
                    (prefetch(index + LOOKAHEAD, waiting, buckets), waiting[index]);
                let (fits, is_new) = insert(&mut buckets[bucket], entry.key);
                new[usize::from(entry.tag) / 64] |= u64::from(is_new) << (entry.tag % 64);
                self.len += usize::from(is_new);
                waiting[spilled] = entry;
                spilled += usize::from(!fits);
            }
            keys.truncate(spilled);
            if spilled == 0 {
                break;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn reserve(&mut self, extra: usize, meter: &Meter) -> Result<(), Limit> {
        if self.len + extra <= self.capacity { Ok(()) } else { self.grow(self.len + extra, meter) }
    }

    #[cold]
    fn grow(&mut self, keys: usize, meter: &Meter) -> Result<(), Limit> {
        let needed = keys as f64 / MOST_LOAD / BUCKET as f64;
        while self.size < needed {
            self.size *= GROWTH;
        }
        let bytes = self.size.ceil() as usize * size_of::<[K; BUCKET]>();
        meter.take(bytes)?;
        let memory = Zeroed::new(bytes).ok_or(Limit::Memory)?;
        let mut old = std::mem::replace(&mut self.memory, memory);
        self.capacity = (self.size * MOST_LOAD * BUCKET as f64) as usize;
        let (old, new) = (buckets::<K>(&mut old), buckets::<K>(&mut self.memory));
        // A key's home rises with its hash, so this writes the new table nearly in order.
        let mut filled = meter.filled(0_u8, new.len())?;
        for (step, keys) in old.iter().enumerate() {
            meter.may_take_step(step, QUICK_STEPS_PER_CHECK)?;
            for &key in keys.iter().take_while(|&&key| key != K::zeroed()) {
                let mut bucket = home(key, new.len());
                while usize::from(filled[bucket]) == BUCKET {
                    bucket = wrap(bucket + 1, new.len());
                }
                new[bucket][usize::from(filled[bucket])] = key;
                filled[bucket] += 1;
            }
        }
        meter.give_back(size_of_val(old) + filled.len());
        Ok(())
    }
}

#[inline(always)]
fn buckets<K: Key>(memory: &mut Zeroed) -> &mut [[K; BUCKET]] {
    bytemuck::cast_slice_mut(memory.words())
}

#[inline(always)]
fn home<K: Key>(key: K, buckets: usize) -> usize {
    ((u128::from(key.mix()) * buckets as u128) >> 64) as usize
}

#[inline(always)]
fn wrap(bucket: usize, buckets: usize) -> usize {
    bucket.min(bucket.wrapping_sub(buckets))
}

/// Says whether the key is now in the bucket, and whether it is new there.
#[inline(always)]
fn insert<K: Key>(bucket: &mut [K; BUCKET], key: K) -> (bool, bool) {
    let is_known = bucket.iter().fold(false, |found, &other| found | (other == key));
    // The first empty slot by bisection, or else the last.
    let skip =
        |slot: usize, by: usize| slot + by * usize::from(bucket[slot + by - 1] != K::zeroed());
    let slot = [4, 2, 1].into_iter().fold(0, skip);
    let is_new = !is_known & (bucket[slot] == K::zeroed());
    bucket[slot] = select_unpredictable(is_new, key, bucket[slot]);
    (is_known | is_new, is_new)
}
