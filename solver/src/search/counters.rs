//! Counts by hash, in one byte each, so that a search's counts mostly stay in the cache.

use super::Zeroed;
use crate::budget::{Limit, Meter};

/// A byte is a tiny float with this many bits of mantissa. Counts are exact up to 16, and beyond that a byte goes up
/// only by chance, as in Morris's approximate counting.
const MANTISSA_BITS: u32 = 3;

/// Hashes that collide share a count.
pub(crate) struct Counters {
    bytes: Zeroed,
    random: fastrand::Rng,
}

impl Counters {
    /// It takes at most a twelfth of the memory that is left.
    pub fn new(most: u64, meter: &Meter) -> Result<Self, Limit> {
        let bytes = (meter.bytes_left() / 24).next_power_of_two().clamp(8, most) as usize;
        meter.take(bytes)?;
        Ok(Self {
            bytes: Zeroed::new(bytes).ok_or(Limit::Memory)?,
            random: fastrand::Rng::with_seed(1),
        })
    }

    /// Starts to fetch the byte that `add` will need.
    #[inline(always)]
    pub fn prefetch(&mut self, hash: u64) {
        let bytes: &[u8] = bytemuck::cast_slice(self.bytes.words());
        prefetch_index::prefetch_index(bytes, (hash >> 32) as usize & (bytes.len() - 1));
    }

    /// Adds one. The result rises with the count, and [`log2`](Self::log2) reads it.
    #[inline(always)]
    pub fn add(&mut self, hash: u64) -> u8 {
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(self.bytes.words());
        let byte = &mut bytes[(hash >> 32) as usize & (bytes.len() - 1)];
        let halvings = u32::from(*byte >> MANTISSA_BITS).saturating_sub(1);
        *byte = byte.saturating_add(u8::from(self.random.u64(..).trailing_zeros() >= halvings));
        *byte
    }

    /// About the binary logarithm of the count that a byte stands for.
    #[inline]
    pub fn log2(byte: u8) -> f32 {
        const STEPS: f32 = (1 << MANTISSA_BITS) as f32;
        let exact = super::quick_log2(f32::from(byte).min(STEPS));
        exact + (f32::from(byte) / STEPS - 1.0).max(0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Budget, Monitor};

    #[test]
    fn a_byte_stands_for_about_the_logarithm_of_its_count() -> Result<(), Limit> {
        let mut counters = Counters::new(64, &Meter::new(&Budget::default(), &Monitor::default()))?;
        for count in 1..=1_u32 << 20 {
            let error = Counters::log2(counters.add(5)) - (count as f32).log2();
            assert!(error.abs() < if count <= 16 { 0.1 } else { 1.0 }, "{count}: {error}");
        }
        Ok(())
    }
}
